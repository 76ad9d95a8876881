import { Copy, Download, History, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { gmFetch, showRefusal, UNREACHABLE } from "../connection/client.ts";
import { type CampaignCard, say, useView } from "../connection/index.ts";
import { Badge, Button, Dialog, download, Menu, Notice, Panel, TextField, toast } from "../kit/index.ts";
import { Backups } from "./backups.tsx";
import { goTo, SYSTEM_NAMES, when } from "./opening.ts";

async function exportFile({ id, name }: CampaignCard): Promise<void> {
  try {
    const response = await gmFetch(`campaigns/${encodeURIComponent(id)}`);
    if (response.ok) download(`${name}.wilddie`, await response.blob(), "application/octet-stream");
    else showRefusal(await response.json());
  } catch {
    showRefusal(UNREACHABLE);
  }
}

async function remove({ id, name }: CampaignCard): Promise<void> {
  if (!(await say({ type: "delete-campaign", campaign: id })).ok) return;
  toast(`${name} is deleted.`, "info", { label: "Undo", run: () => say({ type: "undelete-campaign", campaign: id }) });
}

function Rename({ card, onClose }: { readonly card: CampaignCard; onClose(): void }): ReactNode {
  const [name, setName] = useState(card.name);
  return (
    <Dialog title="Rename the campaign" onClose={onClose}>
      <form
        className="row bottom"
        onSubmit={async (event) => {
          event.preventDefault();
          if ((await say({ type: "rename-campaign", campaign: card.id, name })).ok) onClose();
        }}
      >
        <TextField label="New name" className="grow" required maxLength={80} value={name} onChange={setName} />
        <Button type="submit" variant="primary">
          Rename
        </Button>
      </form>
    </Dialog>
  );
}

export function Card({ card }: { readonly card: CampaignCard }): ReactNode {
  const { id, name, system, playedAt, problem } = card;
  const isOpen = useView("campaign")?.id === id;
  const [dialog, setDialog] = useState<"rename" | "backups">();
  const close = (): void => setDialog(undefined);
  const items = [
    { label: "Rename", icon: Pencil, onSelect: () => setDialog("rename") },
    { label: "Duplicate", icon: Copy, onSelect: () => say({ type: "duplicate-campaign", campaign: id }) },
    { label: "Export", icon: Download, onSelect: () => exportFile(card) },
    { label: "Backups", icon: History, onSelect: () => setDialog("backups") },
    { label: "Delete", icon: Trash2, danger: true, onSelect: () => remove(card) },
  ];
  return (
    <Panel
      title={name}
      className="campaigns-card"
      actions={!problem && <Menu label={`More for ${name}`} items={items} />}
    >
      {problem ? (
        <Notice tone="bad">{problem}</Notice>
      ) : (
        <p className="muted small">
          {SYSTEM_NAMES[system] ?? system} · {isOpen ? <Badge tone="good">On the table</Badge> : when(playedAt)}
        </p>
      )}
      <div className="row">
        {problem && (
          <Button icon={History} onClick={() => setDialog("backups")}>
            Backups
          </Button>
        )}
        <Button onClick={() => goTo({ type: "open-campaign", campaign: id })}>
          {problem ? "Try again" : isOpen ? "Carry on" : "Open"}
        </Button>
      </div>
      {dialog === "rename" && <Rename card={card} onClose={close} />}
      {dialog === "backups" && <Backups card={card} onClose={close} />}
    </Panel>
  );
}
