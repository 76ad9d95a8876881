import { existsSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig } from "vite";

const WORKERS = "src/cli/workers";
const workers = (existsSync(WORKERS) ? readdirSync(WORKERS) : [])
  .filter((file) => !file.endsWith(".test.ts"))
  .map((file) => [`${basename(file, ".ts")}.worker`, `${WORKERS}/${file}`]);

// Every file lands in one folder, so `import.meta.url` finds the workers and the web app from any chunk.
export default defineConfig({
  publicDir: false,
  // What a quick command loads is bundled, as that starts faster. The server's packages stay in node_modules.
  ssr: {
    noExternal: ["commander", "fastest-levenshtein", "immer", "papaparse", "picocolors", "pure-rand", "yaml", "zod"],
  },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/cli",
    rolldownOptions: {
      input: { wilddie: "src/cli/wilddie.ts", ...Object.fromEntries(workers) },
      output: {
        // A const is folded into the code that uses it, and a var is loaded every time.
        topLevelVar: false,
        entryFileNames: "[name].js",
        chunkFileNames: "[name]-[hash].js",
        // Nearly every command needs the dice, and one file loads faster than twenty.
        codeSplitting: { groups: [{ name: "chance", test: /src[\\/]chance[\\/]/ }] },
      },
    },
  },
});
