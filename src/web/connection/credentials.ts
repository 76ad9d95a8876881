import type { Hello } from "../../table/messages.ts";

export function randomId(bytes = 12): string {
  return [...crypto.getRandomValues(new Uint8Array(bytes))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Keeps the key of the link that opened this page, and takes it out of the address bar. */
export function takeLink(): boolean {
  const [, kind, key] = /^#(gm|join|tv)=([\w-]+)$/.exec(location.hash) ?? [];
  if (!kind || !key) return false;
  sessionStorage.setItem("key", key);
  localStorage.setItem(`${kind}-key`, key);
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

/** A tab keeps the link that it was opened with, so that the GM can have the TV view open beside their own. */
export function credentials(): Hello {
  const device = localStorage.getItem("device") ?? randomId(24);
  localStorage.setItem("device", device);
  const remembered = ["gm", "join", "tv"].map((kind) => localStorage.getItem(`${kind}-key`));
  return { key: sessionStorage.getItem("key") ?? remembered.find(Boolean) ?? "", device };
}
