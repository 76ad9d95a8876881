import { refuse } from "../../chance/refusal.ts";
import { type Named, plural, type Tone, verdict } from "../../chance/story.ts";
import { isWildCard, type Member, titled } from "./muster.ts";
import type { Credit, Desk, Force, Report, Unit } from "./state.ts";
import { STEP_NAMES, STEPS, type Step } from "./terms.ts";

export const CREDIT_NAMES = { replacements: "replacement credit", ammo: "ammunition credit" } as const;

/** A soldier, a Wild Card or a unit as the log names it. */
export function named(who: Member | Unit): Named {
  const soldier = "soldier" in who ? who.soldier : isWildCard(who) ? who.soldiers[0] : undefined;
  return soldier ? { id: soldier.id, name: titled(soldier) } : { id: (who as Unit).id, name: (who as Unit).name };
}

/** Tells the table what has become of someone, and writes it in the after-action report. */
export function note({ story }: Desk, force: Force, step: Step, who: Member | Unit, text: string, tone?: Tone): void {
  if (!story) return;
  const { id, name } = named(who);
  // The first clause is the news, and the rest explains it.
  const [news = text] = text.split(/[,:] /);
  story.tell({ id, name }, tone ? [verdict(news, tone), text.slice(news.length)] : text);
  const where = "soldier" in who && !isWildCard(who.unit) ? ` (${who.unit.name})` : "";
  force.reports.at(-1)?.notes.push({ step, text: `${name}${where} ${text}` });
}

export function earn(force: Force, credit: Credit, amount: number): void {
  force.credits[credit] += amount;
  const report = force.reports.at(-1);
  if (report) report.earned[credit] += amount;
}

/** `what` ends the sentence "… costs 3 credits". */
export function pay(force: Force, credit: Credit, amount: number, what: string): void {
  const held = force.credits[credit];
  if (amount > held) refuse(`${what} costs ${plural(amount, CREDIT_NAMES[credit])}, and the force has ${held}.`);
  force.credits[credit] -= amount;
  const report = force.reports.at(-1);
  if (report) report.spent[credit] += amount;
}

const RESULTS = { undecided: "being played", won: "won", lost: "lost", rested: "sat out" };

export interface WrittenReport {
  readonly title: string;
  readonly summary: string;
  readonly sections: readonly { readonly title: string; readonly lines: readonly string[] }[];
}

/** An after-action report in words, for a page or a terminal. */
export function writeReport({ number, name, result, sent, fit, earned, spent, notes }: Report): WrittenReport {
  const usual = `Game ${number}`;
  const credits = (["replacements", "ammo"] as const).flatMap((credit) =>
    earned[credit] + spent[credit] > 0
      ? `${plural(earned[credit], CREDIT_NAMES[credit])} gained, and ${spent[credit]} spent`
      : [],
  );
  return {
    title: name === usual ? name : `${usual}: ${name}`,
    summary: `The game ${result === "undecided" ? "is" : "was"} ${RESULTS[result]}, with ${sent} of ${plural(fit, "fit soldier")} in action.`,
    sections: [
      ...STEPS.map((step) => ({
        title: STEP_NAMES[step] as string,
        lines: notes.flatMap((each) => (each.step === step ? each.text : [])),
      })),
      { title: "Credits", lines: credits },
    ].filter(({ lines }) => lines.length > 0),
  };
}
