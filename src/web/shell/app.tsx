import "./shell.css";
import { lazy, type ReactNode, useEffect } from "react";
import { dismissRefusal, useRefusal, useStatus, useView } from "../connection/index.ts";
import { Toasts, toast } from "../kit/toast.tsx";
import { Guarded } from "./guarded.tsx";
import { Logo } from "./logo.tsx";
import { useTheme } from "./theme.tsx";

const Join = lazy(() => import("../join/join.tsx"));

const LAYOUTS = {
  gm: lazy(() => import("./gm-layout.tsx")),
  player: lazy(() => import("./phone-layout.tsx")),
  tv: lazy(() => import("./tv-layout.tsx")),
  guest: Join,
  stranger: Join,
};

export function App(): ReactNode {
  const role = useView("role");
  const offline = useStatus() === "offline";
  const refusal = useRefusal();
  useTheme();
  useEffect(() => {
    if (!refusal) return;
    toast(refusal.text, "bad");
    dismissRefusal();
  }, [refusal]);

  const Layout = role && LAYOUTS[role];
  return (
    <>
      {Layout ? (
        <Guarded>
          <Layout />
        </Guarded>
      ) : (
        <main className="empty splash">
          <Logo />
          <h1>Wild Die</h1>
          <p className="muted">
            {offline ? "The table cannot be reached. Check that it is running; this page keeps trying." : "Shuffling…"}
          </p>
        </main>
      )}
      {role && offline && (
        <p role="status" className="offline">
          Reconnecting to the table… What you do now is sent when it is back.
        </p>
      )}
      <Toasts />
    </>
  );
}
