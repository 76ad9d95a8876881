import { type ReactNode, useState } from "react";
import { sum } from "../../../chance/lists.ts";
import { signed } from "../../../chance/modifier.ts";
import { plural } from "../../../chance/story.ts";
import { degreeWords, EXPENDITURE_WORDS, EXPENDITURES } from "../../../systems/fifth/quick/words.ts";
import { expendedWords } from "../../../systems/fifth/table/readings.ts";
import type { FifthView, QuickPartView, QuickView } from "../../../systems/fifth/table/view.ts";
import { Badge, Button, Panel, Stepper, TextField, titleOf } from "../../kit/index.ts";
import { AskForOutlook } from "../../trackers/outlook.tsx";
import { Chance, Successes, useIsGm, Verdict } from "../../trackers/scene-page.tsx";
import { Marks, RulingFields, SkillChoice, useRulings } from "../controls.tsx";
import { nameOf, ownCharacter, send, useAnswer } from "../shown.ts";
import { Degrees } from "./degrees.tsx";

function Check({ part }: { readonly part: QuickPartView }): ReactNode {
  const { who, dc } = part;
  const [picked, pick] = useState<string>();
  const [plan, setPlan] = useState("");
  const [rulings, isGm] = [useRulings(), useIsGm()];
  const check = useAnswer("check", { who, skill: picked, ability: rulings.ability, ...rulings.ruling });
  if (!check) return null;
  const approach = { skill: picked ?? part.skill ?? check.skill, ability: rulings.ability ?? part.ability };
  return (
    <>
      <div className="row bottom">
        <SkillChoice of={check} value={approach.skill} onChange={pick} />
        {isGm && dc && (
          <Stepper label="DC" min={1} max={100} value={dc} onChange={(dc) => send("setQuickDc", { who, dc })} />
        )}
      </div>
      {!isGm && (
        <div className="row bottom">
          <TextField className="grow" label="Your plan" maxLength={200} value={plan} onChange={setPlan} />
          <Button onClick={() => send("propose", { who, ...approach, plan })}>Tell the DM</Button>
        </div>
      )}
      <RulingFields rulings={rulings} pairing />
      <Button variant="primary" onClick={() => send("rollQuick", { who, ...approach, ...rulings.ruling })}>
        Roll {signed(check.bonus)}
        <Chance of={check.chance} />
      </Button>
    </>
  );
}

function Expending({ who, left }: { readonly who: string; readonly left: number }): ReactNode {
  const [note, setNote] = useState("");
  return (
    <>
      <TextField
        label={`${plural(left, "expenditure")} to choose`}
        placeholder="A note, if you like"
        maxLength={200}
        value={note}
        onChange={setNote}
      />
      {EXPENDITURES.map((kind) => (
        <Button
          key={kind}
          className="quick-choice"
          onClick={() => send("expend", { who, kind, note }).then(() => setNote(""))}
        >
          {EXPENDITURE_WORDS[kind].name} <span className="muted small">{EXPENDITURE_WORDS[kind].about}</span>
        </Button>
      ))}
    </>
  );
}

function PartPanel({ seen, quick, part }: { seen: FifthView; quick: QuickView; part: QuickPartView }): ReactNode {
  const { who, skill, plan, dc, successes, atCost, expended } = part;
  const character = ownCharacter(seen, who);
  const left = (quick.degree?.expenditures ?? 0) - expended.length;
  const result = successes !== undefined && (
    <Badge tone={successes > 0 ? "good" : "bad"}>
      {atCost ? "At a cost" : successes > 0 ? plural(successes, "success", "successes") : "Failed"}
    </Badge>
  );
  return (
    <Panel
      title={nameOf(seen, who)}
      className={character && (successes === undefined || left > 0) ? "tracker-mine" : undefined}
      actions={result || <Marks seen={seen} id={who} />}
    >
      <p className="muted small">{[skill ?? "No plan yet", dc && `DC ${dc}`, plan].filter(Boolean).join(" · ")}</p>
      {character && successes === undefined && <Check part={part} />}
      {expended.length > 0 && <p>Expended: {expended.map(expendedWords).join(", ")}</p>}
      {left > 0 && (character ? <Expending who={who} left={left} /> : <p>{plural(left, "expenditure")} to choose</p>)}
    </Panel>
  );
}

function Developments({ quick: { degree, developments } }: { readonly quick: QuickView }): ReactNode {
  const [isGm, [text, setText]] = [useIsGm(), useState("")];
  const due = (["positive", "negative"] as const).find(
    (kind) => developments.filter(({ positive }) => positive === (kind === "positive")).length < (degree?.[kind] ?? 0),
  );
  if (developments.length === 0 && !(due && isGm)) return null;
  const record = (): unknown =>
    send("develop", { positive: due === "positive", text }).then(({ ok }) => ok && setText(""));
  return (
    <Panel title="Developments">
      {developments.map(({ positive, text }) => (
        <p key={text}>
          <Badge tone={positive ? "good" : "bad"}>{positive ? "Positive" : "Negative"}</Badge> {text}
        </p>
      ))}
      {due && isGm && (
        <form className="row bottom" action={() => void record()}>
          <TextField className="grow" label={`A ${due} development`} maxLength={200} value={text} onChange={setText} />
          <Button type="submit">Record it</Button>
        </form>
      )}
    </Panel>
  );
}

export function QuickScene({ seen, quick }: { readonly seen: FifthView; readonly quick: QuickView }): ReactNode {
  const { parts, degree } = quick;
  const successes = sum(parts.map((part) => part.successes ?? 0));
  const own = (part: QuickPartView): number => Number(ownCharacter(seen, part.who) !== undefined);
  return (
    <>
      <Panel felt>
        {degree && <Verdict tone={degree.margin < 0 ? "bad" : "great"}>{titleOf(degreeWords(degree))}</Verdict>}
        <div className="tracker-board quick-board">
          <Successes count={successes} party={parts.length} />
          <Degrees seen={seen} parts={parts} reached={degree?.margin} />
        </div>
        {!degree && !quick.secretDc && <AskForOutlook />}
      </Panel>
      <Developments quick={quick} />
      <div className="grid">
        {parts
          .toSorted((one, other) => own(other) - own(one))
          .map((part) => (
            <PartPanel key={part.who} seen={seen} quick={quick} part={part} />
          ))}
      </div>
    </>
  );
}
