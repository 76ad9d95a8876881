import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { Page, Tabs } from "../kit/index.ts";
import { useSaga } from "../saga/game.ts";
import { Fights } from "./fights.tsx";
import { Chances, Ladders } from "./odds.tsx";

const TABS = [
  { value: "/", label: "Ability and card", Shown: Chances },
  { value: "/ladders", label: "The two ladders", Shown: Ladders },
  { value: "/fights", label: "Fights", Shown: Fights },
] as const;

export default function SagaLab(): ReactNode {
  const view = useSaga();
  const [location, go] = useLocation();
  const { value, Shown } = TABS.find((tab) => tab.value === location) ?? TABS[0];
  return (
    <Page title="SAGA odds" about="Worked out by the same rules that the table plays.">
      <Tabs<string> label="Questions" options={TABS} value={value} onChange={go}>
        {view && <Shown view={view} />}
      </Tabs>
    </Page>
  );
}
