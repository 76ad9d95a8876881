import { z } from "zod";
import { Refusal } from "../../chance/refusal.ts";
import { importCharacters } from "../../import/index.ts";
import { nameKey } from "../../rulebook/condition.ts";
import { type DataFile, readDataFile } from "../../rulebook/document.ts";
import { checked, type Path } from "../../rulebook/input.ts";
import { type Rules, usualRules } from "../../rulebook/rules.ts";
import { type Sheet, sheetSchema } from "../../systems/swade/sheet.ts";
import { starterNamed } from "../../systems/swade/starters/index.ts";
import { type Encounter, encounterSchema, encounterShape, type Member, placing, withinLimits } from "./encounter.ts";

const SOURCES = ["file", "statblock", "starter", "sheet"] as const;

const writtenMember = z
  .strictObject({
    file: z.string().min(1).optional(),
    statblock: z.string().optional(),
    starter: z.string().optional(),
    sheet: sheetSchema.optional(),
    ...placing,
  })
  .refine((member) => SOURCES.filter((source) => member[source] !== undefined).length === 1, {
    error: "say who this is with exactly one of file, statblock, starter and sheet.",
  });

const writtenSchema = encounterShape(writtenMember).superRefine(withinLimits);

type Written = z.output<typeof writtenSchema>;
type WrittenMember = z.output<typeof writtenMember>;

export interface EncounterOptions {
  /** What to call the file in a refusal. */
  readonly name?: string;
  /** Gives the text of a member's `file`. */
  readonly open?: (file: string) => string | Promise<string>;
  /** Gives the rules that the encounter's own `rules` list asks for, which may hold the numbers of its gear. */
  readonly rulesFor?: (wanted: readonly string[]) => Rules | Promise<Rules>;
}

async function sheetsOf(
  { file, statblock, starter, sheet }: WrittenMember,
  { open }: EncounterOptions,
  rules: Rules,
): Promise<Sheet[]> {
  if (sheet) return [sheet];
  if (starter !== undefined) return [starterNamed(starter)];
  if (file !== undefined && !open)
    throw new Refusal("other files cannot be opened from here. Give a statblock in its place.");
  return importCharacters(statblock ?? (await open?.(file as string)) ?? "", rules).map((each) => each.sheet);
}

/** A file of several characters gives them all, unless `name` picks one. */
async function membersOf(
  written: WrittenMember,
  file: DataFile,
  path: Path,
  options: EncounterOptions,
  rules: Rules,
): Promise<Member[]> {
  const { file: _file, statblock: _statblock, starter: _starter, ...placed } = written;
  const sheets = await sheetsOf(written, options, rules).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return file.refuse({
      path: [...path, SOURCES.find((source) => written[source] !== undefined) as string],
      message: error.message,
    });
  });
  if (sheets.length === 1 || written.name === undefined) return sheets.map((sheet) => ({ ...placed, sheet }));
  const sheet = sheets.find(({ name }) => nameKey(name) === nameKey(written.name as string));
  return sheet
    ? [{ ...placed, sheet }]
    : file.refuse({
        path: [...path, "name"],
        message: `there are ${sheets.length} characters here, and none has this name.`,
      });
}

/** Reads an encounter's YAML or JSON, with every member's sheet. */
export async function readEncounter(text: string, options: EncounterOptions = {}): Promise<Encounter> {
  const file = readDataFile(text, options.name ?? "The encounter");
  const written = file.check(writtenSchema);
  const rules = (await options.rulesFor?.(written.rules)) ?? usualRules;

  const withSheets = async (sides: Written["sides"], path: Path): Promise<Encounter["sides"]> => {
    const read: Encounter["sides"] = [];
    for (const [place, side] of sides.entries()) {
      const members: Member[] = [];
      for (const [index, member] of side.members.entries())
        members.push(...(await membersOf(member, file, [...path, "sides", place, "members", index], options, rules)));
      read.push({ ...side, members });
    }
    return read;
  };
  const encounter: Encounter = { ...written, sides: await withSheets(written.sides, []), later: [] };
  for (const [place, fight] of written.later.entries())
    encounter.later.push({ ...fight, sides: await withSheets(fight.sides, ["later", place]) });
  checked(z.custom<Encounter>().superRefine(withinLimits), encounter);
  return encounter;
}

/** An encounter from an object whose members each have a `sheet`. */
export const makeEncounter = (given: z.input<typeof encounterSchema>): Encounter => checked(encounterSchema, given);
