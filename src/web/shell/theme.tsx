import { type ReactNode, useLayoutEffect } from "react";
import { preference, Segmented, useStore } from "../kit/index.ts";
import { useMedia } from "./use-media.ts";

const THEMES = ["auto", "light", "dark"] as const;
const theme = preference<(typeof THEMES)[number]>("theme", "auto");

export function useTheme(): void {
  const chosen = useStore(theme);
  const usual = useMedia("(prefers-color-scheme: dark)") ? "dark" : "light";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen === "auto" ? usual : chosen;
  }, [chosen, usual]);
}

export function ThemeChoice(): ReactNode {
  return <Segmented label="Theme" options={THEMES} value={useStore(theme)} onChange={theme.set} />;
}
