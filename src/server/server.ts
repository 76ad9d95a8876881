import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import fastify, { type FastifyInstance } from "fastify";
import { randomSource, seeded, unseeded } from "../chance/generator.ts";
import { Refusal, refuse } from "../chance/refusal.ts";
import type { Module } from "../rulebook/module.ts";
import { loadSystems } from "../systems/registry.ts";
import type { Equipment } from "./campaign.ts";
import { Host } from "./host.ts";
import { Hub } from "./hub.ts";
import { newKey } from "./keys.ts";
import { Lan } from "./network.ts";
import { addRoutes } from "./routes.ts";
import { lockFolder } from "./store/lock.ts";
import { Shelf } from "./store/shelf.ts";

const USUAL_PORT = 4648;

export interface ServerOptions {
  readonly data: string;
  /** The folder of the built web app. */
  readonly web: string;
  /** When absent: the last one used, or else any that is free. */
  readonly port?: number;
  readonly lan?: boolean;
  /** Where players reach the table through a proxy, or by a name. */
  readonly publicUrl?: URL;
  readonly seed?: number;
  readonly rules?: readonly Module[];
  readonly newGmLink?: boolean;
  /** The addresses that inviting listens on; this machine's own, when absent. */
  readonly lanAddresses?: () => readonly string[];
}

export interface RunningServer {
  readonly host: Host;
  readonly hub: Hub;
  /** What could not be done at the start. */
  readonly trouble?: string;
  close(): Promise<void>;
}

/** Without a seed, each run of a rule is seeded afresh from the secure source, so no roll foretells another. */
export async function equipmentFor(seed?: number): Promise<Equipment> {
  const generator = seed === undefined ? undefined : seeded(seed);
  return { systems: await loadSystems(), source: () => randomSource(generator ?? unseeded()) };
}

async function listen(app: FastifyInstance, ports: readonly number[]): Promise<number> {
  let cause: string | undefined;
  for (const port of ports) {
    try {
      await app.listen({ host: "127.0.0.1", port });
      return (app.server.address() as AddressInfo).port;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
      cause = code === "EACCES" ? "is not allowed" : "is taken";
    }
  }
  return refuse(`Port ${ports[0]} ${cause}. Give another with --port, or leave it out to have one found.`);
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { web, publicUrl, port } = options;
  const folder = resolve(options.data);
  const toClose: (() => unknown)[] = [lockFolder(folder)];
  const close = async (): Promise<void> => {
    for (const each of toClose.splice(0).reverse()) await each();
  };
  try {
    const equipment = await equipmentFor(options.seed);
    const shelf = await Shelf.open(folder);
    if (options.newGmLink) shelf.remember({ gmKey: newKey() });
    const app = fastify({ forceCloseConnections: true, onProtoPoisoning: "ignore", onConstructorPoisoning: "ignore" });
    const lan = new Lan(app.server, options.lanAddresses);
    const host = new Host({ folder, shelf, lan, publicUrl, equipment, rules: options.rules ?? [] });
    const hub = new Hub(host);
    toClose.push(
      () => host.close(),
      () => app.close(),
      () => lan.close(),
      () => hub.close(),
    );
    await addRoutes(app, { host, hub, web, publicUrl });
    // A phone's seat is remembered by its browser for one port, so the port is kept when it can be.
    host.port = await listen(
      app,
      port === undefined ? [shelf.remembered.port ?? USUAL_PORT, USUAL_PORT + 1, 0] : [port],
    );
    let trouble: string | undefined;
    try {
      if (port === undefined) shelf.remember({ port: host.port });
      if (options.lan) await host.invite(true);
      else if ((shelf.remembered.invitingUntil ?? 0) > Date.now()) await lan.open(host.port);
    } catch (error) {
      // With a full disk or no network, the GM can still look at the table.
      if (!(error instanceof Refusal)) throw error;
      trouble = error.message;
    }
    host.switchRulesOn();
    return { host, hub, trouble, close };
  } catch (error) {
    await close();
    throw error;
  }
}
