import type { ReactNode } from "react";
import { NPC_SCORES } from "../../systems/saga/abilities.ts";
import { titled } from "../../systems/saga/cards.ts";
import { fighting, sideOf, stepOf } from "../../systems/saga/fight/field.ts";
import { type Figure, isHero } from "../../systems/saga/scene.ts";
import { Menu, type MenuItem, Panel, Stat } from "../kit/index.ts";
import { HeroDialog } from "./dialogs/hero.tsx";
import { HarmDialog, SetHandDialog } from "./dialogs/narrator.tsx";
import { NpcDialog } from "./dialogs/npc.tsx";
import { useDialog } from "./dialogs/use-dialog.ts";
import { FoeTurn } from "./foe-turn.tsx";
import { send, type Viewing } from "./game.ts";
import { Turn } from "./hand/turn.tsx";
import { summaryOf } from "./hero/facts.tsx";
import Sheet from "./hero/sheet.tsx";

interface Shown extends Viewing {
  readonly figure: Figure;
}

function fightItems({ view, figure }: Shown): MenuItem[] {
  const { id, place } = figure;
  const put = (label: string, band: number | null): MenuItem => ({
    label,
    onSelect: () => send("place", { figure: id, band }),
  });
  if (!view.fight) return [];
  if (!place) return [put("Bring into the fight", fighting(view, sideOf(figure))[0]?.place?.band ?? 0)];
  return [
    ...(["Leader", "Scout"] as const).map((office) => ({
      label: `Make the ${office}`,
      onSelect: () => send("appoint", { figure: id, office }),
    })),
    ...(["forward", "back"] as const).map((way) => put(`Put one band ${way}`, place.band + stepOf(figure, way))),
    put("Take out of the fight", null),
  ];
}

function FigureMenu({ view, figure }: Shown): ReactNode {
  const [open, show, onClose] = useDialog<"edit" | "harm" | "hand">();
  const hero = isHero(figure) ? figure : undefined;
  return (
    <>
      <Menu
        label={`More for ${figure.name}`}
        items={[
          { label: "Wound or heal", onSelect: show("harm") },
          { label: "Edit", onSelect: show("edit") },
          hero && { label: "Enter a real hand", onSelect: show("hand") },
          ...fightItems({ view, figure }),
          !figure.place && { label: "Remove", danger: true, onSelect: () => send("remove", { figure: figure.id }) },
        ]}
      />
      {open === "harm" && <HarmDialog figure={figure} onClose={onClose} />}
      {open === "hand" && hero && <SetHandDialog hero={hero} onClose={onClose} />}
      {open === "edit" &&
        (isHero(figure) ? (
          <HeroDialog view={view} hero={figure} onClose={onClose} />
        ) : (
          <NpcDialog npc={figure} onClose={onClose} />
        ))}
    </>
  );
}

/** The figure that the Narrator is looking at, with what it can do. */
export function Focused({ view, figure }: Shown): ReactNode {
  const menu = <FigureMenu view={view} figure={figure} />;
  if (isHero(figure))
    return (
      <>
        <Panel
          className="saga-focus"
          title={figure.name}
          actions={
            <>
              <span className="muted small">{summaryOf({ view, hero: figure })}</span>
              {menu}
            </>
          }
        >
          <Turn view={view} hero={figure} />
        </Panel>
        <Sheet view={view} hero={figure} />
      </>
    );
  return (
    <Panel className="saga-focus" title={figure.name} actions={menu}>
      <div className="row saga-price">
        {NPC_SCORES.map((score) => (
          <Stat key={score} label={titled(score)}>
            {figure.scores[score]}
          </Stat>
        ))}
        <Stat label="Damage">{figure.damage}</Stat>
        <Stat label="Defence">{figure.defence}</Stat>
      </div>
      <FoeTurn view={view} foe={figure} />
    </Panel>
  );
}
