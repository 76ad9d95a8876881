import type { ReactNode } from "react";
import { ABILITIES } from "../../systems/fifth/abilities.ts";
import type { Condition } from "../../systems/fifth/contest.ts";
import { CONDITION_EFFECTS, CONDITIONS } from "../../systems/fifth/contest.ts";
import type { RollKind } from "../../systems/fifth/table/characters.ts";
import { bestSkill, rollerOf, ruled } from "../../systems/fifth/table/characters.ts";
import { chanceAgainst } from "../../systems/fifth/table/outlook.ts";
import type { Character } from "../../systems/fifth/table/state.ts";
import { RulingFields, useRulings } from "../fifth/controls.tsx";
import type { Seen } from "../fifth/game.ts";
import { useSeen } from "../fifth/game.ts";
import { bonusText, SkillSelect } from "../fifth/rolling.tsx";
import { characterOf, optionsOf, send } from "../fifth/shown.ts";
import { Segmented, Select, Stepper, Switch } from "../kit/index.ts";
import { bind, useDraft } from "../trackers/draft.ts";
import { FormDialog } from "../trackers/form-dialog.tsx";
import { Chance, useIsGm } from "../trackers/scene-page.tsx";
import { TITLES } from "./other-rolls.tsx";

interface Rolling {
  readonly seen: Seen;
  readonly character: Character;
  onClose(): void;
}

function RollDialog({ seen: { rules }, character, kind, onClose }: Rolling & { readonly kind: RollKind }): ReactNode {
  const from = kind === "check" ? undefined : ABILITIES;
  const [draft, change] = useDraft({ skill: bestSkill(character, from ?? [], rules), dc: 0, secretDc: false });
  const [rulings, isGm] = [useRulings(), useIsGm()];
  const { skill, dc, secretDc } = draft;
  const { ability, ruling } = rulings;
  const roller = ruled(rollerOf(character, { skill, ability }, rules, kind), ruling);
  const confirm = (
    <>
      Roll {bonusText(roller)}
      <Chance of={dc > 0 ? chanceAgainst(roller, { value: dc }, rules) : undefined} />
    </>
  );
  const roll = () =>
    send("roll", { who: character.id, kind, skill, ability, dc: dc || undefined, secretDc, ...ruling });
  return (
    <FormDialog title={`${character.sheet.name}: ${TITLES[kind]}`} confirm={confirm} onSubmit={roll} onClose={onClose}>
      <div className="row bottom">
        <SkillSelect
          label={from ? "Ability" : "Skill"}
          character={from ? undefined : character}
          rules={rules}
          from={from}
          {...bind(draft, change, "skill")}
        />
        <Stepper
          label={`${kind === "attack" ? "AC" : "DC"} (0 for none)`}
          min={0}
          max={100}
          {...bind(draft, change, "dc")}
        />
      </div>
      {isGm && dc > 0 && <Switch label="Keep that number from the players" {...bind(draft, change, "secretDc")} />}
      <RulingFields rulings={rulings} pairing={kind === "check"} />
    </FormDialog>
  );
}

function ContestDialog({ seen, character, onClose }: Rolling): ReactNode {
  const { rules } = seen;
  const others = seen.faces.filter(({ id }) => id !== character.id);
  const [draft, change] = useDraft({
    skill: bestSkill(character, [], rules),
    target: (others.find(({ npc }) => npc !== character.sheet.npc) ?? others[0])?.id ?? "",
    against: "Wisdom",
    condition: "distracted" as Condition,
  });
  const rulings = useRulings();
  const roll = () =>
    send("contest", {
      ...draft,
      who: character.id,
      against: { skill: draft.against },
      ability: rulings.ability,
      ...rulings.ruling,
    });
  return (
    <FormDialog
      title={`${character.sheet.name}: Contest of Will`}
      confirm="Roll the contest"
      onSubmit={roll}
      onClose={onClose}
    >
      <div className="row bottom">
        <SkillSelect character={character} rules={rules} {...bind(draft, change, "skill")} />
        <Select label="Against" options={optionsOf(others)} {...bind(draft, change, "target")} />
        <SkillSelect
          label="Who opposes with"
          character={characterOf(seen, draft.target)}
          rules={rules}
          {...bind(draft, change, "against")}
        />
      </div>
      <Segmented
        label="A win leaves them"
        hint={`−2 to ${CONDITION_EFFECTS[draft.condition]}, or −3 with a raise`}
        options={CONDITIONS}
        {...bind(draft, change, "condition")}
      />
      <RulingFields rulings={rulings} pairing />
    </FormDialog>
  );
}

export default function RollDialogs({
  kind,
  ...rest
}: Omit<Rolling, "seen"> & { readonly kind: RollKind | "contest" }): ReactNode {
  const seen = useSeen();
  if (!seen) return null;
  return kind === "contest" ? (
    <ContestDialog seen={seen} {...rest} />
  ) : (
    <RollDialog seen={seen} {...rest} kind={kind} />
  );
}
