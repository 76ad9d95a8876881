import type { ReactNode } from "react";
import { useView } from "../connection/index.ts";
import { Panel } from "../kit/index.ts";
import { Logo } from "../shell/logo.tsx";
import { ClaimForm } from "./claim-form.tsx";

/** What someone sees who has no seat yet, or no working link. */
export default function Join(): ReactNode {
  const campaign = useView("campaign");
  return (
    <main className="join stack">
      <div className="empty">
        <Logo />
        <h1>{campaign?.name ?? "This link does not open the table"}</h1>
        {!campaign && (
          <>
            <p className="muted">
              Players: ask the GM to press Invite, and scan the code. If the GM has another campaign open, this page
              will carry on by itself once yours is back.
            </p>
            <p className="muted">GM: open the link that the table printed when it started.</p>
          </>
        )}
      </div>
      {campaign && (
        <Panel>
          <ClaimForm />
        </Panel>
      )}
    </main>
  );
}
