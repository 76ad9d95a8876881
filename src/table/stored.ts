import { z } from "zod";
import { settingsSchema } from "./messages.ts";

// These check the shape of what is read back from a file. Each game checks its own state.

const strings = z.array(z.string());
const byKey = z.record(z.string(), z.unknown());
const changes = z.array(z.object({ path: z.array(z.union([z.string(), z.number()])) }));
const telling = {
  lines: z.array(z.array(z.object({ kind: z.string(), text: z.string(), secret: strings.optional() }))),
  cast: byKey,
};
const keyed = z.object({ key: z.string(), question: z.object({ id: z.string(), kind: z.string() }) });
const run = z.object({
  id: z.string(),
  command: z.string(),
  label: z.string(),
  actor: z.object({ id: z.string(), viewer: z.object({ role: z.string() }) }),
  ancestors: strings,
  answers: z.object({ rolls: byKey, cards: byKey, choices: byKey }),
  rolled: z.array(byKey),
  offers: z.array(keyed),
});

export const campaignStateSchema = z.object({
  system: z.string(),
  settings: settingsSchema,
  rules: z.object({ on: strings, modules: z.array(z.object({ id: z.string(), name: z.string() })) }),
  games: byKey,
  pending: z.record(z.string(), run.extend({ ...telling, waiting: keyed })),
  recent: z.record(z.string(), run.extend({ changes })),
});

export const entrySchema = z.object({ id: z.string(), at: z.number(), by: z.string(), ...telling });

export const stepSchema = z.object({ label: z.string(), changes, added: strings, corrected: strings });
