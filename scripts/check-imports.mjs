// Checks that imports run one way, and that only the outer folders touch the machine.
import { cruise } from "dependency-cruiser";

const LAYERS = ["chance", "rulebook", "scenes", "systems", "import", "lab", "table", "server", "cli", "web"];
const INNER = LAYERS.slice(0, LAYERS.indexOf("server"));

const folders = (names) => `^src/(${names.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from: { path: from }, to });

const forbidden = [
  ...LAYERS.slice(0, -1).map((layer, place) =>
    forbid("imports-run-one-way", folders([layer]), { path: folders(LAYERS.slice(place + 1)) }),
  ),
  forbid("the-page-is-apart", folders(["web"]), { path: folders(["server", "cli"]) }),
  forbid("no-node-built-ins", `${folders([...INNER, "web"])}|^src/index`, { dependencyTypes: ["core"] }),
  forbid("base-systems-stand-alone", "^src/systems/(swade|fifth|saga)/", {
    path: "^src/systems/",
    pathNot: "^src/systems/$1/",
  }),
  forbid("imports-resolve", "^src/", { couldNotResolve: true, path: "^\\." }),
];

const { output } = await cruise(["src"], {
  validate: true,
  ruleSet: { forbidden },
  tsPreCompilationDeps: true,
  doNotFollow: { path: "node_modules" },
  exclude: { path: "\\.test\\.ts$" },
});

const { violations, totalCruised } = output.summary;
for (const { rule, from, to } of violations) console.error(`${rule.name}: ${from} → ${to}`);
console.log(`${totalCruised} modules, ${violations.length} wrong imports`);
// With a TypeScript that it does not know, the cruiser finds no module and reports success.
process.exit(violations.length > 0 || totalCruised < 50 ? 1 : 0);
