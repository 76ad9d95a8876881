import { Ellipsis, type LucideIcon } from "lucide-react";
import { type ReactNode, useId, useRef, useState } from "react";
import { Button, type ButtonProps, IconButton } from "./button.tsx";
import { rove } from "./roving.ts";

export interface MenuItem {
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly danger?: boolean;
  readonly disabled?: boolean;
  onSelect(): void;
}

interface MenuProps extends Pick<ButtonProps, "icon" | "size" | "variant"> {
  readonly label: string;
  /** The button shows its label, and not only its icon. */
  readonly showLabel?: boolean;
  /** What the button shows instead. */
  readonly face?: ReactNode;
  readonly items: readonly (MenuItem | false | undefined)[];
}

const MARGIN = 8;

function placeBeside(menu: HTMLElement, anchor: DOMRect): void {
  const [below, above] = [innerHeight - anchor.bottom, anchor.top];
  const upward = menu.offsetHeight + MARGIN > below && above > below;
  const left = Math.max(MARGIN, Math.min(anchor.left, innerWidth - menu.offsetWidth - MARGIN));
  menu.style.inset = upward
    ? `auto auto ${innerHeight - anchor.top + 4}px ${left}px`
    : `${anchor.bottom + 4}px auto auto ${left}px`;
  menu.style.maxHeight = `${(upward ? above : below) - 2 * MARGIN}px`;
}

export function Menu({ label, showLabel, face, items, icon, ...look }: MenuProps): ReactNode {
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState(false);
  const wiring = { ref: opener, popoverTarget: id, "aria-haspopup": "menu", ...look } as const;
  return (
    <>
      {showLabel || face ? (
        <Button icon={icon} title={face ? label : undefined} aria-label={label} {...wiring}>
          {face ?? label}
        </Button>
      ) : (
        <IconButton icon={icon ?? Ellipsis} label={label} {...wiring} />
      )}
      <div
        id={id}
        popover="auto"
        role="menu"
        aria-label={label}
        className="menu"
        onKeyDown={rove}
        onBeforeToggle={({ currentTarget: menu, newState }) => {
          setOpen(newState === "open");
          if (newState !== "open") return;
          requestAnimationFrame(() => {
            if (opener.current) placeBeside(menu, opener.current.getBoundingClientRect());
            menu.querySelector<HTMLElement>("button:enabled")?.focus();
          });
        }}
      >
        {open &&
          items.map(
            (item) =>
              item && (
                <Button
                  key={item.label}
                  role="menuitem"
                  variant="quiet"
                  className={item.danger ? "danger" : undefined}
                  icon={item.icon}
                  disabled={item.disabled}
                  onClick={({ currentTarget }) => {
                    currentTarget.parentElement?.hidePopover();
                    item.onSelect();
                  }}
                >
                  {item.label}
                </Button>
              ),
          )}
      </div>
    </>
  );
}
