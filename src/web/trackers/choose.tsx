import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Menu, type MenuItem } from "../kit/index.ts";

/** A button that opens a list of choices, shown only if there are any. */
export function Choose({
  label,
  icon,
  items,
}: {
  label: string;
  icon?: LucideIcon;
  items: readonly (MenuItem | false | undefined)[];
}): ReactNode {
  return items.some(Boolean) && <Menu label={label} showLabel icon={icon} items={items} />;
}
