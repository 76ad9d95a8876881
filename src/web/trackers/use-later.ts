import { useEffect, useEffectEvent, useState } from "react";

/** Long enough for the page to be drawn first, and for a held key to repeat. */
const PAUSE = 80;

/** The result of slow work, done after the page is drawn and again whenever the plain JSON in `about` changes. */
export function useLater<T>(about: unknown, work: () => T): T | undefined {
  const key = JSON.stringify(about);
  const [result, setResult] = useState<T>();
  const run = useEffectEvent(() => setResult(work()));
  useEffect(() => {
    const timer = key && setTimeout(run, PAUSE);
    return () => clearTimeout(timer);
  }, [key]);
  return result;
}
