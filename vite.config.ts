import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

/** What a phone needs in order to play. It comes in one file, and not in thirty whose headers would outweigh them. */
const FIRST_LOAD = /web.(kit.styles.index\.css|shell.(app|phone-layout)\.tsx|fight.phone\.tsx)$/;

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
        codeSplitting: { groups: [{ name: "play", test: FIRST_LOAD }] },
      },
    },
  },
});
