import "./campaigns.css";
import type { ReactNode } from "react";
import { gmPost, showRefusal } from "../connection/client.ts";
import { say, useView } from "../connection/index.ts";
import { Button, FileDrop, Fold, Page, toast } from "../kit/index.ts";
import { Card } from "./campaign-card.tsx";
import { Demo, NewCampaign } from "./new-campaign.tsx";
import { when } from "./opening.ts";

async function importFiles(files: readonly File[]): Promise<void> {
  for (const file of files)
    if (showRefusal(await gmPost("campaigns", file)).ok) toast(`${file.name} is imported.`, "good");
}

export default function Campaigns(): ReactNode {
  const all = useView("host")?.campaigns ?? [];
  const [kept, deleted] = [all.filter((card) => !card.deleted), all.filter((card) => card.deleted)];
  const first = all.length === 0;
  return (
    <Page
      title={first ? "Welcome to the table" : "Campaigns"}
      about={first ? "Start a campaign of your own, or look around in the demo." : "Every move is saved as it is made."}
    >
      {kept.length > 0 && (
        <div className="grid campaigns-list">
          {kept.map((card) => (
            <Card key={card.id} card={card} />
          ))}
        </div>
      )}
      <div className="campaigns-start">
        <NewCampaign />
        <Demo />
      </div>
      <FileDrop label="Import a campaign: drop or choose a .wilddie file" multiple onFiles={importFiles} />
      {deleted.length > 0 && (
        <Fold title={`Deleted (${deleted.length})`}>
          {deleted.map(({ id, name, playedAt }) => (
            <div key={id} className="row spread">
              <span>
                {name} <span className="muted small">{when(playedAt)}</span>
              </span>
              <Button
                size="small"
                aria-label={`Bring back ${name}`}
                onClick={() => say({ type: "undelete-campaign", campaign: id })}
              >
                Bring back
              </Button>
            </div>
          ))}
        </Fold>
      )}
    </Page>
  );
}
