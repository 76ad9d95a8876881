import type { Code } from "./abilities.ts";

export interface Contact {
  readonly kind: "ally" | "enemy";
  readonly powerful: boolean;
}

const ally: Contact = { kind: "ally", powerful: false };
const enemy: Contact = { kind: "enemy", powerful: false };

/** House rule 1: whom a hero starts with, by Presence code. A powerful one comes first of its kind. */
export const CONTACTS: Readonly<Record<Code, readonly Contact[]>> = {
  A: [{ ...ally, powerful: true }, ally, enemy],
  B: [ally, ally, enemy],
  C: [ally, enemy],
  D: [ally, enemy, enemy],
  X: [ally, { ...enemy, powerful: true }, enemy],
};

export const contactsOf = (code: Code, kind: Contact["kind"]): Contact[] =>
  CONTACTS[code].filter((contact) => contact.kind === kind);

export const contactName = ({ kind, powerful }: Contact): string => (powerful ? `powerful ${kind}` : kind);
