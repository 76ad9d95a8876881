import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

/** What a phone needs in order to play. It comes in one file, and not in thirty whose headers would outweigh them. */
const FIRST_LOAD = /web.(kit.styles.index\.css|shell.(app|phone-layout)\.tsx|fight.phone\.tsx)$/;

/** The same for each other game that a phone plays. A file takes in all that its modules import and no earlier one has. */
const GAMES = {
  odds: /chance.(distribution|budget)\.ts$/,
  // What Hordes shares with the two below, so that it loads neither.
  tracker: /web.(scenes.shown\.ts|trackers.scene-page\.tsx)$|icons.(bird|footprints|sailboat|shield)\.m?js$/,
  emblems: /icons.(crown|eye)\.m?js$/,
  scenes: /web.(trackers.scenes|(scenes|fifth).running)\.tsx$/,
  "saga-hand": /web.saga.phone\.tsx$/,
};

export default defineConfig({
  root: "src/web",
  plugins: [react()],
  worker: { format: "es" },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    reportCompressedSize: false,
    // The server's content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: Object.entries({ play: FIRST_LOAD, ...GAMES }).map(([name, test]) => ({ name, test })),
        },
      },
    },
  },
});
