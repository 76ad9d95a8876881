import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Tone as StoryTone } from "../../chance/story.ts";

export type Tone = StoryTone | "info" | "plain";

interface Titled {
  readonly title: string;
  /** Buttons beside the title. */
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

/** The root of a screen, with its one top heading. */
export function Page({ title, about, actions, children }: Titled & { readonly about?: ReactNode }): ReactNode {
  return (
    <div className="page">
      <div className="row spread">
        <div>
          <h1>{title}</h1>
          {about && <p className="muted">{about}</p>}
        </div>
        {actions && <div className="row no-print">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

/** A sheet of paper; with `felt`, the cloth that cards, tokens and tracks lie on. */
export function Panel({
  title,
  actions,
  felt,
  className,
  children,
}: Partial<Titled> & { readonly felt?: boolean; readonly className?: string }): ReactNode {
  return (
    <section className={clsx("panel", felt && "felt", className)}>
      {(title || actions) && (
        <div className="row spread">
          {title && <h2>{title}</h2>}
          {actions && <div className="row no-print">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}

/** Says what to do next where there is nothing to show. */
export function Empty({ icon: Icon, title, actions, children }: Titled & { readonly icon?: LucideIcon }): ReactNode {
  return (
    <div className="empty">
      {Icon && <Icon size={40} strokeWidth={1.4} aria-hidden />}
      <h2>{title}</h2>
      {children && <p className="muted">{children}</p>}
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}

interface Toned {
  readonly tone?: Tone;
  readonly children: ReactNode;
}

export function Badge({ tone = "plain", title, children }: Toned & { readonly title?: string }): ReactNode {
  return (
    <span className={`badge ${tone}`} title={title}>
      {children}
    </span>
  );
}

export function Notice({ tone = "info", children }: Toned): ReactNode {
  return (
    <div className={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      {children}
    </div>
  );
}

/** A number under its name, such as Parry 6. */
export function Stat({ label, children }: { readonly label: string; readonly children: ReactNode }): ReactNode {
  return (
    <span className="stat">
      <span className="eyebrow">{label}</span> <span className="figure-number">{children}</span>
    </span>
  );
}

/** What is rarely wanted, folded away. */
export function Fold({ title, open, children }: Omit<Titled, "actions"> & { readonly open?: boolean }): ReactNode {
  return (
    <details className="fold" open={open}>
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}
