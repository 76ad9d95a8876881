import "./turn.css";
import { ChevronsRight, Dices, EyeOff } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { useTable } from "../../connection/index.ts";
import { Button, Chip, SchemaForm, useShortcut } from "../../kit/index.ts";
import { useShowOdds } from "../../play/show-odds.tsx";
import type { Picks } from "../focus.ts";
import { type SwadeView, send, usePreviews } from "../game.ts";
import { currentTurn, hasActionLeft, idsOf, namesOf } from "../lineup.ts";
import { asModifiers, ModifierStepper } from "../modifier.tsx";
import { OPTION_PANELS } from "../slots.ts";
import { Forecast } from "./forecast.tsx";
import { MoveList, shownMoves } from "./move-list.tsx";
import { formOf, MOST_GANG_UP, type Move } from "./moves.ts";
import { optionsFor, type Plan } from "./plan.ts";
import { TargetChoice } from "./target-choice.tsx";

/** The options that few attacks have, which stay away until the table has said. */
const UNTIL_KNOWN = ["range", "rof", "frenzy", "sweep", "doubleTap"];
const USUAL = { roll: 0, damage: 0, secret: false };

/** Choose an action, see its odds, do it. */
export default function ActionForm({
  view,
  plan,
  picks,
  onDone,
}: {
  readonly view: SwadeView;
  readonly plan: Plan;
  readonly picks: Picks;
  onDone?(): void;
}): ReactNode {
  const { actors, targets, move, options } = plan;
  const [how, setHow] = useState(USUAL);
  const [sending, setSending] = useState(false);
  const showOdds = useShowOdds();
  const busy = useTable("pending")?.some(({ question, lines }) =>
    actors.some(({ id }) => id === (lines[0]?.[0]?.figure ?? question?.who?.id)),
  );
  const orderFor = (each: Move) => ({
    action: each.action.id,
    actors: idsOf(actors),
    targets: idsOf(
      each === move ? targets : each.action.aim === move?.action.aim ? targets.slice(0, actors.length) : [],
    ),
    options: each === move ? options : optionsFor(each, options),
    modifiers: asModifiers(how.roll, how.damage),
  });
  const shown = shownMoves(plan);
  const { previews, stale } = usePreviews(shown.map(orderFor));
  const preview = move && previews?.[shown.indexOf(move)];
  const waiting = busy && move?.action.takes !== "event";
  const blocked = !move || sending || waiting || (!stale && preview?.whyNot !== undefined);

  const go = async (): Promise<void> => {
    if (!move) return;
    setSending(true);
    const { ok } = await send("act", orderFor(move), { secret: how.secret });
    setSending(false);
    if (!ok) return;
    setHow(USUAL);
    plan.done();
    onDone?.();
  };
  useShortcut("A", "Do the chosen action", go, !blocked);

  const [actor] = actors;
  if (!move || !actor) return <div aria-busy className="loading" />;
  const { action } = move;
  const Options = OPTION_PANELS[action.id];
  // What the table works out, such as Gang Up, is sent only once someone has changed it.
  const worked = { ...preview?.prefilled, gangUp: Math.min(MOST_GANG_UP, Number(preview?.prefilled.gangUp ?? 0)) };
  const spent =
    currentTurn(view)?.figures.includes(actor.id) && action.takes === "action" && !actors.some(hasActionLeft);
  const aimedAt = new Set(targets).size > 2 ? `${new Set(targets).size} targets` : namesOf(targets);
  // On a phone the target can be out of sight, below a power's modifiers.
  const cast = `${options.power ?? ""} ${aimedAt && `on ${aimedAt}`}`;
  const object = action.id === "attack" ? aimedAt : action.id === "cast" ? cast : "";
  const rolls = Object.keys(action.results).length > 0;
  return (
    <>
      <MoveList plan={plan} previews={showOdds ? previews : undefined} />
      {action.id !== "attack" && !Options && <p className="muted small">{action.about}</p>}
      <Suspense>
        {Options && (
          <Options
            actor={actor}
            targets={targets}
            options={options}
            modifiers={asModifiers(how.roll, how.damage)}
            onChange={plan.setOptions}
          />
        )}
      </Suspense>
      <SchemaForm
        schema={Options ? {} : formOf(move, preview?.highest)}
        omit={[...(preview?.omit ?? UNTIL_KNOWN), ...Object.keys(move.preset)]}
        value={options}
        shown={worked}
        onChange={plan.setOptions}
        before={
          action.targets !== "none" &&
          action.aim !== "grappler" && (
            <TargetChoice view={view} plan={plan} picks={picks} most={preview?.mostTargets ?? 1} />
          )
        }
        after={rolls && <ModifierStepper value={how.roll} onChange={(roll) => setHow({ ...how, roll })} />}
        folded={
          rolls && (
            <>
              <ModifierStepper
                label="Damage modifier"
                value={how.damage}
                onChange={(damage) => setHow({ ...how, damage })}
              />
              <Chip icon={EyeOff} on={how.secret} onChange={(secret) => setHow({ ...how, secret })}>
                In secret
              </Chip>
            </>
          )
        }
      />
      <div className="go-row">
        <Forecast view={view} plan={plan} preview={preview} stale={stale} />
        {spent && preview?.whyNot ? (
          // It takes the place of the button just pressed, so the second half of a double click must not reach it.
          <Button
            size="large"
            className="go"
            icon={ChevronsRight}
            onClick={({ detail }) => detail < 2 && send("next", { figure: actor.id })}
          >
            End the turn
          </Button>
        ) : (
          <Button
            variant="primary"
            size="large"
            className="go"
            icon={rolls ? Dices : undefined}
            keys={onDone ? undefined : "A"}
            disabled={blocked}
            onClick={go}
          >
            {waiting ? "Waiting for an answer" : `${action.name} ${object}`}
          </Button>
        )}
      </div>
    </>
  );
}
