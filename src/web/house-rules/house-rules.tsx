import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Redirect, useLocation, useRoute } from "wouter";
import { checkModules } from "../../rulebook/rule-file/read.ts";
import { Button, Page, Panel, Tabs } from "../kit/index.ts";
import { orRefused } from "../lab/refused.ts";
import { RefusalNotice } from "../lab/results.tsx";
import { settingsOf } from "./campaign-rules.ts";
import type { Fields } from "./editing.ts";
import { Editor } from "./editor.tsx";
import { type House, useHouse } from "./house.ts";
import { Modules } from "./modules.tsx";
import { Preview } from "./preview.tsx";
import { Settings } from "./settings.tsx";
import "../lab/lab.css";
import "./house-rules.css";

function SettingsPreview({
  house,
  draft,
  close,
}: {
  readonly house: House;
  readonly draft: Fields;
  close(): void;
}): ReactNode {
  const checked = orRefused(() =>
    checkModules([{ id: "draft", name: "Settings", set: draft }], house.systems, house.rules.modules),
  );
  const after = "refused" in checked ? house.rules : house.settled(house.rules, checked[0]?.set);
  return (
    <Preview
      title="What these settings change"
      before={house.rules}
      after={after}
      quiet="They move the odds of no everyday roll."
      alert={"refused" in checked && <RefusalNotice text={checked.refused} />}
    >
      <div className="row">
        <Button
          variant="primary"
          disabled={"refused" in checked}
          onClick={async () => (await house.save(after)) && close()}
        >
          Save settings
        </Button>
        <Button onClick={close}>Discard</Button>
      </div>
    </Preview>
  );
}

function Overview({ house }: { readonly house: House }): ReactNode {
  const [, navigate] = useLocation();
  const [tab, setTab] = useState<"modules" | "settings">("modules");
  const [draft, setDraft] = useState<Fields>();
  const { rules } = house;
  return (
    <Page
      title="House Rules"
      about="The rules of this campaign. It keeps its own copy, and every change can be undone."
      actions={
        <Button variant="primary" icon={Plus} onClick={() => navigate("/new")}>
          New rule
        </Button>
      }
    >
      <div className="house-split">
        <Panel>
          <Tabs label="House rules" options={["modules", "settings"]} value={tab} onChange={setTab}>
            {tab === "modules" ? (
              <Modules house={house} />
            ) : (
              <Settings house={house} value={draft ?? settingsOf(rules)} onChange={setDraft} />
            )}
          </Tabs>
        </Panel>
        {draft ? (
          <SettingsPreview house={house} draft={draft} close={() => setDraft(undefined)} />
        ) : (
          <Preview
            title="Against the book"
            linked
            before={{ ...rules, on: [] }}
            after={rules}
            quiet={
              rules.on.length > 0
                ? "These rules move the odds of no everyday roll."
                : "Switch a rule on to see what it does to the odds."
            }
          />
        )}
      </div>
    </Page>
  );
}

export default function HouseRules(): ReactNode {
  const house = useHouse();
  const [[isNew], [, editing]] = [useRoute("/new"), useRoute("/edit/:id")];
  const saved = house.rules.modules.find(({ id }) => id === editing?.id);
  if (editing && !saved) return <Redirect to="/" replace />;
  return isNew || saved ? <Editor key={saved?.id} house={house} saved={saved} /> : <Overview house={house} />;
}
