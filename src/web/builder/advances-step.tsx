import { Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { featureName } from "../../import/export/phrases.ts";
import {
  advanceFaults,
  freeStepsOwed,
  lessened,
  numbered,
  withAdvance,
  withoutAdvance,
} from "../../systems/swade/builder/advances.ts";
import { withFeature } from "../../systems/swade/builder/choices.ts";
import { pointsLeft, spentAdvances } from "../../systems/swade/builder/creation.ts";
import { powerFaults } from "../../systems/swade/builder/requirements.ts";
import { inAdvance } from "../../systems/swade/builder/review.ts";
import { dieAt, dieOf, isCheap, levelIn } from "../../systems/swade/builder/traits.ts";
import { earn, rankAfter } from "../../systems/swade/derived.ts";
import type { Advance } from "../../systems/swade/sheet.ts";
import { ATTRIBUTES } from "../../systems/swade/trait.ts";
import { Badge, Button, Segmented, titleOf } from "../kit/index.ts";
import { listedEdges, listedPowers } from "./feature-steps.tsx";
import type { Bench } from "./hero.ts";
import { type Offer, Offers } from "./offers.tsx";
import { skillNames } from "./traits-step.tsx";

const KINDS = [
  { value: "Edges", label: "Edge" },
  { value: "skills", label: "Skills" },
  { value: "attributes", label: "Attribute" },
  { value: "Hindrances", label: "Lose a Hindrance" },
] as const;
type Kind = (typeof KINDS)[number]["value"];

function told({ edge, attribute, skills, hindrance, powers }: Advance): string {
  if (edge) return [featureName(edge), powers?.join(", ")].filter(Boolean).join(": ");
  return hindrance
    ? `Bought off ${featureName(hindrance)}`
    : `Raised ${attribute ? titleOf(attribute) : skills?.join(" and ")}`;
}

function History({ sheet, rules, change }: Bench): ReactNode {
  const taken = numbered(sheet);

  return (
    <>
      {taken.length > 0 && (
        <ol className="plain-list history" aria-label="Advances taken">
          {taken.map(({ advance, number }, place) => (
            <li key={place} className="row">
              <Badge tone={number ? "info" : "great"}>
                {number ? `${number} · ${titleOf(rankAfter(number))}` : "Free"}
              </Badge>{" "}
              {told(advance)}
            </li>
          ))}
        </ol>
      )}
      <div className="row">
        {taken.length > 0 && (
          <Button size="small" icon={Undo2} onClick={() => change(withoutAdvance(sheet, rules))}>
            Undo the last Advance
          </Button>
        )}
        {sheet.unspent && (
          <Button size="small" variant="quiet" onClick={() => change(earn(sheet, -1))}>
            Take back an unspent Advance
          </Button>
        )}
      </div>
    </>
  );
}

export function AdvancesStep(bench: Bench): ReactNode {
  const { sheet, rules, change } = bench;
  const [kind, setKind] = useState<Kind>("Edges");
  const [firstSkill, setFirstSkill] = useState<string>();
  const number = spentAdvances(sheet) + 1;

  const spend = (advance: Advance): void => {
    const faults = advanceFaults(sheet, advance, rules).map((fault) => inAdvance(sheet, advance.free, fault));
    change(withAdvance(sheet, advance, rules), faults);
    setFirstSkill(undefined);
  };
  const offer = (name: string, about: string | undefined, advance: Advance): Offer => ({
    name,
    about,
    faults: advanceFaults(sheet, advance, rules),
    take: () => spend(advance),
  });
  const stepOf = (trait: string): string =>
    `${dieOf(sheet, trait) ?? "Untrained"} to ${dieAt(levelIn(sheet, trait) + 1)}`;
  const attributes = (more?: Advance): Offer[] =>
    ATTRIBUTES.map((attribute) => offer(titleOf(attribute), stepOf(attribute), { attribute, ...more }));

  const offers: Record<Kind, () => Offer[]> = {
    Edges: () =>
      listedEdges(sheet, rules).map((edge) => ({
        ...offer(edge.name, edge.about, { edge: edge.entry() }),
        ...edge,
        take: (chosen) => spend({ edge: edge.entry(chosen) }),
      })),
    attributes,
    skills: () =>
      skillNames(sheet, rules).flatMap((skill) => {
        if (firstSkill) return skill === firstSkill ? [] : offer(skill, stepOf(skill), { skills: [firstSkill, skill] });
        if (!isCheap(sheet, skill, rules))
          return offer(skill, `${stepOf(skill)}, for the whole Advance`, { skills: [skill] });
        return {
          name: skill,
          about: `${stepOf(skill)}, along with a second skill`,
          faults: [],
          take: () => setFirstSkill(skill),
        };
      }),
    Hindrances: () =>
      sheet.hindrances.map((hindrance) => {
        const rest = lessened(hindrance, sheet.history ?? [], rules);
        return offer(
          featureName(hindrance),
          !rest ? "It goes." : rest === hindrance ? "It goes with a second Advance." : "It becomes Minor.",
          { hindrance },
        );
      }),
  };

  /** A power joins the Advance that made room for it, so that undoing the one takes the other. */
  const last = sheet.history?.at(-1);
  const learn = (name: string): void => {
    const before = withoutAdvance(sheet, rules);
    const advance = { ...last, powers: [...(last?.powers ?? []), name] };
    change(
      withAdvance(before, advance, rules),
      advanceFaults(before, advance, rules).map((fault) => inAdvance(before, false, fault)),
    );
  };
  const room = last?.edge
    ? pointsLeft(sheet, rules).powers - Math.max(0, pointsLeft(withoutAdvance(sheet, rules), rules).powers)
    : 0;
  const powers = (): Offer[] =>
    listedPowers(rules).map((power) => {
      const entry = power.entry();
      return {
        ...power,
        faults: powerFaults(withFeature(sheet, "powers", entry, rules), entry, rankAfter(number - 1), rules),
        take: () => learn(power.name),
      };
    });

  return (
    <>
      <History {...bench} />
      {room > 0 ? (
        <>
          <h2>Choose {room === 1 ? "one more power" : `${room} powers`}</h2>
          <Offers key="powers" label="powers" offers={powers()} onOwn={learn} />
        </>
      ) : freeStepsOwed(sheet, rules) > 0 ? (
        <>
          <h2>A free attribute step, for reaching {titleOf(rankAfter(number - 1))}</h2>
          <Offers key="free" label="attributes" offers={attributes({ free: true })} />
        </>
      ) : (
        <>
          <h2>
            Advance {number}, at {titleOf(rankAfter(number))}
          </h2>
          <Segmented label="Spend it on" hideLabel options={KINDS} value={kind} onChange={setKind} />
          {kind === "skills" && firstSkill && (
            <div className="row">
              <span>
                <b>{firstSkill}</b>, and which other?
              </span>
              <Button size="small" variant="quiet" onClick={() => setFirstSkill(undefined)}>
                Choose again
              </Button>
            </div>
          )}
          {kind === "Hindrances" && sheet.hindrances.length === 0 && (
            <p className="muted">There are none left to lose.</p>
          )}
          <Offers
            key={kind}
            label={kind}
            offers={offers[kind]()}
            onOwn={kind === "Edges" ? (name) => spend({ edge: { name } }) : undefined}
          />
        </>
      )}
    </>
  );
}
