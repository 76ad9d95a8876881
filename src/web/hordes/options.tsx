import type { ReactNode } from "react";
import { hordesModules } from "../../systems/hordes/settings.ts";
import { setRules, useTable } from "../connection/index.ts";
import { switched } from "../house-rules/campaign-rules.ts";
import { Switch } from "../kit/index.ts";

export function OptionalRules(): ReactNode {
  const rules = useTable("rules");
  return (
    rules &&
    hordesModules.map(({ id, name, about }) => (
      <Switch
        key={id}
        label={name}
        hint={about}
        value={rules.on.includes(id)}
        onChange={(on) => setRules(switched(rules, id, on).on, rules.modules)}
      />
    ))
  );
}
