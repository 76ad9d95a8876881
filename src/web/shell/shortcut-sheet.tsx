import type { ReactNode } from "react";
import { Dialog, Table, useStore } from "../kit/index.ts";
import { shortcuts } from "../kit/shortcuts.ts";

export function ShortcutSheet({ onClose }: { onClose(): void }): ReactNode {
  const inForce = new Map(useStore(shortcuts).map((shortcut) => [shortcut.keys, shortcut]));
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <Table
        label="The keys that work on this screen now"
        rows={[...inForce.values()].sort((one, other) => one.about.localeCompare(other.about))}
        columns={[
          { title: "To do this", cell: ({ about }) => about },
          { title: "Press", cell: ({ keys }) => <kbd>{keys}</kbd> },
        ]}
      />
      <p className="muted small">Tab reaches everything else, the arrows move within a choice, and Esc closes.</p>
    </Dialog>
  );
}
