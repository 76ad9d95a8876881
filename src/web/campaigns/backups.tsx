import { type ReactNode, useEffect, useState } from "react";
import { type Backup, type CampaignCard, say } from "../connection/index.ts";
import { Button, Dialog } from "../kit/index.ts";
import { goTo, when } from "./opening.ts";

export function Backups({ card, onClose }: { readonly card: CampaignCard; onClose(): void }): ReactNode {
  const [backups, setBackups] = useState<readonly Backup[]>();
  useEffect(() => {
    void say({ type: "backups", campaign: card.id }).then((reply) => reply.ok && setBackups(reply.result as Backup[]));
  }, [card.id]);
  return (
    <Dialog title={`Backups of ${card.name}`} onClose={onClose}>
      <p className="muted">
        {backups?.length === 0
          ? "There is none yet. One is made every ten minutes of play, and whenever the campaign is opened or closed."
          : "Restoring loses nothing: the campaign as it stands now is kept too."}
      </p>
      <ul className="plain-list stack">
        {backups?.map(({ id, at }) => (
          <li key={id} className="row spread">
            {when(at)}
            <Button
              size="small"
              aria-label={`Restore the backup of ${when(at)}`}
              onClick={() => {
                onClose();
                void goTo({ type: "restore-backup", campaign: card.id, backup: id });
              }}
            >
              Restore
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
