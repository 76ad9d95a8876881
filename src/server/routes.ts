import type { Readable } from "node:stream";
import compress from "@fastify/compress";
import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import files from "@fastify/static";
import websocket from "@fastify/websocket";
import type { FastifyError, FastifyInstance } from "fastify";
import { Refusal } from "../chance/refusal.ts";
import { FILE_LIMIT } from "../rulebook/file-text.ts";
import { checked } from "../rulebook/input.ts";
import { envelopeSchema } from "../table/messages.ts";
import { MESSAGE_BYTES, type Reply } from "../table/protocol.ts";
import type { Host } from "./host.ts";
import type { Hub } from "./hub.ts";
import { sameKey } from "./keys.ts";
import { isOurs } from "./network.ts";
import { failure } from "./requests.ts";

export interface Site {
  readonly host: Host;
  readonly hub: Hub;
  /** The folder of the built web app. */
  readonly web: string;
  readonly publicUrl: URL | undefined;
}

const refusal = (error: string): Reply => ({ ok: false, error });

/** What is too large for the socket, which only the GM can send or fetch. */
function addGmRoutes(app: FastifyInstance, { host, hub }: Site): void {
  app.addHook("onRequest", async ({ headers }, reply) => {
    if (sameKey(headers.authorization ?? "", `Bearer ${host.shelf.remembered.gmKey}`)) return;
    const tooLarge = "Only the GM can do that. A player's message can be at most 64 kB.";
    return reply.code(403).send(refusal(tooLarge));
  });
  app.addContentTypeParser("application/octet-stream", (_, bytes, done) => done(null, bytes));

  app.post("/api/message", { bodyLimit: FILE_LIMIT }, ({ body }) =>
    hub.handle({ visitor: { role: "gm", id: "gm" }, moreLog: () => {} }, checked(envelopeSchema, body)),
  );

  app.get<{ Params: { id: string } }>("/api/campaigns/:id", async ({ params }, reply) =>
    reply.type("application/gzip").send(await host.inTurn(() => host.campaigns.exported(params.id))),
  );

  app.post("/api/campaigns", async ({ raw }): Promise<Reply> => {
    const result = await host.inTurn(() => host.campaigns.imported(raw as Readable)).finally(() => raw.resume());
    hub.push();
    return { ok: true, result };
  });
}

/** A browser heeds these only on a page or a worker. On each script, style and font they would add a tenth to a phone's load. */
const FOR_PAGES = [
  "content-security-policy",
  "x-dns-prefetch-control",
  "x-download-options",
  "x-frame-options",
  "x-permitted-cross-domain-policies",
  "x-xss-protection",
];

export async function addRoutes(app: FastifyInstance, site: Site): Promise<void> {
  // A whole view shrinks to a fifth. A command's changes are small, and are sent without waiting for that.
  const perMessageDeflate = { threshold: 4096, serverNoContextTakeover: true, clientNoContextTakeover: true };
  await app.register(websocket, {
    options: { maxPayload: MESSAGE_BYTES, perMessageDeflate },
    errorHandler: (_, socket) => socket.terminate(),
  });
  app.addHook("onRequest", async ({ headers }, reply) => {
    if (isOurs(headers, site.publicUrl)) return;
    return reply
      .code(403)
      .type("text/plain")
      .send("The table is not served to this name or site. See wilddie table --url.");
  });
  await app.register(rateLimit, { max: 2000, timeWindow: 10_000 });
  // Phones come over plain HTTP, which the usual policy would upgrade until nothing loads.
  await app.register(helmet, {
    hsts: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        fontSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", "data:", "blob:"],
        // Some browsers do not count a socket to the same host as 'self'.
        connectSrc: ["'self'", "ws:", "wss:"],
      },
    },
  });
  await app.register(compress, { encodings: ["gzip"], globalDecompression: false });
  await app.register(files, {
    root: site.web,
    cacheControl: false,
    suppressWarning: true,
    setHeaders(reply, path) {
      const asset = /[\\/]assets[\\/]([^\\/]+)$/.exec(path)?.[1];
      reply.header("cache-control", asset ? "max-age=31536000, immutable" : "no-cache");
      if (asset && /^(?!worker).*\.(js|css|woff2)$/.test(asset)) for (const name of FOR_PAGES) reply.removeHeader(name);
    },
  });

  app.setErrorHandler((error: FastifyError, _, reply) => {
    if (error.statusCode === 413) return reply.code(413).send(refusal("That is past the limit of 20 MB."));
    if (error.statusCode && error.statusCode < 500) return reply.code(error.statusCode).send(refusal(error.message));
    return reply
      .code(error instanceof Refusal ? 400 : 500)
      .type("application/json")
      .send(failure(error));
  });
  app.setNotFoundHandler(({ method, url }, reply) =>
    method === "GET" && !/^\/(api|assets|index\.html|$)/.test(url)
      ? reply.sendFile("index.html")
      : reply.code(404).send(refusal("There is nothing here.")),
  );

  app.get("/api/socket", { websocket: true }, (socket, { ip }) => site.hub.accept(socket, ip));
  await app.register(async (scope) => addGmRoutes(scope, site));
}
