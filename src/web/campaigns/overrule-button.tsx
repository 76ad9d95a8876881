import { Gavel } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { IconButton } from "../kit/index.ts";

const Overrule = lazy(() => import("./overrule.tsx"));

export function OverruleButton(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Gavel} label="Overrule a value" onClick={() => setOpen(true)} />
      <Suspense>{open && <Overrule onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
