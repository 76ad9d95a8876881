import clsx from "clsx";
import { ChevronDown, Crosshair, Hand, Sword } from "lucide-react";
import type { ReactNode } from "react";
import { Menu, percent, useShortcut } from "../../kit/index.ts";
import type { Preview } from "../game.ts";
import { weaponLine } from "../sheet/weapon-line.ts";
import { type Move, onlyShoots } from "./moves.ts";
import type { Plan } from "./plan.ts";

interface MoveProps {
  readonly move: Move;
  readonly place: number;
  readonly plan: Plan;
  readonly preview: Preview | undefined;
}

function MoveButton({ move, place, plan, preview }: MoveProps): ReactNode {
  const { name, weapon, action } = move;
  const isAttack = action.id === "attack";
  const Icon = !weapon ? Hand : onlyShoots(move) ? Crosshair : Sword;
  const [result = ""] = Object.keys(action.results);
  const chance = preview?.odds?.[result];
  useShortcut(String(place + 1), `Choose action ${place + 1}: ${name}`, () => plan.choose(move), place < 9);
  return (
    <button
      type="button"
      className={clsx("move", isAttack && "move-attack")}
      aria-pressed={move === plan.move}
      title={action.about}
      onClick={() => plan.choose(move)}
    >
      {isAttack && <Icon size={18} aria-hidden />}
      <span className="move-name">
        {name} {weapon && !name.includes(weaponLine(weapon)) && <small>{weaponLine(weapon)}</small>}
      </span>
      {chance !== undefined && (
        <span className="move-odds" title={action.results[result]}>
          {percent(chance)}
        </span>
      )}
    </button>
  );
}

export const shownMoves = ({ moves, move }: Plan): Move[] => moves.filter((each) => !each.rare || each === move);

/** The actions open to the acting figure, each with its chance. The rare ones are in a menu. */
export function MoveList({
  plan,
  previews,
}: {
  readonly plan: Plan;
  readonly previews: readonly Preview[] | undefined;
}): ReactNode {
  const shown = shownMoves(plan);
  const rare = plan.moves.filter((move) => !shown.includes(move));
  return (
    <fieldset className="moves" aria-label="Actions">
      {shown.map((move, place) => (
        <MoveButton key={move.key} move={move} place={place} plan={plan} preview={previews?.[place]} />
      ))}
      {rare.length > 0 && (
        <Menu
          label="More actions"
          face="More"
          icon={ChevronDown}
          variant="quiet"
          size="small"
          items={rare.map((move) => ({ label: move.name, onSelect: () => plan.choose(move) }))}
        />
      )}
    </fieldset>
  );
}
