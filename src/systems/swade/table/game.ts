import { game } from "../../../rulebook/game.ts";
import { spareCard } from "../features/tactician.ts";
import { perish } from "../powers/perish.ts";
import { casting, magic } from "../powers/queries.ts";
import { act } from "./act.ts";
import { bennies, spend } from "./bennies.ts";
import { hold, interrupt, redraw } from "./hold.ts";
import { advance, endNight, startNight } from "./night.ts";
import { arrange, condition, prefer, set } from "./overrule.ts";
import { gamble, mount } from "./pastimes.ts";
import { actions, odds } from "./queries.ts";
import { rollOdds } from "./roll-odds.ts";
import { ask, damage, roll } from "./rolls.ts";
import { add, addExtra, addHero, remove, replaceSheet } from "./roster.ts";
import { deal, endFight, next, recover, startFight } from "./rounds.ts";
import { setOut } from "./set-out.ts";
import { emptyTable, tableSchema } from "./state.ts";
import { wait } from "./time.ts";
import { presences, viewOf } from "./view.ts";

export const swadeGame = game({
  id: "swade",
  state: tableSchema,
  start: emptyTable,
  figures: presences,
  view: viewOf,
  queries: { actions, odds, rollOdds, casting, magic },
  commands: {
    damage,
    add,
    addExtra,
    addHero,
    remove,
    replaceSheet,
    arrange,
    set,
    condition,
    prefer,
    setOut,
    startFight,
    endFight,
    deal,
    next,
    recover,
    hold,
    interrupt,
    redraw,
    act,
    perish,
    spareCard,
    roll,
    ask,
    bennies,
    spend,
    startNight,
    endNight,
    advance,
    wait,
    gamble,
    mount,
  },
});
