import { Sparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import { signed } from "../../chance/modifier.ts";
import { ABILITIES } from "../../systems/fifth/abilities.ts";
import { CONDITION_NAMES, CONDITIONS } from "../../systems/fifth/contest.ts";
import { abilityModifier } from "../../systems/fifth/sheet.ts";
import { bonusOf } from "../../systems/fifth/table/characters.ts";
import { INSPIRED_USES } from "../../systems/fifth/table/inspiration-commands.ts";
import type { Character } from "../../systems/fifth/table/state.ts";
import { Marks } from "../fifth/controls.tsx";
import type { Seen } from "../fifth/game.ts";
import { faceOf, heroesOf, send } from "../fifth/shown.ts";
import { Button, Menu, type MenuItem, Panel, Stat, TextField, Tokens } from "../kit/index.ts";
import { Choose } from "../trackers/choose.tsx";
import { FormDialog } from "../trackers/form-dialog.tsx";
import { useIsGm } from "../trackers/scene-page.tsx";
import { OtherRolls } from "./other-rolls.tsx";
import { SheetDialog } from "./sheet-dialog.tsx";

interface Reasoned {
  readonly title: string;
  onSend(why: string): ReturnType<typeof send>;
}

function WhyDialog({ title, onSend, onClose }: Reasoned & { onClose(): void }): ReactNode {
  const [why, setWhy] = useState("");
  return (
    <FormDialog title={title} confirm="Send" onSubmit={() => onSend(why)} onClose={onClose}>
      <TextField label="In a few words" maxLength={200} value={why} onChange={setWhy} />
    </FormDialog>
  );
}

function dmItems(character: Character): (MenuItem | false)[] {
  const { id: who, inspiration, exhaustion } = character;
  const set = (
    label: string,
    count: "inspiration" | "exhaustion" | "distracted" | "exposed",
    to: number,
  ): MenuItem => ({
    label,
    onSelect: () => send("setCount", { who, count, to }),
  });
  return [
    inspiration > 0 && set("Take an Inspiration token", "inspiration", inspiration - 1),
    exhaustion < 6 && set("Add a level of exhaustion", "exhaustion", exhaustion + 1),
    exhaustion > 0 && set("Remove a level of exhaustion", "exhaustion", exhaustion - 1),
    ...CONDITIONS.map((each) =>
      set(`${character[each] ? "No longer" : "Make"} ${CONDITION_NAMES[each]}`, each, character[each] ? 0 : 2),
    ),
    { label: "Remove from the campaign", danger: true, onSelect: () => send("removeCharacter", { who }) },
  ];
}

export function CharacterPanel({ seen, character }: { readonly seen: Seen; readonly character: Character }): ReactNode {
  const { id: who, sheet, inspiration } = character;
  const [isGm, mine] = [useIsGm(), faceOf(seen, who)?.mine];
  const [editing, setEditing] = useState(false);
  const [asking, ask] = useState<Reasoned>();
  const from = seen.faces.find((face) => face.mine)?.id;
  const trained = [...new Set([...sheet.expertise, ...sheet.proficient])];
  const spending: MenuItem[] = [
    ...(["attack", "save", "check", "damage"] as const).map((on) => ({
      label: `To ${INSPIRED_USES[on]}`,
      onSelect: () => send("spendInspiration", { who, on }),
    })),
    {
      label: `To ${INSPIRED_USES.story}…`,
      onSelect: () =>
        ask({ title: "Change a detail", onSend: (why) => send("spendInspiration", { who, on: "story", why }) }),
    },
    ...heroesOf(seen)
      .filter(({ id }) => id !== who && !sheet.npc)
      .map(({ id, sheet }) => ({
        label: `Pass it to ${sheet.name}`,
        onSelect: () => send("passInspiration", { who, to: id }),
      })),
  ];
  const inspire = (): unknown =>
    isGm
      ? send("inspire", { who })
      : ask({ title: `Inspiration for ${sheet.name}`, onSend: (why) => send("inspire", { who, from, why }) });
  const menu = mine && (
    <Menu
      label={`More for ${sheet.name}`}
      items={[{ label: "Edit the sheet", onSelect: () => setEditing(true) }, ...(isGm ? dmItems(character) : [])]}
    />
  );
  return (
    <Panel title={sheet.name} actions={menu}>
      <div className="row">
        <span className="muted small">{`${sheet.npc ? "NPC, level" : "Level"} ${sheet.level} · ${sheet.speed} ft`}</span>
        <Tokens label="Inspiration" count={inspiration} colour="blue" size={1.5} />
        <Marks seen={seen} id={who} conditionsOnly />
      </div>
      <div className="row spread">
        {sheet.bonus === undefined ? (
          ABILITIES.map((ability) => (
            <Stat key={ability} label={ability.slice(0, 3)}>
              {signed(abilityModifier(sheet.abilities[ability]))}
            </Stat>
          ))
        ) : (
          <Stat label="Every roll">{signed(sheet.bonus)}</Stat>
        )}
      </div>
      {trained.length > 0 && (
        <p className="small">
          {trained.map((skill) => `${skill} ${signed(bonusOf(character, skill, seen.rules))}`).join(", ")}
        </p>
      )}
      <div className="row">
        {mine && <OtherRolls seen={seen} character={character} label="Roll" />}
        {mine && inspiration > 0 && <Choose label="Spend Inspiration" items={spending} />}
        <Button icon={Sparkles} onClick={inspire}>
          {isGm ? "Inspire" : mine ? "Ask for Inspiration" : "Put forward for Inspiration"}
        </Button>
        {mine && (character.distracted || character.exposed) && (
          <Button onClick={() => send("turnEnded", { who })}>Turn ended</Button>
        )}
      </div>
      {editing && <SheetDialog rules={seen.rules} character={character} onClose={() => setEditing(false)} />}
      {asking && <WhyDialog {...asking} onClose={() => ask(undefined)} />}
    </Panel>
  );
}
