import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Empty } from "../kit/index.ts";
import { SceneChoice } from "../trackers/scene-page.tsx";
import { BattleSetup } from "./battle/setup.tsx";
import { ChaseSetup } from "./chase/setup.tsx";
import { useSeen } from "./game.ts";
import { QuickSetup } from "./quick-setup.tsx";
import { partyOptions } from "./shown.ts";
import { SocialSetup } from "./social-setup.tsx";
import { TaskSetup } from "./task/setup.tsx";

export default function Setups(): ReactNode {
  const seen = useSeen();
  if (!seen) return null;
  const lacking = partyOptions(seen).length === 0 && (
    <Empty icon={Users} title="First, the heroes">
      Scenes are played by the figures at the table. <Link href="~/fight">Add the heroes on the Fight screen.</Link>
    </Empty>
  );
  return (
    <SceneChoice
      records={seen.records}
      lacking={lacking}
      kinds={[
        { label: "Dramatic Task", form: <TaskSetup seen={seen} /> },
        { label: "Chase", form: <ChaseSetup seen={seen} /> },
        { label: "Quick Encounter", form: <QuickSetup seen={seen} /> },
        { label: "Social Conflict", form: <SocialSetup seen={seen} /> },
        { label: "Mass Battle", form: <BattleSetup seen={seen} /> },
      ]}
    />
  );
}
