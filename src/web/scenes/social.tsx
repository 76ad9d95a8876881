import { HandHelping } from "lucide-react";
import { type ReactNode, useState } from "react";
import { chanceOf } from "../../chance/distribution.ts";
import { signed } from "../../chance/modifier.ts";
import { forecast } from "../../scenes/forecast.ts";
import { MOST_ROUNDS } from "../../scenes/token-task.ts";
import type { Figure } from "../../systems/swade/figure.ts";
import { rankIn } from "../../systems/swade/scenes/cast.ts";
import {
  ANSWER_WORDS,
  ANSWERS,
  answerFor,
  argument,
  influenceNeeded,
  runSocial,
  SOCIAL_ROUNDS,
  speakingSkill,
} from "../../systems/swade/scenes/social.ts";
import { influenceIn, resultWords, supportFor } from "../../systems/swade/scenes/table/readings.ts";
import type { Role } from "../../systems/swade/scenes/table/stage.ts";
import type { Social } from "../../systems/swade/scenes/table/state.ts";
import {
  Badge,
  Button,
  MultiChoice,
  OddsBar,
  Panel,
  Segmented,
  Select,
  Stat,
  Stepper,
  TextField,
  Tokens,
} from "../kit/index.ts";
import { useShowOdds } from "../play/show-odds.tsx";
import { Choose } from "../trackers/choose.tsx";
import { bind, typed, useDraft } from "../trackers/draft.ts";
import { Setup, Verdict } from "../trackers/scene-page.tsx";
import { useLater } from "../trackers/use-later.ts";
import { heroesOf, knownFigure, nameOf, ownFigure, partyOptions, type Seen, send, standingOf } from "./game.ts";
import { PartPanel } from "./part.tsx";
import { madeUp, RoleFields, roleFigure, SkillSelect, skillOptions, useModifier } from "./rolling.tsx";

interface AnswersProps {
  readonly seen: Seen;
  readonly terms: Pick<Social, "party" | "rival" | "topic" | "rounds">;
  readonly opponent: Role;
  readonly had?: number;
}

/** The chance of each answer, if the party's best speaker argues every round that is left. */
function Answers({ seen, terms, opponent, had = 0 }: AnswersProps): ReactNode {
  const { rules } = seen;
  const { party, topic, rounds } = terms;
  const odds = useLater([terms, opponent, had, standingOf(seen, party)], () => {
    const talent = (self: Figure): number => rankIn(self, speakingSkill(self, topic));
    const [speaker] = party
      .flatMap((id) => knownFigure(seen, id) ?? [])
      .sort((one, other) => talent(other) - talent(one));
    const other = roleFigure(seen, opponent);
    return (
      speaker &&
      other &&
      forecast((use) => answerFor(runSocial(use, rules, ...argument(speaker, other, terms, []), rounds, had), rules))
    );
  });
  if (!useShowOdds() || !odds) return null;
  return (
    <div className="stack">
      {ANSWERS.toReversed().map((answer) => (
        <OddsBar
          key={answer}
          label={ANSWER_WORDS[answer]}
          tone={answer === "refused" ? "bad" : "good"}
          chance={chanceOf(odds, (each) => each === answer)}
        />
      ))}
      <p className="muted small">With the best speaker, and no Support or Bennies.</p>
    </div>
  );
}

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

function Speaker({ seen, social, self }: { seen: Seen; social: Social; self: Figure }): ReactNode {
  const [modifiers, qualityField] = useModifier("Argument");
  const [skill, setSkill] = useState("Persuasion");
  const who = self.id;
  const allies = social.support.some(({ from }) => from === who) ? [] : social.party.filter((id) => id !== who);
  return (
    <>
      <div className="row bottom">
        {qualityField}
        <Button variant="primary" onClick={() => send("speak", { who, modifiers })}>
          Argue, with {speakingSkill(self, social.topic)}
        </Button>
      </div>
      {allies.length > 0 && (
        <div className="row bottom">
          <SkillSelect seen={seen} self={self} value={skill} onChange={setSkill} />
          <Choose
            label="Support"
            icon={HandHelping}
            items={allies.map((to) => ({
              label: nameOf(seen, to),
              onSelect: () => send("backUp", { who, to, skill }),
            }))}
          />
        </div>
      )}
    </>
  );
}

export function SocialScene({ seen, social }: { readonly seen: Seen; readonly social: Social }): ReactNode {
  const { party, rounds, spoken, over, opponent } = social;
  const tokens = influenceIn(social);
  const { minimal, conditional, agreed } = seen.rules.get(influenceNeeded);
  return (
    <>
      <Panel felt>
        {over && <Verdict tone={tokens >= minimal ? "great" : "bad"}>{resultWords(social, seen.rules)}</Verdict>}
        <div className="tracker-board">
          <div className="stack">
            <div className="row tracker-stats">
              <Stat label="Round">{`${Math.min(rounds, spoken.length + 1)} of ${rounds}`}</Stat>
              <Stat label={social.rival ? "Against" : "Before"}>{nameOf(seen, opponent)}</Stat>
            </div>
            <Tokens label="Influence Tokens" count={tokens} of={agreed} size={2.1} />
            <p className="muted small">{`${minimal} for a little help, ${conditional} for a yes with conditions, ${agreed} for all that was asked and more.`}</p>
          </div>
          {!over && (
            <Answers
              seen={seen}
              terms={{ ...social, rounds: rounds - spoken.length }}
              opponent={opponent}
              had={tokens}
            />
          )}
        </div>
      </Panel>
      <div className="grid">
        {party.map((who) => {
          const [self, support] = [ownFigure(seen, who), supportFor(social, who)];
          return (
            !over && (
              <PartPanel key={who} seen={seen} who={who}>
                {support !== 0 && (
                  <p>
                    <Badge tone="good">Support {signed(support)}</Badge>
                  </p>
                )}
                {self && <Speaker key={spoken.length} seen={seen} social={social} self={self} />}
              </PartPanel>
            )
          );
        })}
      </div>
    </>
  );
}
