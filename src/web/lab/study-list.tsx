import type { ReactNode } from "react";
import { Link } from "wouter";
import { Panel } from "../kit/index.ts";

/** A ready question. Any screen's folder can offer some, as the default export of its `studies.ts`. */
export interface Study {
  readonly title: string;
  readonly about: string;
  /** A path in the app, such as "/lab?ask=roll&notation=s8". */
  readonly address: string;
}

const own = import.meta.glob<readonly Study[]>("./studies.ts", { eager: true, import: "default" });
const others = import.meta.glob<readonly Study[]>(["../*/studies.ts", "!../lab/*"], { eager: true, import: "default" });
const studies = [...Object.values(own), ...Object.values(others)].flat();

export function StudyList(): ReactNode {
  return (
    <Panel title="Ready studies">
      <ul className="plain-list grid">
        {studies.map(({ title, about, address }) => (
          <li key={address} className="study">
            <Link href={`~${address}`} onClick={() => document.querySelector("h1")?.scrollIntoView({ block: "end" })}>
              {title}
            </Link>
            <span className="muted small">{about}</span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
