import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

export interface ButtonProps extends ComponentProps<"button"> {
  readonly variant?: "primary" | "quiet" | "danger";
  readonly size?: "small" | "large";
  readonly icon?: LucideIcon;
  /** The key that does the same, shown on the button. `useShortcut` binds it. */
  readonly keys?: string;
}

export function Button({ variant, size, icon: Icon, keys, className, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={clsx("button", variant, size, className)} {...rest}>
      {Icon && <Icon size={size === "small" ? 15 : 17} aria-hidden />}
      {children}
      {keys && (
        <span aria-hidden>
          <kbd>{keys}</kbd>
        </span>
      )}
    </button>
  );
}

export function IconButton({
  label,
  className,
  ...rest
}: ButtonProps & { readonly icon: LucideIcon; readonly label: string }): ReactNode {
  return <Button variant="quiet" aria-label={label} title={label} className={clsx("icon-only", className)} {...rest} />;
}

/** An on/off option that takes one tap and little room. */
export function Chip({
  on,
  onChange,
  ...rest
}: Omit<ButtonProps, "onChange"> & { readonly on: boolean; onChange(on: boolean): void }): ReactNode {
  return <Button size="small" aria-pressed={on} onClick={() => onChange(!on)} {...rest} />;
}
