import { type ReactNode, useState } from "react";
import { Dialog, Tabs } from "../../kit/index.ts";
import { close } from "../focus.ts";
import type { SwadeView } from "../game.ts";
import { HeroByName, QuickExtra } from "./quick-figures.tsx";

export default function Add({ view }: { readonly view: SwadeView }): ReactNode {
  const [tab, setTab] = useState<"extras" | "heroes">("extras");
  const sides = [...new Set(["heroes", "foes", ...view.figures.map(({ side }) => side)])];
  return (
    <Dialog title="Add without a stat block" onClose={close}>
      <Tabs
        label="Who"
        options={[
          { value: "extras", label: "Generic Extras" },
          { value: "heroes", label: "Heroes by name" },
        ]}
        value={tab}
        onChange={setTab}
      >
        {tab === "extras" ? <QuickExtra sides={sides} /> : <HeroByName />}
      </Tabs>
    </Dialog>
  );
}
