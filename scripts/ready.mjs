// Installs and builds whatever is missing or stale, so that a fresh clone needs only `npm start` or `npm test`.
// Its arguments name the parts to build; all of them, when there are none.
// It runs before anything is installed, so it uses Node's built-ins alone.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

function hashOf(files) {
  const hash = createHash("sha256").update(process.versions.modules);
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

function run(message, command) {
  console.error(message);
  // Standard output is kept for the command that follows.
  execSync(command, { stdio: ["ignore", 2, 2] });
}

function ifChanged(stamp, files, work) {
  const hash = hashOf(files);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  work();
  writeFileSync(stamp, hash);
}

const sources = readdirSync("src", { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile() && !entry.name.endsWith(".test.ts"))
  .map((entry) => join(entry.parentPath, entry.name))
  .sort();
const configs = readdirSync(".").filter((name) => /^(package.*\.json|tsconfig.*\.json|vite\..*ts)$/.test(name));

// When npm prepares a git URL for a global install, it leaves global mode on for this script.
const here = "--global=false --prefix .";
const justInstalled = process.env.npm_lifecycle_event === "prepare" && existsSync("node_modules/vite");
ifChanged("node_modules/.installed", ["package-lock.json"], () => {
  if (!justInstalled) run("Installing…", `npm ci ${here} --include=dev --ignore-scripts --no-audit --no-fund`);
});
const wanted = process.argv.slice(2);
for (const [part, name] of Object.entries({ cli: "command", web: "app", lib: "library" })) {
  if (wanted.length > 0 && !wanted.includes(part)) continue;
  ifChanged(`dist/${part}/.built`, [...configs, ...sources], () =>
    run(`Building the ${name}…`, `npm run ${here} --silent build:${part}`),
  );
}
