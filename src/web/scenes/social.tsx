import { HandHelping } from "lucide-react";
import { type ReactNode, useState } from "react";
import { chanceOf } from "../../chance/distribution.ts";
import { signed } from "../../chance/modifier.ts";
import { influenceIn, supportFor } from "../../systems/swade/scenes/table/readings.ts";
import type { Role } from "../../systems/swade/scenes/table/stage.ts";
import type { Social } from "../../systems/swade/scenes/table/state.ts";
import { ANSWER_WORDS, ANSWERS } from "../../systems/swade/scenes/words.ts";
import { Badge, Button, OddsBar, Panel, Stat, Tokens } from "../kit/index.ts";
import { useShowOdds } from "../play/show-odds.tsx";
import { Choose } from "../trackers/choose.tsx";
import { useOutlook } from "../trackers/outlook.tsx";
import { Verdict } from "../trackers/scene-page.tsx";
import { SkillSelect, useModifier } from "./controls.tsx";
import { PartPanel } from "./part.tsx";
import type { Shown } from "./shown.ts";
import { nameOf, plays, send, standingOf, useAnswer } from "./shown.ts";

interface AnswersProps {
  readonly seen: Shown;
  readonly terms: Pick<Social, "party" | "rival" | "topic" | "rounds">;
  readonly opponent: Role;
  readonly had?: number;
}

/** The chance of each answer, if the party's best speaker argues every round that is left. */
export function Answers({ seen, terms, opponent, had = 0 }: AnswersProps): ReactNode {
  const { party } = terms;
  const odds = useOutlook([terms, opponent, had, standingOf(seen, party)], async (rules) =>
    (await import("./outlooks.ts")).answerOdds({ ...seen, rules }, terms, opponent, had),
  );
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

function Speaker({ seen, social, who }: { seen: Shown; social: Social; who: string }): ReactNode {
  const [modifiers, qualityField] = useModifier("Argument");
  const [skill, setSkill] = useState("Persuasion");
  const roll = useAnswer("roll", { who });
  const allies = social.support.some(({ from }) => from === who) ? [] : social.party.filter((id) => id !== who);
  if (!roll) return null;
  return (
    <>
      <div className="row bottom">
        {qualityField}
        <Button variant="primary" onClick={() => send("speak", { who, modifiers })}>
          Argue, with {roll.speaks}
        </Button>
      </div>
      {allies.length > 0 && (
        <div className="row bottom">
          <SkillSelect of={roll} value={skill} onChange={setSkill} />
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

export function SocialScene({ seen, social }: { readonly seen: Shown; readonly social: Social }): ReactNode {
  const { party, rounds, spoken, over, opponent } = social;
  const tokens = influenceIn(social);
  const { minimal, conditional, agreed } = seen.influence;
  return (
    <>
      <Panel felt>
        {over && <Verdict tone={tokens >= minimal ? "great" : "bad"}>{seen.result}</Verdict>}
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
          const support = supportFor(social, who);
          return (
            !over && (
              <PartPanel key={who} seen={seen} who={who}>
                {support !== 0 && (
                  <p>
                    <Badge tone="good">Support {signed(support)}</Badge>
                  </p>
                )}
                {plays(seen, who) && <Speaker key={spoken.length} seen={seen} social={social} who={who} />}
              </PartPanel>
            )
          );
        })}
      </div>
    </>
  );
}
