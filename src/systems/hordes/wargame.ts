import type { z } from "zod";
import { playing, type Source } from "../../chance/chance.ts";
import { type Choices, usualChoices } from "../../chance/choices.ts";
import { generatorFor, randomSource } from "../../chance/generator.ts";
import { refuse, suggestion } from "../../chance/refusal.ts";
import { Script } from "../../chance/script.ts";
import { lineText, Story } from "../../chance/story.ts";
import { type Command, type Game, GM, type Sitting } from "../../rulebook/game.ts";
import { checked } from "../../rulebook/input.ts";
import { type Rules, usualRules } from "../../rulebook/rules.ts";
import type { Figure } from "../swade/figure.ts";
import { type Sheet, sheetSchema } from "../swade/sheet.ts";
import { figureOf } from "../swade/table/pieces.ts";
import { addFigures } from "../swade/table/roster.ts";
import { emptyTable, type SwadeState } from "../swade/table/state.ts";
import type { Side } from "./stands/terms.ts";
import { battleOf } from "./table/field.ts";
import { hordesGame } from "./table/game.ts";
import type { Battle, HordesState } from "./table/state.ts";

type Commands = typeof hordesGame.commands;
type Input<Name extends keyof Commands> = z.input<Commands[Name]["input"]>;

export interface WargameOptions {
  readonly seed?: number;
  readonly rules?: Rules;
  /** Who Soaks and rerolls. Usually every Wound is Soaked, and nothing is rerolled. */
  readonly choices?: Choices;
}

/** A battle without a server: the table's own commands, on a state in memory. */
export class Wargame {
  /** Plain JSON. A command that is refused leaves it as it was. */
  state: { hordes: HordesState; swade: SwadeState; ids: number } = {
    hordes: hordesGame.start(),
    swade: emptyTable(),
    ids: 0,
  };
  readonly log: string[] = [];
  readonly rules: Rules;
  readonly #choices: Choices;
  readonly #source: Source;

  constructor(setup: Input<"start">, { seed, rules = usualRules, choices = usualChoices }: WargameOptions = {}) {
    this.rules = rules;
    this.#choices = choices;
    this.#source = randomSource(generatorFor(seed));
    this.do("start", setup);
  }

  get battle(): Battle {
    return battleOf(this.state.hordes);
  }

  /** The id of an army's stand. */
  stand(side: Side, name: string): string {
    const own = this.battle.stands.filter((stand) => stand.side === side);
    const names = own.map((stand) => stand.name);
    return own[names.indexOf(name)]?.id ?? refuse(`That army has no stand "${name}". ${suggestion(name, names)}`);
  }

  /** A hero's sheet and state. */
  hero(id: string): Figure {
    return figureOf(this.state.swade, this.rules, id);
  }

  /** Brings a character into the battle, and gives their id. */
  addHero(sheet: Sheet, place: Omit<Input<"place">, "who">): string {
    let who = "";
    this.#play((table, swade) => {
      for (const piece of addFigures(table, swade, checked(sheetSchema, sheet), { hero: true })) who = piece.id;
      table.start("place", { ...place, who });
    });
    return who;
  }

  /** Gives a command and makes the rolls that it calls for. `dice` are the faces of real dice, in order. */
  do<Name extends keyof Commands>(name: Name, input: Input<Name>, dice?: readonly number[]): string[] {
    return this.#play((table) => table.start(name, input), dice);
  }

  #play(open: (table: Sitting, swade: SwadeState) => void, dice?: readonly number[]): string[] {
    const [state, story, script] = [structuredClone(this.state), new Story(), new Script({ dice }, this.#source)];
    const started: [string, unknown][] = [];
    const table: Sitting = {
      chance: playing(script),
      choices: this.#choices,
      story,
      rules: this.rules,
      actor: GM,
      stateOf: <State>({ id }: Game<State, unknown>) => state[id as "swade"] as State,
      newId: () => `id-${++state.ids}`,
      start: (name, input) => started.push([name, input]),
    };
    open(table, state.swade);
    for (const [name, input] of started) {
      const commands: Readonly<Record<string, Command<HordesState>>> = hordesGame.commands;
      const command =
        (Object.hasOwn(commands, name) && commands[name]) ||
        refuse(`There is no command "${name}". ${suggestion(name, Object.keys(commands))}`);
      command.run(table, state.hordes, checked(command.input, input));
    }
    script.finish();
    this.state = state;
    const lines = story.lines.map(lineText);
    this.log.push(...lines);
    return lines;
  }
}
