import { Swords } from "lucide-react";
import { type ReactNode, use, useMemo } from "react";
import { Link } from "wouter";
import { navigate, useSearch } from "wouter/use-browser-location";
import { procedureIn } from "../../rulebook/system.ts";
import { useTable } from "../connection/index.ts";
import { Page } from "../kit/index.ts";
import { type Asking, makeAddress, readAddress } from "./address.ts";
import { QuestionForm } from "./question-form.tsx";
import { Results } from "./results.tsx";
import { StudyList } from "./study-list.tsx";
import { NO_RULES, systemsFor, systemsLoading } from "./systems.ts";
import { useWork } from "./use-work.ts";
import "./lab.css";

export default function Lab(): ReactNode {
  const systems = use(systemsLoading);
  const campaign = useTable("rules") ?? NO_RULES;
  const search = useSearch();
  const asking = useMemo(
    () =>
      readAddress(
        search,
        systems.flatMap(({ procedures }) => procedures),
      ),
    [search, systems],
  );
  const change = (part: Partial<Asking>): void => navigate(makeAddress({ ...asking, ...part }), { replace: !part.ask });
  const { result, working } = useWork("findings", asking, campaign);

  const procedure = procedureIn(systems, asking.ask);
  const home = systems.find(({ procedures }) => procedures.includes(procedure));
  const near = systemsFor(home?.id ?? "", systems);
  const modules = [...campaign.modules, ...near.flatMap((system) => system.modules ?? [])];
  return (
    <Page
      title="Lab"
      about="Ask for the odds of any roll. The question is in this page's address."
      actions={
        <Link href="~/encounter" className="button">
          <Swords size={17} aria-hidden /> Simulate a fight
        </Link>
      }
    >
      <div className="split">
        <QuestionForm {...{ systems, asking, procedure, change, modules }} on={asking.rules ?? campaign.on} />
        <section className="stack lab-results" aria-label="Answer" aria-busy={working}>
          <p className="lab-working muted" role="status">
            {working && "Working…"}
          </p>
          {result && <Results result={result} change={change} />}
        </section>
      </div>
      <StudyList />
    </Page>
  );
}
