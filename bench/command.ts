import { times } from "../src/chance/lists.ts";
import { COMMAND, duration, type Figure, median, runNode, timeCommand, timeOnce, took } from "./kit/measure.ts";

const ATTACK = "attack --skill d8 --parry 6 --damage d8+d6 --toughness 7 --soak d8";

const COMMANDS = [
  "odds s8+1",
  "odds 1000d6",
  ATTACK,
  `odds ${ATTACK}`,
  `compare ${ATTACK} --vs examples/rules/d8-raise.yaml`,
  `sweep ${ATTACK} --vary skill --vary modifier=-4..4`,
  "rules gang up",
];

function startUp(): Figure {
  const pairs = times(21, () =>
    [
      ["-e", ""],
      [COMMAND, "roll", "s8"],
    ].map((args) => timeOnce(() => runNode(args))),
  );
  const [empty = 0, ours = 0] = [0, 1].map((side) => median(pairs.map((pair) => pair[side] ?? 0)));
  return {
    work: "wilddie roll s8, against an empty Node script",
    figure: `${duration(ours)} against ${duration(empty)}: ${(ours / empty).toFixed(2)} times as long`,
    target: "at most twice",
    met: ours <= 2 * empty,
  };
}

export const measure = (): Figure[] => [
  startUp(),
  ...COMMANDS.map((line) => took(`wilddie ${line.replace(ATTACK, "attack …")}`, timeCommand(line.split(" ")))),
];
