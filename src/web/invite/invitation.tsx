import { Copy, ExternalLink, RefreshCw, Wifi, WifiOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type HostView, say, useTable } from "../connection/index.ts";
import { Button, Dialog, IconButton, Notice, Segmented, Select, TextField, toast } from "../kit/index.ts";
import { Claims } from "./claims.tsx";
import { Players } from "./players.tsx";
import { Qr } from "./qr.tsx";

const KINDS = {
  join: {
    name: "Players' link",
    how: "Each player scans this and picks a character. No account, nothing to install.",
    renewed: "The old link lets no one else in. Those with seats keep them.",
  },
  tv: {
    name: "TV link",
    how: "This shows only what every player may see, and can change nothing.",
    renewed: "The old TV link no longer works.",
  },
};

interface InvitationProps {
  readonly host: HostView;
  readonly trouble: string | undefined;
  onListen(): void;
  onClose(): void;
}

function Link({ kind, link }: { readonly kind: keyof typeof KINDS; readonly link: string }): ReactNode {
  const { name, how } = KINDS[kind];
  const copy = (): Promise<void> => navigator.clipboard.writeText(link).then(() => toast("The link is copied."));
  return (
    <>
      <Qr text={link} label={`QR code of the ${name}`} />
      <p className="muted small">{how}</p>
      <div className="row bottom">
        <TextField
          label={name}
          hideLabel
          readOnly
          className="grow"
          value={link}
          onChange={() => {}}
          onFocus={({ target }) => target.select()}
        />
        {isSecureContext && <IconButton icon={Copy} label="Copy the link" onClick={copy} />}
      </div>
    </>
  );
}

export default function Invitation({ host, trouble, onListen, onClose }: InvitationProps): ReactNode {
  const [kind, setKind] = useState<keyof typeof KINDS>("join");
  const [address, setAddress] = useState(0);
  const noHeroes = !useTable("figures")?.some(({ claimable }) => claimable);
  const link = (host.links[address] ?? host.links[0])?.[kind];
  const renew = async (): Promise<void> => {
    if ((await say({ type: "renew-link", link: kind })).ok) toast(KINDS[kind].renewed);
  };
  const footer = (
    <>
      {host.lan ? (
        <Button icon={WifiOff} onClick={() => say({ type: "invite", open: false })}>
          Close to the network
        </Button>
      ) : (
        <Button icon={Wifi} onClick={onListen}>
          Open to the network
        </Button>
      )}
      <Button icon={RefreshCw} onClick={renew}>
        Revoke this link
      </Button>
    </>
  );
  return (
    <Dialog title="Invite" onClose={onClose} footer={footer} wide>
      <div className="invite-columns">
        <div className="stack">
          <Segmented
            label="Link for"
            hideLabel
            options={[
              { value: "join", label: "Players" },
              { value: "tv", label: "A TV" },
            ]}
            value={kind}
            onChange={setKind}
          />
          {trouble && <Notice tone="bad">{trouble}</Notice>}
          {link ? (
            <Link kind={kind} link={link} />
          ) : (
            !trouble && <Notice>Only this computer can reach the table.</Notice>
          )}
          {host.links.length > 1 && (
            <Select
              label="Address"
              hint="If phones cannot connect, try another."
              options={host.links.map(({ join }, value) => ({ value, label: new URL(join).host }))}
              value={address}
              onChange={setAddress}
            />
          )}
          {kind === "tv" && (
            <a className="button" href={`/#tv=${host.tvKey}`} target="_blank" rel="noreferrer">
              <ExternalLink size={17} aria-hidden />
              Open it on this computer
            </a>
          )}
        </div>
        <div className="stack">
          <h3>Players</h3>
          {noHeroes && <Notice>There is no hero to claim yet. Add the heroes, and they appear on the phones.</Notice>}
          <Claims seats={host.seats} />
          <Players seats={host.seats} />
        </div>
      </div>
    </Dialog>
  );
}
