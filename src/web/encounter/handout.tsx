import type { ReactNode } from "react";
import { type Encounter, fightsOf, type Member, memberName, USUAL_DISTANCE } from "../../lab/fight/encounter.ts";
import { summaryOf } from "./member-row.tsx";

function Foe({ member }: { readonly member: Member }): ReactNode {
  const { attributes, skills, pace, weapons, edges, abilities, powers } = member.sheet;
  const traits = [
    ...Object.entries(attributes).map(([name, die]) => [name.charAt(0).toUpperCase() + name.slice(1, 3), die]),
    ...Object.entries(skills),
  ];
  return (
    <li>
      <b>
        {member.count > 1 && `${member.count} × `}
        {memberName(member)}
      </b>{" "}
      {summaryOf(member)} · Pace {pace}
      <br />
      {traits.map((trait) => trait.join(" ")).join(", ")}
      <br />
      {[
        ...weapons.map(
          ({ name, damage, range, ap }) =>
            `${name} (${[damage, range?.join("/"), ap && `AP ${ap}`].filter(Boolean).join(", ")})`,
        ),
        ...[...edges, ...abilities, ...powers].map(({ name }) => name),
      ].join(", ")}
    </li>
  );
}

/** What a GM needs beside the odds to run the encounter from paper. */
export function Handout({ encounter }: { readonly encounter: Encounter }): ReactNode {
  return (
    <div className="print-only encounter-handout">
      {fightsOf(encounter).map(({ name, distance = USUAL_DISTANCE, light, sides }, place) => (
        <section key={place}>
          <h2>
            {name ?? `Fight ${place + 1}`}: {distance}″ apart, {light} light
          </h2>
          <ul className="plain-list">
            {sides
              .slice(1)
              .flatMap(({ members }, side) =>
                members.map((member, index) => <Foe key={String([side, index])} member={member} />),
              )}
          </ul>
        </section>
      ))}
    </div>
  );
}
