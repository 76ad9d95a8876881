import ReconnectingSocket from "partysocket/ws";
import { useSyncExternalStore } from "react";
import { withChanges } from "../../table/changes.ts";
import { MESSAGE_BYTES, type Message, type Reply, type Update, type View } from "../../table/protocol.ts";
import { credentials, randomId, takeLink } from "./credentials.ts";

export interface Snapshot {
  readonly status: "connecting" | "online" | "offline";
  /** Absent until the server has first answered. It stays while offline. */
  readonly view?: View;
  /** The last refusal that its sender did not ask to show itself. */
  readonly refusal?: { readonly id: string; readonly text: string };
}

/** The server speaks at least every 10 seconds, so a longer silence is a dead line that has not closed. */
const LONGEST_SILENCE = 25_000;

export const UNREACHABLE: Reply = {
  ok: false,
  error: "The table cannot be reached. Check that it is running, and try again.",
};

let snapshot: Snapshot = { status: "connecting" };
let socket: ReconnectingSocket | undefined;
let heardAt = Date.now();
const listeners = new Set<() => void>();
const unanswered = new Map<string, { readonly text: string; settle(reply: Reply): void }>();

export const current = (): Snapshot => snapshot;

function publish(changes: Partial<Snapshot>): void {
  snapshot = { ...snapshot, ...changes };
  for (const listener of listeners) listener();
}

function hear(update: Update): void {
  heardAt = Date.now();
  if (update.type === "reply") unanswered.get(update.id)?.settle(update);
  else if (update.type === "view") {
    publish({ status: "online", view: update.view });
    for (const { text } of unanswered.values()) socket?.send(text);
  } else if (snapshot.view && update.changes.length > 0) publish({ view: withChanges(snapshot.view, update.changes) });
}

function connect(): ReconnectingSocket {
  takeLink();
  const opened = new ReconnectingSocket(`${location.origin.replace(/^http/, "ws")}/api/socket`, [], {
    minReconnectionDelay: 300,
    maxReconnectionDelay: 3000,
    maxEnqueuedMessages: 0,
  });
  const start = (): void => {
    heardAt = Date.now();
    if (snapshot.view) publish({ status: "offline" });
    opened.reconnect();
  };
  const wake = (): void => {
    if (Date.now() - heardAt > LONGEST_SILENCE) start();
  };
  opened.addEventListener("open", () => opened.send(JSON.stringify(credentials())));
  opened.addEventListener("message", ({ data }) => hear(JSON.parse(data)));
  opened.addEventListener("close", () => publish({ status: "offline" }));
  addEventListener("hashchange", () => takeLink() && start());
  addEventListener("online", start);
  document.addEventListener("visibilitychange", wake);
  setInterval(wake, 5000);
  return opened;
}

function subscribe(listener: () => void): () => void {
  socket ??= connect();
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A part of the snapshot. Parts that have not changed keep their identity, so `pick` must not build anything. */
export function usePart<T>(pick: (snapshot: Snapshot) => T): T {
  return useSyncExternalStore(subscribe, () => pick(snapshot));
}

/** One of the GM's HTTP requests, for what is too large for the socket. */
export function gmFetch(path: string, body?: string | Blob): Promise<Response> {
  const type = typeof body === "string" ? "application/json" : "application/octet-stream";
  const headers = { authorization: `Bearer ${credentials().key}`, "content-type": type };
  return fetch(`/api/${path}`, { method: body === undefined ? "GET" : "POST", headers, body });
}

export function gmPost(path: string, body: string | Blob): Promise<Reply> {
  return gmFetch(path, body)
    .then((response): Promise<Reply> => response.json())
    .catch(() => UNREACHABLE);
}

/** Sends a message, again after each reconnection until it is answered, and leaves a refusal to the caller. */
export function request(message: Message): Promise<Reply> {
  const id = randomId();
  const text = JSON.stringify({ id, campaign: snapshot.view?.campaign?.id, message });
  if (new Blob([text]).size > MESSAGE_BYTES) return gmPost("message", text);
  socket ??= connect();
  if (snapshot.status === "online") socket.send(text);
  return new Promise<Reply>((settle) => unanswered.set(id, { text, settle })).finally(() => unanswered.delete(id));
}

export function showRefusal(reply: Reply): Reply {
  if (!reply.ok) publish({ refusal: { id: randomId(), text: reply.error } });
  return reply;
}

/** As `request`, and a refusal is shown by the shell. It never rejects. */
export const say = (message: Message): Promise<Reply> => request(message).then(showRefusal);

export const dismissRefusal = (): void => publish({ refusal: undefined });
