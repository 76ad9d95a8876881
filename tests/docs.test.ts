import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { node, wilddie } from "./kit/command.ts";

const PAGES = [...readdirSync("."), ...readdirSync("docs").map((file) => `docs/${file}`)].filter((page) =>
  page.endsWith(".md"),
);

const blocksOf = (page) =>
  [...readFileSync(page, "utf8").matchAll(/^```(\w+)(?: title="(.+)")?\n([\s\S]*?)^```/gm)].map(
    ([, language, title, text]) => ({ language, title, text }),
  );

/** A folder such as a reader would have: the examples, the package installed, and the files that the page shows. */
function folderFor(blocks) {
  const folder = mkdtempSync(join(tmpdir(), "wilddie-docs-"));
  cpSync("examples", join(folder, "examples"), { recursive: true });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/wilddie"), "junction");
  for (const { title, text } of blocks.filter((block) => block.title)) {
    mkdirSync(dirname(join(folder, title)), { recursive: true });
    writeFileSync(join(folder, title), text);
  }
  return folder;
}

const commandsIn = ({ text }) =>
  text
    .replace(/ \\\n\s*/g, " ")
    .split(/^\$ /m)
    .filter((session) => session.startsWith("wilddie"))
    .map((session) => session.split("\n"))
    .map(([line, ...shown]) => [line, shown.filter((each) => each.trim())]);

const squeezed = (text) => text.replace(/\s+/g, "");

/** The first of the pieces that a page shows which the output does not have, in their order. */
function missingFrom(output, shown) {
  let from = 0;
  return shown
    .flatMap((line) => line.split("…"))
    .find((piece) => {
      const at = squeezed(output).indexOf(squeezed(piece), from);
      from = at + squeezed(piece).length;
      return at < 0;
    });
}

for (const page of PAGES) {
  const blocks = blocksOf(page);
  const commands = blocks.filter(({ language }) => language === "console").flatMap(commandsIn);
  const samples = blocks.filter(({ language }) => language === "ts").map(({ text }) => text);
  if (commands.length + samples.length === 0) continue;

  describe(page, () => {
    const folder = folderFor(blocks);
    afterAll(() => rmSync(folder, { recursive: true }));

    test.each(commands)("%s", async (line, shown) => {
      const { code, stdout, stderr } = await wilddie(line.replace(/^wilddie|\s+#.*$/g, ""), folder);
      expect(code, stderr).toBe(Number(/# exit (\d)/.exec(line)?.[1] ?? 0));
      expect(missingFrom(stdout + stderr, shown), stdout + stderr).toBeUndefined();
    });

    test.each(samples.map((sample, place) => [place + 1, sample]))("code sample %i runs", async (place, sample) => {
      writeFileSync(join(folder, `sample-${place}.mts`), sample);
      const { code, stderr } = await node([resolve("node_modules/tsx/dist/cli.mjs"), `sample-${place}.mts`], folder);
      expect(code, stderr).toBe(0);
    });
  });
}
