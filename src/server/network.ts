import type { IncomingHttpHeaders, Server } from "node:http";
import { createServer, isIP, type Server as Listener, type Socket } from "node:net";
import { hostname, networkInterfaces } from "node:os";
import { refuse } from "../chance/refusal.ts";

const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun|tailscale|wg|zt)/;

/** This machine's IPv4 addresses, with the likeliest to be the home network first. */
export function lanAddresses(): string[] {
  return Object.entries(networkInterfaces())
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
        .map(({ address }) => ({
          address,
          rank: Number(VIRTUAL.test(name)) * 2 + Number(!address.startsWith("192.168.")),
        })),
    )
    .sort((one, other) => one.rank - other.rank)
    .map(({ address }) => address);
}

/**
 * Whether a request is addressed to the table by a name of its own, from one of its own pages. Any other name may be
 * another site's, pointed at this machine; an address in numbers cannot be.
 */
export function isOurs({ host, origin }: IncomingHttpHeaders, publicUrl: URL | undefined): boolean {
  const asked = host && URL.canParse(`http://${host}`) ? new URL(`http://${host}`) : undefined;
  if (!asked) return false;
  const machine = hostname().toLowerCase();
  const names = ["localhost", machine, `${machine}.local`, publicUrl?.hostname];
  if (!isIP(asked.hostname.replace(/^\[|\]$/g, "")) && !names.includes(asked.hostname)) return false;
  return origin === undefined || origin === asked.origin || origin === publicUrl?.origin;
}

/** The table's doors on the local network, which open and close while it runs. */
export class Lan {
  readonly #server: Server;
  readonly #addresses: () => readonly string[];
  readonly #listeners = new Map<string, Listener>();
  readonly #sockets = new Set<Socket>();

  constructor(server: Server, addresses: () => readonly string[] = lanAddresses) {
    this.#server = server;
    this.#addresses = addresses;
  }

  get addresses(): string[] {
    return this.#addresses().filter((address) => this.#listeners.has(address));
  }

  async open(port: number): Promise<void> {
    const failures: string[] = [];
    for (const address of this.#addresses().filter((each) => !this.#listeners.has(each))) {
      const listener = createServer({ noDelay: true }, (socket) => {
        this.#sockets.add(socket.once("close", () => this.#sockets.delete(socket)));
        this.#server.emit("connection", socket);
      });
      await new Promise<unknown>((done) => {
        listener.on("error", ({ code }: NodeJS.ErrnoException) => done(failures.push(`${address} gave ${code}`)));
        listener.listen(port, address, () => done(this.#listeners.set(address, listener)));
      });
    }
    if (this.addresses.length > 0) return;
    refuse(
      failures.length > 0
        ? `Cannot listen on port ${port} of the network (${failures.join(", ")}). Start the table with another --port.`
        : "This computer is not on a network. Join the same Wi-Fi as the phones, and invite again.",
    );
  }

  close(): void {
    for (const listener of this.#listeners.values()) listener.close();
    for (const socket of this.#sockets) socket.destroy();
    this.#listeners.clear();
  }
}
