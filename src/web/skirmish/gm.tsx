import "./skirmish.css";
import { ClipboardList, Coins, Download, Plus, Printer, Sheet, Upload, UserPlus, Users } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { plural } from "../../chance/story.ts";
import { isFit, isWildCard, membersOf, serves } from "../../systems/skirmish/muster.ts";
import { Button, download, Empty, Menu, Page, Tabs } from "../kit/index.ts";
import { BattlePanel } from "./battle.tsx";
import { Credits } from "./credits.tsx";
import { SoldierDialog, StoresDialog, UnitDialog } from "./dialogs/edit.tsx";
import { ImportDialog } from "./dialogs/import.tsx";
import { send, useForce, type WithForce } from "./game.ts";
import { PrintedRoster } from "./printed.tsx";
import { ReadyPanel } from "./ready.tsx";
import { Reports } from "./report.tsx";
import { Sequence } from "./sequence.tsx";
import { UnitCard } from "./unit.tsx";

const Forecast = lazy(() => import("./forecast.tsx"));
const AddDialog = lazy(() => import("./dialogs/add.tsx"));
const SheetDialog = lazy(() => import("./dialogs/sheet.tsx"));

type Open = {
  readonly dialog: "add-unit" | "add-wild-card" | "import" | "stores" | "unit" | "soldier" | "sheet";
  readonly id?: string;
};

function Dialogs({
  force,
  open: { dialog, id },
  onClose,
}: WithForce & { readonly open: Open; onClose(): void }): ReactNode {
  const unit = force.units.find((each) => each.id === id || each.soldiers.some((soldier) => soldier.id === id));
  const soldier = unit?.soldiers.find((each) => each.id === id);
  if (dialog === "import") return <ImportDialog force={force} onClose={onClose} />;
  if (dialog === "stores") return <StoresDialog force={force} onClose={onClose} />;
  if (dialog.startsWith("add"))
    return <AddDialog force={force} wildCard={dialog === "add-wild-card"} onClose={onClose} />;
  if (!unit) return null;
  if (dialog === "sheet") return <SheetDialog force={force} unit={unit} onClose={onClose} />;
  return soldier ? (
    <SoldierDialog force={force} unit={unit} soldier={soldier} onClose={onClose} />
  ) : (
    <UnitDialog force={force} unit={unit} onClose={onClose} />
  );
}

async function exportRoster({ force }: WithForce): Promise<void> {
  const { writeRoster } = await import("../../systems/skirmish/csv/write.ts");
  // Without a byte order mark, Excel misreads any name that is not plain English.
  download("roster.csv", `\uFEFF${writeRoster(force)}`, "text/csv");
}

async function startWithExample(): Promise<void> {
  const { default: csv } = await import("../../../examples/skirmish/platoon.csv?raw");
  await send("importRoster", { csv });
}

function Now({ force }: WithForce): ReactNode {
  if (!force.step) return <ReadyPanel force={force} />;
  return force.step === "battle" ? (
    <BattlePanel key={String(force.battle?.onTable)} force={force} />
  ) : (
    <Sequence force={force} step={force.step} />
  );
}

export default function Skirmish(): ReactNode {
  const force = useForce();
  const [tab, setTab] = useState<"roster" | "reports" | "forecast">("roster");
  const [open, setOpen] = useState<Open>();
  if (!force) return null;
  const show = (dialog: Open["dialog"], id?: string) => () => setOpen({ dialog, id });
  const empty = force.units.length === 0;
  const unsettled = force.step !== undefined;
  const actions = (
    <>
      <Menu
        label="Add"
        showLabel
        icon={Plus}
        items={[
          { label: "A unit of Extras", icon: Users, onSelect: show("add-unit") },
          { label: "A leader or Wild Card", icon: UserPlus, onSelect: show("add-wild-card") },
        ]}
      />
      <Menu
        label="Spreadsheet"
        showLabel
        icon={Sheet}
        items={[
          { label: "Import CSV", icon: Upload, disabled: unsettled, onSelect: show("import") },
          {
            label: "Export CSV",
            icon: Download,
            disabled: empty || unsettled,
            onSelect: () => void exportRoster({ force }),
          },
        ]}
      />
      <Button icon={Printer} disabled={empty} onClick={() => print()}>
        Print
      </Button>
      <Menu label="More" items={[{ label: "Name and credits", icon: Coins, onSelect: show("stores") }]} />
    </>
  );
  const about = `${membersOf(force, serves).length} serving, ${membersOf(force, isFit).length} fit, ${plural(force.games, "game")}`;
  return (
    <Page title={empty ? "Skirmish campaign" : force.name} about={!empty && about} actions={actions}>
      {empty && !force.step ? (
        <Empty
          icon={ClipboardList}
          title="Muster a force"
          actions={
            <>
              <Button variant="primary" onClick={show("add-unit")}>
                Add a unit
              </Button>
              <Button onClick={show("import")}>Import a roster</Button>
              <Button onClick={startWithExample}>Start with an example platoon</Button>
            </>
          }
        >
          Keep leaders, Wild Cards and named Extras from one battle to the next, with their wounds, experience and
          supplies.
        </Empty>
      ) : (
        <div className="skirmish">
          <Tabs label="Campaign" options={["roster", "reports", "forecast"] as const} value={tab} onChange={setTab}>
            {tab === "roster" && (
              <>
                <div className="stack no-print">
                  <Now force={force} />
                  <Credits force={force} canSpend />
                  {[true, false].map((wildCards) => (
                    <div key={String(wildCards)} className="grid skirmish-units">
                      {force.units
                        .filter((unit) => isWildCard(unit) === wildCards)
                        .map((unit) => (
                          <UnitCard
                            key={unit.id}
                            force={force}
                            unit={unit}
                            onEdit={(dialog, id) => setOpen({ dialog, id })}
                          />
                        ))}
                    </div>
                  ))}
                </div>
                <PrintedRoster force={force} />
              </>
            )}
            {tab === "reports" && <Reports force={force} />}
            <Suspense>{tab === "forecast" && <Forecast force={force} />}</Suspense>
          </Tabs>
        </div>
      )}
      <Suspense>{open && <Dialogs force={force} open={open} onClose={() => setOpen(undefined)} />}</Suspense>
    </Page>
  );
}
