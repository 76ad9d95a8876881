import { Pencil } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { useTable } from "../connection/index.ts";
import { Button, useShortcut } from "../kit/index.ts";

const Correction = lazy(() => import("./correction.tsx"));

/** Shown to the GM for as long as an action can be corrected. */
export function CorrectButton({ action }: { readonly action: string | undefined }): ReactNode {
  const all = useTable("correctable")?.filter(({ modifiers, rolls }) => modifiers || rolls.length > 0);
  const target = all?.find((each) => each.action === action);
  const [open, setOpen] = useState(false);
  useShortcut("C", "Correct the latest action", () => setOpen(true), target !== undefined && target === all?.at(-1));
  if (!target) return null;
  return (
    <>
      <Button size="small" variant="quiet" icon={Pencil} onClick={() => setOpen(true)}>
        Correct
      </Button>
      <Suspense>{open && <Correction target={target} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
