import { type ReactNode, useId } from "react";
import { labelled, type Option } from "./choices.tsx";
import type { Controlled } from "./fields.tsx";
import { rove } from "./roving.ts";

interface TabsProps<Value> extends Controlled<Value> {
  readonly label: string;
  readonly options: readonly Option<Value>[];
  /** What the chosen tab shows. */
  readonly children: ReactNode;
}

export function Tabs<Value extends string>({ label, options, value, onChange, children }: TabsProps<Value>): ReactNode {
  const id = useId();
  const tabs = options.map(labelled);
  return (
    <div className="stack">
      <div role="tablist" aria-label={label} className="tabs" onKeyDown={(event) => rove(event)?.click()}>
        {tabs.map((tab) => (
          <button
            key={tab.value}
            type="button"
            role="tab"
            aria-selected={tab.value === value}
            aria-controls={id}
            tabIndex={tab.value === value ? 0 : -1}
            onClick={() => onChange(tab.value)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" aria-label={tabs.find((tab) => tab.value === value)?.label} className="stack">
        {children}
      </div>
    </div>
  );
}
