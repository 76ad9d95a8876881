import { Crown } from "lucide-react";
import type { ReactNode } from "react";
import type { Rules } from "../../rulebook/rules.ts";
import type { Entry } from "../../systems/hordes/stands/army.ts";
import { troopTypes } from "../../systems/hordes/stands/troops.ts";
import { Chip, Select, Stepper } from "../kit/index.ts";
import { bind, type Change } from "../trackers/draft.ts";

export function StandsFields({
  rules,
  value,
  change,
}: {
  rules: Rules;
  value: Entry;
  change: Change<Entry>;
}): ReactNode {
  const options = rules.entries(troopTypes).map(({ name, ap }) => ({ value: name, label: `${name}, ${ap} AP` }));
  return (
    <>
      <Select
        label="Type"
        options={options}
        value={value.troop}
        onChange={(troop) => change({ troop, name: undefined })}
      />
      <Stepper label="Stands" min={1} max={100} {...bind(value, change, "count")} />
      <Chip
        on={value.general}
        icon={Crown}
        title="The first of them is the general’s"
        onChange={(general) => change({ general })}
      >
        General
      </Chip>
    </>
  );
}
