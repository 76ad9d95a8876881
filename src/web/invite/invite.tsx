import "./invite.css";
import { QrCode } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { request, useView } from "../connection/index.ts";
import { Badge, Button } from "../kit/index.ts";
import { Claims } from "./claims.tsx";

const Invitation = lazy(() => import("./invitation.tsx"));

/** Opens the table to phones. While its dialog is shut, it also shows those who ask for a seat. */
export function InviteButton(): ReactNode {
  const host = useView("host");
  const [open, setOpen] = useState(false);
  const [trouble, setTrouble] = useState<string>();
  if (!host) return null;
  const here = host.seats.filter(({ seated, online }) => seated && online).length;
  const listen = async (): Promise<void> => {
    const reply = await request({ type: "invite", open: true });
    setTrouble(reply.ok ? undefined : reply.error);
  };
  const invite = async (): Promise<void> => {
    // Asking again finds this computer's address anew. Behind a proxy, the local network is left alone.
    if (host.lan || host.links.length === 0) await listen();
    setOpen(true);
  };
  return (
    <>
      <Button size="small" icon={QrCode} onClick={invite}>
        <span className="invite-word">Invite</span>
        {here > 0 && (
          <Badge tone="good" title="Players who are connected">
            {here}
          </Badge>
        )}
      </Button>
      {open ? (
        <Suspense>
          <Invitation host={host} trouble={trouble} onListen={listen} onClose={() => setOpen(false)} />
        </Suspense>
      ) : (
        <div className="invite-claims stack">
          <Claims seats={host.seats} />
        </div>
      )}
    </>
  );
}
