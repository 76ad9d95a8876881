import type { ReactNode } from "react";

export const Logo = (): ReactNode => <img src="/icon.svg" alt="" width={36} height={36} />;
