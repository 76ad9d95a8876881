import type { ReactNode } from "react";
import { membersOf, serves, titled } from "../../../systems/skirmish/muster.ts";
import type { Controlled } from "../../kit/fields.tsx";
import { Select } from "../../kit/index.ts";
import type { WithForce } from "../game.ts";

export function LeaderField({ force, ...field }: WithForce & Controlled<string | undefined>): ReactNode {
  const leaders = membersOf(
    force,
    (soldier) => soldier.id === field.value || ((soldier.rank || soldier.state) && serves(soldier)),
  );
  const options = leaders.map(({ soldier }) => ({ value: soldier.id, label: titled(soldier) }));
  return <Select label="In the command of" options={[{ value: undefined, label: "No one" }, ...options]} {...field} />;
}
