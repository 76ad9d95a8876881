import { forgetOdds } from "../src/chance/distribution.ts";
import { times } from "../src/chance/lists.ts";
import { studyMagic } from "../src/lab/magic/study.ts";
import { usualRules } from "../src/rulebook/rules.ts";
import { drainOdds } from "../src/systems/drain/index.ts";
import { edges } from "../src/systems/swade/features/feature.ts";
import { featuresOf } from "../src/systems/swade/features/matching.ts";
import { atTable, button } from "../tests/browser/kit/index.ts";
import { mage, named, spellTable, thug } from "../tests/kit/spell-table.ts";
import { type Figure, timeAsync, timeCommand, timeWarm, took } from "./kit/measure.ts";

const CLICK_LIMIT = 100;

function blastOn(count: number): Figure[] {
  const foes = times(count, (place) => thug(`Thug ${place}`, { toughness: 99 }));
  const table = spellTable({ heroes: [mage(["Blast"], { rank: "veteran" })], foes, rules: ["drain"] });
  const [figure, targets, options] = [
    table.id("Mage"),
    foes.map(({ name }) => table.id(name)),
    { with: { Damage: 1 } },
  ];
  const order = { action: "cast", actors: [figure], targets, options };
  const cast = (): void => {
    table.game.send("act", order);
    table.table.undo();
  };
  return [
    took(
      `The casting panel's figures, Blast on ${count}`,
      timeWarm(() => table.game.query("casting", { figure, targets, options })),
    ),
    took(
      `Its odds against the targets, Blast on ${count}`,
      timeWarm(() => table.game.query("odds", { acts: [order] })),
    ),
    took(`Casting it and undoing that, Blast on ${count}`, timeWarm(cast)),
  ];
}

function matching(count: number): Figure {
  const sheet = mage([], { edges: named(...edges.usual.slice(0, count).map(({ name }) => name)) });
  return took(
    `Matching a sheet's ${count} Edges`,
    timeWarm(() => featuresOf({ ...sheet }, usualRules)),
  );
}

function onPages(): Promise<Figure[]> {
  return atTable({ system: "swade" }, async (table) => {
    await table.say({ type: "rules", on: ["drain"] });
    await table.send("swade/add", { sheets: [mage(["Bolt"])], hero: true });
    await table.send("swade/add", { sheets: [thug()] });
    const phone = await table.phone("Ann", ["Mage"]);
    await phone.getByRole("tab", { name: "Act" }).click();
    await button(phone, /^Cast/).first().click();
    const damage = button(phone, /^Damage \+2/);
    await damage.waitFor();
    const tick = await timeAsync(
      () =>
        damage.evaluate(
          (chip: HTMLElement) =>
            new Promise((done) => {
              new MutationObserver(done).observe(document.querySelector(".casting-summary") as Element, {
                characterData: true,
                subtree: true,
              });
              chip.click();
            }),
        ),
      15,
    );
    const gm = await table.gm("/lab");
    await gm.getByRole("link", { name: "Paying for magic" }).click();
    const start = performance.now();
    const until = async (text: string): Promise<number> => {
      await gm.getByText(text).first().waitFor({ timeout: 300_000 });
      return performance.now() - start;
    };
    return [
      took("Ticking a modifier on a phone, until Controlled turns Wild", tick, CLICK_LIMIT),
      took("The study's page, until its exact charts", await until("The chance to cast")),
      took("The study's page, until its last day", await until("days for each bar")),
    ];
  });
}

export async function measure(): Promise<Figure[]> {
  const odds = (): void => {
    forgetOdds();
    drainOdds({ skill: "d12", rank: "veteran", cost: 9 });
  };
  const study = (trials: number): Promise<number> => timeAsync(() => studyMagic({ trials, seed: 1 }), 1);
  return [
    took("drainOdds, cold", timeWarm(odds)),
    took("wilddie odds drain cast", timeCommand("odds drain cast --skill d8 --rank novice --cost 3".split(" "))),
    ...[4, 40].flatMap(blastOn),
    ...[10, 100].map(matching),
    took("studyMagic, the exact figures", await study(0)),
    took("studyMagic, with 50 days a bar", await study(50)),
    took("wilddie drain study, with 400 days a bar", timeCommand(["drain", "study", "--seed", "1"], 1)),
    ...(await onPages()),
  ];
}
