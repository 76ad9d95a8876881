import "./library.css";
import { Download, Import, UserPlus } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useLocation } from "wouter";
import { useRules } from "../connection/rules.ts";
import { Button, Menu, Page, Panel, Tabs, useShortcut } from "../kit/index.ts";
import { AddFigures } from "./add-figures.tsx";
import { Character } from "./character.tsx";
import { Encounters } from "./encounters.tsx";
import { useLibrary } from "./entries.ts";
import { exportItems } from "./exporting.ts";
import { Picker } from "./picker.tsx";

export default function Library(): ReactNode {
  const entries = useLibrary();
  const rules = useRules();
  const [path, go] = useLocation();
  const [importing, setImporting] = useState(false);
  const detail = useRef<HTMLDivElement>(null);
  useShortcut("I", "Import characters", () => setImporting(true));

  const shown = entries?.find(({ id }) => path === `/${id}`) ?? entries?.[0];
  const own = entries?.filter(({ starter }) => !starter).map(({ sheet }) => sheet) ?? [];
  const show = (id: string): void => {
    go(`/${id}`, { replace: true });
    detail.current?.scrollIntoView({ block: "nearest" });
  };
  const actions = (
    <>
      <Button variant="primary" icon={Import} keys="I" onClick={() => setImporting(true)}>
        Import
      </Button>
      <Button icon={UserPlus} onClick={() => go("~/builder")}>
        Build a hero
      </Button>
      {own.length > 0 && <Menu label="Export all" showLabel icon={Download} items={exportItems(own, rules)} />}
    </>
  );
  const tab = path === "/encounters" ? "encounters" : "characters";
  return (
    <Page title="Library" about="Your characters and encounters, shared by every campaign." actions={actions}>
      <Tabs
        label="Library"
        options={["characters", "encounters"]}
        value={tab}
        onChange={(next) => go(next === "encounters" ? "/encounters" : "/")}
      >
        {tab === "encounters" ? (
          <Encounters />
        ) : (
          <div className="split library">
            <Panel>
              <Picker entries={entries ?? []} current={shown?.id} onPick={({ id }) => show(id)} />
            </Panel>
            <div ref={detail}>{shown && <Character key={shown.id} entry={shown} onShow={show} />}</div>
          </div>
        )}
      </Tabs>
      {importing && <AddFigures onAdd={(_, [first]) => first && show(first)} onClose={() => setImporting(false)} />}
    </Page>
  );
}
