import type { ReactNode } from "react";
import { MOST_ROUNDS } from "../../scenes/token-task.ts";
import type { Role } from "../../systems/swade/scenes/table/stage.ts";
import { SOCIAL_ROUNDS } from "../../systems/swade/scenes/words.ts";
import { MultiChoice, Segmented, Select, Stepper, TextField } from "../kit/index.ts";
import { bind, typed, useDraft } from "../trackers/draft.ts";
import { Setup } from "../trackers/scene-page.tsx";
import type { Seen } from "./game.ts";
import { madeUp, RoleFields, skillOptions } from "./rolling.tsx";
import { heroesOf, partyOptions, send } from "./shown.ts";
import { Answers } from "./social.tsx";

const OPPOSITION = [
  { value: false, label: "Listens, with Spirit" },
  { value: true, label: "Argues back, with Persuasion" },
];

export function SocialSetup({ seen }: { readonly seen: Seen }): ReactNode {
  const [draft, change] = useDraft({
    name: "",
    party: heroesOf(seen).map(({ id }) => id),
    opponent: madeUp("The listener", true) as Role,
    rival: false,
    topic: undefined as string | undefined,
    rounds: SOCIAL_ROUNDS,
  });
  const { name, opponent, ...terms } = draft;
  return (
    <Setup
      start="Start the talks"
      outlook={<Answers seen={seen} terms={terms} opponent={opponent} />}
      onStart={() => send("startSocial", { ...draft, name: typed(name) })}
    >
      <TextField label="Name" placeholder="Social Conflict" maxLength={80} {...bind(draft, change, "name")} />
      <MultiChoice label="Who takes part" options={partyOptions(seen)} {...bind(draft, change, "party")} />
      <RoleFields seen={seen} label="Opponent" {...bind(draft, change, "opponent")} />
      <div className="row bottom">
        <Segmented label="The opponent" options={OPPOSITION} {...bind(draft, change, "rival")} />
        <Select
          label="Specialist topic"
          options={[{ value: undefined, label: "None" }, ...skillOptions(seen)]}
          {...bind(draft, change, "topic")}
        />
        <Stepper label="Rounds" min={1} max={MOST_ROUNDS} {...bind(draft, change, "rounds")} />
      </div>
    </Setup>
  );
}
