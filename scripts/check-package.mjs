// Installs the package outside the checkout, from a tarball and from a git URL, and uses it as its users would.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { build } from "vite";

const checkout = resolve(".");
const scratch = mkdtempSync(join(tmpdir(), "wilddie-package-"));
const QUIET = ["--no-audit", "--no-fund", "--loglevel=error"];

const run = (command, args, cwd = scratch) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

async function checkCommand(name, ...source) {
  const prefix = mkdtempSync(join(scratch, "prefix-"));
  run("npm", ["install", "--global", "--prefix", prefix, ...QUIET, ...source]);
  const wilddie = join(prefix, "bin/wilddie");
  const melee = join(prefix, "lib/node_modules/wilddie/examples/melee.yaml");
  assert.equal(
    JSON.parse(run(wilddie, ["simulate", melee, "--trials", "20000", "--workers", "2", "--json"])).trials,
    20000,
  );

  const table = spawn(wilddie, ["table", "--port", "0", "--no-open", "--data", join(prefix, "data")], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(table, "exit");
  try {
    const [link] = await Promise.race([once(createInterface(table.stdout), "line"), ended]);
    const [, script] = /<script[^>]+src="([^"]+)"/.exec(await (await fetch(link)).text());
    assert.equal((await fetch(new URL(script, link))).status, 200);
  } finally {
    table.kill();
    await ended;
  }
  console.log(`From the ${name}: the command simulates on its workers and serves the table`);
}

const USER = `
import { odds, roll } from "wilddie";
import { importCharacters } from "wilddie/import";
import { makeEncounter, simulate } from "wilddie/lab";
export * as fifth from "wilddie/5e";
export * as drain from "wilddie/drain";
export * as hordes from "wilddie/hordes";
export * as saga from "wilddie/saga";
export * as skirmish from "wilddie/skirmish";
export * as swade from "wilddie/swade";

const block = "Guard\\nAttributes: Agility d6, Smarts d6, Spirit d6, Strength d6, Vigor d6\\nPace: 6; Parry: 5; Toughness: 5";
const members = importCharacters(block).map(({ sheet }) => ({ sheet }));
const report = await simulate(makeEncounter({ sides: [{ name: "A", members }, { name: "B", members }] }), { trials: 10 });
// @ts-expect-error The types are real ones, and not any.
report.nothing;
const found: [number, number, string] = [report.trials, odds("d4").unresolved, typeof roll("s8").outcome.total];
console.log(found.join());
`;

async function checkLibrary(tarball) {
  const project = join(scratch, "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  writeFileSync(join(project, "user.ts"), USER);
  run("npm", ["install", ...QUIET, tarball], project);
  run(
    process.execPath,
    [
      join(checkout, "node_modules/typescript/bin/tsc"),
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2023",
      "user.ts",
    ],
    project,
  );
  assert.equal(run(process.execPath, ["user.js"], project).trim(), "10,0,number");
  console.log("A strict TypeScript project imports the library with its types");

  const noBuiltIns = {
    name: "no-built-ins",
    enforce: "pre",
    resolveId: (id) => assert.ok(!isBuiltin(id), `The library imports ${id}`) ?? null,
  };
  await build({
    root: project,
    configFile: false,
    logLevel: "error",
    plugins: [noBuiltIns],
    build: { write: false, lib: { entry: "user.js", formats: ["es"] } },
  });
  console.log("The library bundles for a browser");
}

try {
  const [{ filename }] = JSON.parse(
    run("npm", ["pack", "--json", "--ignore-scripts", "--pack-destination", scratch], checkout),
  );
  await checkCommand("tarball", join(scratch, filename));
  await checkLibrary(join(scratch, filename));
  await checkCommand("git URL", "--install-links", `git+${pathToFileURL(checkout)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
