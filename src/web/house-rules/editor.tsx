import { Download, Swords } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useLocation } from "wouter";
import type { Module } from "../../rulebook/module.ts";
import { lexiconOf } from "../../rulebook/rule-file/lexicon.ts";
import { checkModules, freeId, makeRuleFile, readRuleFile } from "../../rulebook/rule-file/read.ts";
import { Button, download, Page, Panel, Tabs, TextArea } from "../kit/index.ts";
import { orRefused } from "../lab/refused.ts";
import { RefusalNotice } from "../lab/results.tsx";
import { including, SETTINGS_ID, switched } from "./campaign-rules.ts";
import { Words } from "./editing.ts";
import type { House } from "./house.ts";
import { ModuleForm } from "./module-form.tsx";
import { Preview } from "./preview.tsx";
import { FIRST_RULE } from "./rule-form.tsx";

const VIEWS = [
  { value: "form", label: "Form" },
  { value: "yaml", label: "YAML" },
] as const;

export const saveAsFile = (module: Module): void =>
  download(`${module.id}.yaml`, makeRuleFile(module), "application/yaml");

/** Edits one of the campaign's own modules, or with none, a new one. */
export function Editor({ house, saved }: { readonly house: House; readonly saved?: Module }): ReactNode {
  const { rules, systems, played, save } = house;
  const [, navigate] = useLocation();
  const lexicon = useMemo(() => lexiconOf(played), [played]);
  const own = rules.modules.filter(({ id }) => id !== saved?.id);
  const taken = [...own, ...lexiconOf(systems).modules, { id: SETTINGS_ID }, { id: "new" }];
  const [edited, setEdited] = useState<Module>(
    saved ?? { id: "", name: "New rule", ...(lexicon.stats.length > 0 && { rules: [FIRST_RULE] }) },
  );
  /** The YAML as it is typed, while that view is open. */
  const [text, setText] = useState<string>();

  const draft = { ...edited, id: edited.id || freeId(edited.name, taken) };
  const checked = orRefused(() =>
    text === undefined
      ? (checkModules([draft], systems, own)[0] as Module)
      : readRuleFile(text, `${draft.id}.yaml`, systems, own),
  );
  const fault = "refused" in checked ? checked.refused : undefined;
  // While there is a mistake, the odds stay as they were for the last version that had none.
  const [sound, setSound] = useState(draft);
  if (!("refused" in checked) && JSON.stringify(checked) !== JSON.stringify(sound)) setSound(checked);

  const show = (view: "form" | "yaml"): void => {
    if (view === "yaml") setText((typed) => typed ?? makeRuleFile(draft));
    else if (text !== undefined && !fault) {
      setEdited({ ...sound, id: sound.id === draft.id ? edited.id : sound.id });
      setText(undefined);
    }
  };
  const after = including(rules, sound, saved?.id);
  const saveAndGo = async (address: string): Promise<void> => {
    if (await save(after)) navigate(address);
  };
  const namesIn = (section: string): string[] =>
    [
      ...(lexicon.sections.find(({ name }) => name === section)?.usual ?? []),
      ...[...own, draft].flatMap(({ content }) => content?.[section] ?? []),
    ].map(({ name }) => name);

  return (
    <Page
      title={saved ? `Edit ${saved.name}` : "New house rule"}
      actions={
        <>
          <Button variant="quiet" onClick={() => navigate("/")}>
            Cancel
          </Button>
          <Button icon={Download} disabled={Boolean(fault)} onClick={() => saveAsFile(sound)}>
            Download
          </Button>
          <Button variant="primary" disabled={Boolean(fault)} onClick={() => saveAndGo("/")}>
            Save and switch on
          </Button>
        </>
      }
    >
      <div className="house-split">
        <Panel>
          <Tabs label="How to edit" options={VIEWS} value={text === undefined ? "form" : "yaml"} onChange={show}>
            {text === undefined ? (
              <Words value={{ ...lexicon, namesIn }}>
                <ModuleForm
                  value={edited}
                  onChange={setEdited}
                  others={[...own.filter(({ id }) => id !== SETTINGS_ID), ...lexicon.modules]}
                />
              </Words>
            ) : (
              <TextArea
                label="Rule file"
                hideLabel
                mono
                rows={20}
                wrap="off"
                value={text}
                onChange={setText}
                hint={fault && "Fix the mistake to go back to the form."}
              />
            )}
          </Tabs>
        </Panel>
        <Preview
          title="What it changes"
          before={house.settled(switched(rules, saved?.id ?? "", false))}
          after={house.settled(after)}
          quiet="It moves the odds of no everyday roll. A rule about cards, turns or special figures shows in a whole fight."
          alert={fault && <RefusalNotice text={fault} />}
        >
          {lexicon.stats.length > 0 && (
            <Button
              icon={Swords}
              disabled={Boolean(fault)}
              onClick={() => saveAndGo(`~/encounter?vs=${encodeURIComponent(sound.id)}`)}
            >
              Save and compare on a fight
            </Button>
          )}
        </Preview>
      </div>
    </Page>
  );
}
