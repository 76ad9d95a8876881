import "./encounter.css";
import { Scale } from "lucide-react";
import { type ReactNode, use, useEffect, useMemo, useState } from "react";
import { useLocation, useSearchParams } from "wouter";
import { type Encounter, encounterSchema, fightsOf } from "../../lab/fight/encounter.ts";
import { sidesAtTable } from "../../lab/fight/from-table.ts";
import type { swadeGame } from "../../systems/swade/table/game.ts";
import { useGame, useTable } from "../connection/index.ts";
import { useRules } from "../connection/rules.ts";
import { useShelf } from "../connection/shelf.ts";
import { Empty, Page, Panel, Tabs, toast, useStore } from "../kit/index.ts";
import { systemsLoading } from "../lab/systems.ts";
import { ENCOUNTER } from "../library/entries.ts";
import { Actions, encounterAtTable, replaceDraft } from "./actions.tsx";
import { Balancing } from "./balancing.tsx";
import { Comparing } from "./comparing.tsx";
import { draft, starterEncounter } from "./draft.ts";
import { Handout } from "./handout.tsx";
import { Logs } from "./logs.tsx";
import { Odds } from "./odds.tsx";
import { Plan } from "./plan.tsx";

const TABS = [
  { value: "odds", label: "Odds" },
  { value: "balance", label: "Balance" },
  { value: "compare", label: "House rules" },
  { value: "logs", label: "Read a fight" },
] as const;

/** What stands in the way of playing it, if anything. */
function faultOf(encounter: Encounter): string | undefined {
  const empty = fightsOf(encounter)
    .flatMap(({ sides }) => sides)
    .find(({ members }) => members.length === 0);
  if (empty) return `Add someone to ${empty.name}, and the odds appear here.`;
  const issue = encounterSchema.safeParse(encounter).error?.issues[0];
  return issue?.path.at(-1) === "name" ? "Give every side a name." : issue?.message;
}

/** Opens what the address asks for: the fight on the table, or an encounter from the library. */
function useAddress(view: Parameters<typeof encounterAtTable>[0] | undefined): void {
  const [path, go] = useLocation();
  const saved = useShelf<Encounter>(ENCOUNTER);
  const id = path.slice(1);
  useEffect(() => {
    if (!id || !saved || !view) return;
    const encounter = id === "now" ? encounterAtTable(view) : saved.find((item) => item.id === id)?.value;
    if (encounter) replaceDraft({ encounter, ...(id !== "now" && { id }) });
    else toast("That encounter is no longer in the library.", "bad");
    go("/", { replace: true });
  }, [id, saved, view, go]);
}

export default function EncounterScreen(): ReactNode {
  const view = useGame<typeof swadeGame>("swade");
  const [rules, campaign, systems] = [useRules(), useTable("rules"), use(systemsLoading)];
  const [example] = useState(() => ({ encounter: starterEncounter(view && sidesAtTable(view)[0]) }));
  const planned = useStore(draft) ?? example;
  const { encounter } = planned;
  const [search, setSearch] = useSearchParams();
  const asked = search.get("vs") ?? "";
  const versus = useMemo(() => asked.split(",").filter(Boolean), [asked]);
  const [tab, setTab] = useState<(typeof TABS)[number]["value"]>(asked ? "compare" : "odds");
  const fault = useMemo(() => faultOf(encounter), [encounter]);
  const change = (next: Encounter): void => draft.set({ ...planned, encounter: next });
  useAddress(view);

  return (
    <Page
      title="Encounter"
      about="Will the party survive it? Change anything, and the odds follow."
      actions={<Actions draft={planned} view={view} ready={!fault} />}
    >
      <div className="split encounter">
        <Plan value={encounter} onChange={change} />
        <Panel>
          {fault ? (
            <Empty icon={Scale} title="Not ready to fight">
              {fault}
            </Empty>
          ) : (
            <Tabs label="What to find out" options={TABS} value={tab} onChange={setTab}>
              {rules && tab === "odds" && <Odds encounter={encounter} rules={rules} />}
              {rules && tab === "logs" && <Logs encounter={encounter} rules={rules} />}
              {rules && tab === "balance" && (
                <Balancing
                  encounter={encounter}
                  rules={rules}
                  onChange={(next) => {
                    change(next);
                    setTab("odds");
                  }}
                />
              )}
              {campaign && tab === "compare" && (
                <Comparing
                  encounter={encounter}
                  campaign={campaign}
                  systems={systems}
                  versus={versus}
                  onChange={(next) => setSearch({ vs: next.join() }, { replace: true })}
                />
              )}
            </Tabs>
          )}
        </Panel>
      </div>
      <Handout encounter={encounter} />
    </Page>
  );
}
