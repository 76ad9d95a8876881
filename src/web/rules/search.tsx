import { SearchX } from "lucide-react";
import { type ReactNode, use, useDeferredValue, useEffect, useMemo, useRef, useState } from "react";
import { usualRules } from "../../rulebook/rules.ts";
import { type Article, articlesOf, type Setting, searchArticles } from "../../rulebook/search.ts";
import { loadSystems } from "../../systems/registry.ts";
import { useRules } from "../connection/rules.ts";
import { Badge, Button, Empty, Fold, Page, Panel, Select, TextField, titleOf } from "../kit/index.ts";

const loading = loadSystems();
const AT_A_TIME = 48;

function SettingLine({ setting: { name, about, value, setBy } }: { readonly setting: Setting }): ReactNode {
  const text =
    typeof value === "boolean"
      ? value
        ? "on"
        : "off"
      : typeof value === "string"
        ? value
        : JSON.stringify(value ?? "none");
  const source = setBy && <Badge tone="great">{setBy}</Badge>;
  if (text.length > 40)
    return (
      <Fold title={titleOf(name)}>
        <code>{text.replaceAll(",", ", ")}</code>
        {source}
      </Fold>
    );
  return (
    <p className="small" title={about}>
      <span className="muted">{titleOf(name)}:</span> <b>{text}</b> {source}
    </p>
  );
}

function Found({ article: { name, about, kind, system, on, settings } }: { readonly article: Article }): ReactNode {
  return (
    <Panel
      title={titleOf(name)}
      actions={on !== undefined && <Badge tone={on ? "good" : "plain"}>{on ? "On" : "Off"}</Badge>}
    >
      <p className="grow">{about}</p>
      {settings.length > 0 && (
        <div>
          {settings.map((setting) => (
            <SettingLine key={setting.name} setting={setting} />
          ))}
        </div>
      )}
      <p className="eyebrow">
        {system} · {titleOf(kind)}
      </p>
    </Panel>
  );
}

export default function RulesSearch(): ReactNode {
  const systems = use(loading);
  const rules = useRules() ?? usualRules;
  const [query, setQuery] = useState("");
  const [system, setSystem] = useState<string>();
  const [most, setMost] = useState(AT_A_TIME);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (matchMedia("(pointer: fine)").matches) field.current?.focus();
  }, []);
  const articles = useMemo(() => articlesOf(systems, rules), [systems, rules]);
  const asked = useDeferredValue(query);
  const found = useMemo(
    () =>
      searchArticles(
        articles.filter((each) => !system || each.system === system),
        asked,
      ),
    [articles, asked, system],
  );
  return (
    <Page title="Rules" about="A line or two on each rule, with the settings that this campaign plays by.">
      <search className="row bottom">
        <TextField
          ref={field}
          label="Search the rules"
          type="search"
          className="grow"
          placeholder="soak, gang up, called shot…"
          value={query}
          onChange={setQuery}
        />
        <Select
          label="In"
          options={[{ value: undefined, label: "Every system" }, ...new Set(articles.map((each) => each.system))]}
          value={system}
          onChange={setSystem}
        />
      </search>
      <p className="visually-hidden" role="status">
        {found.length} found
      </p>
      <div className="grid">
        {found.slice(0, most).map((article) => (
          <Found key={`${article.system} ${article.kind} ${article.name}`} article={article} />
        ))}
      </div>
      {found.length > most && (
        <Button onClick={() => setMost(most + AT_A_TIME)}>Show more of the {found.length}</Button>
      )}
      {found.length === 0 && (
        <Empty icon={SearchX} title="No rule has those words">
          Try fewer words, or the name that the rulebook uses.
        </Empty>
      )}
    </Page>
  );
}
