import { sum } from "../chance/lists.ts";
import { Refusal, refuse } from "../chance/refusal.ts";
import { plural } from "../chance/story.ts";
import type { Imported } from "../import/index.ts";
import type { Rules } from "../rulebook/rules.ts";
import type { Points } from "../systems/swade/builder/creation.ts";
import { reviewHero } from "../systems/swade/builder/review.ts";
import { advancesOf } from "../systems/swade/derived.ts";
import { notAutomated } from "../systems/swade/features/matching.ts";
import { capital } from "../systems/swade/trait.ts";
import { charactersIn } from "./characters.ts";
import { openEncounter } from "./fight/encounter-file.ts";
import { readText } from "./files.ts";
import { indented } from "./layout.ts";
import { type CommonOptions, loadRules } from "./options.ts";
import { colour, report, safe } from "./output.ts";

interface Checked {
  readonly file: string;
  readonly kind: "hero" | "figure" | "rules" | "encounter";
  readonly name: string;
  readonly valid: boolean;
  readonly summary: string;
  readonly faults: readonly string[];
  readonly cautions: readonly string[];
  readonly points?: Points;
}

const hasKey = (text: string, keys: string): boolean =>
  new RegExp(`(?:^ {0,8}|[{,]\\s{0,40})["']?(?:${keys})["']? ?:`, "im").test(text);

/** Told from a few keys, so that a file too broken to parse still gets the message of its own kind. */
function kindOf(text: string): "encounter" | "rules" | "characters" {
  if (hasKey(text, "members|tactics") && hasKey(text, "members|sides")) return "encounter";
  if (/^sides:/im.test(text)) return "encounter";
  if (hasKey(text, "attributes")) return "characters";
  const ruleKeys =
    hasKey(text, "set|rules|extends|excludes|id|about|\\$schema") || /^\w+: *\r?\n\s{0,40}- +\{? ?name:/m.test(text);
  return ruleKeys ? "rules" : "characters";
}

function unspent({ attributes, skills, edges, powers, hindrances }: Points): string[] {
  const counts = {
    "attribute point": attributes,
    "skill point": skills,
    Edge: edges,
    power: powers,
    "Hindrance point": hindrances,
  };
  const left = Object.entries(counts).flatMap(([what, count]) => (count > 0 ? plural(count, what) : []));
  return left.length > 0 ? [`Left to spend: ${left.join(", ")}.`] : [];
}

function checkCharacter(file: string, { sheet, assumed }: Imported, rules: Rules): Checked {
  const { name, wildCard, rank, ancestry, hindrances } = sheet;
  const unmarked = assumed.some((line) => line.includes("Wild Card"));
  if (!wildCard && !(unmarked && (rank || ancestry || hindrances.length > 0)))
    return {
      file,
      kind: "figure",
      name,
      valid: true,
      summary: "is an Extra, which need not keep to a hero's points",
      faults: [],
      cautions: assumed,
    };
  const { legal, faults, overruled, cautions, points } = reviewHero({ ...sheet, wildCard: true }, rules);
  const hero = `${capital(rank ?? "novice")} hero with ${plural(advancesOf(sheet), "Advance")}`;
  const remarks = [
    ...overruled.map((fault) => `Overruled: ${fault}`),
    ...cautions,
    ...unspent(points),
    ...assumed.filter((line) => !line.includes("Wild Card")),
  ];
  return {
    file,
    kind: "hero",
    name,
    valid: legal,
    summary: `is ${legal ? "a" : "not a"} legal ${hero}`,
    faults,
    cautions: remarks,
    points,
  };
}

async function checkEncounter(file: string, options: CommonOptions): Promise<Checked> {
  const { encounter, rules } = await openEncounter(file, options);
  const members = [encounter, ...encounter.later].flatMap(({ sides }) => sides.flatMap((side) => side.members));
  const cautions = members.flatMap(({ sheet }) => {
    const unknown = notAutomated(sheet, rules).filter(({ why }) => why === "unknown");
    return unknown.length > 0
      ? `${sheet.name} has what the simulator does not know: ${unknown.map(({ name }) => name).join(", ")}.`
      : [];
  });
  const summary = `is a valid encounter: ${plural(encounter.sides.length, "side")}, ${plural(sum(members.map(({ count }) => count)), "figure")}`;
  return {
    file,
    kind: "encounter",
    name: encounter.name ?? file,
    valid: true,
    summary,
    faults: [],
    cautions: [...new Set(cautions)],
  };
}

async function checkRules(file: string, options: CommonOptions): Promise<Checked> {
  // With a folder before it, a file cannot be taken for a module's id.
  const { modules } = await loadRules([...(options.rules ?? []), /[./\\]/.test(file) ? file : `./${file}`]);
  const { name = file, set = {}, rules = [], content = {} } = modules.at(-1) ?? {};
  const counts = [
    plural(Object.keys(set).length, "setting"),
    plural(rules.length, "rule"),
    plural(Object.values(content).flat().length, "entry", "entries"),
  ];
  return {
    file,
    kind: "rules",
    name,
    valid: true,
    summary: `is a valid rule file: ${counts.join(", ")}`,
    faults: [],
    cautions: [],
  };
}

async function checkFile(file: string, options: CommonOptions, rules: Rules): Promise<Checked[]> {
  const text = await readText(file);
  const kind = kindOf(text);
  if (kind === "characters") return charactersIn(text, file, rules).map((read) => checkCharacter(file, read, rules));
  if (file === "-")
    refuse("A rule file or an encounter may name other files, so give its path in place of standard input.");
  return [await (kind === "rules" ? checkRules : checkEncounter)(file, options)];
}

/** Reports on every file, and then refuses if any was at fault. */
export async function check(files: readonly string[], options: CommonOptions): Promise<void> {
  const rules = await loadRules(options.rules);
  const checked: Checked[] = [];
  const unreadable: string[] = [];
  for (const file of files) {
    try {
      for (const result of await checkFile(file, options, rules)) checked.push(result);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      unreadable.push(error.message);
    }
  }
  const faults = [
    ...unreadable,
    ...checked.flatMap(({ file, name, faults }) => faults.map((fault) => `${file}, ${name}: ${fault}`)),
  ];
  if (checked.length > 0)
    report(options, { valid: faults.length === 0, checked }, () =>
      checked.map(({ name, valid, summary, cautions }) => [
        (valid ? colour.green : colour.red)(safe(`${name} ${summary}.`)),
        ...indented(cautions.map(safe)),
      ]),
    );
  if (faults.length > 0) refuse(faults.join("\n"));
}
