import { defineConfig } from "vite";
import { mnistParts } from "./train/mnist-plugin.ts";

const isolationHeaders = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

export default defineConfig({
  base: "./",
  appType: "mpa",
  plugins: [mnistParts()],
  worker: { format: "es" },
  server: { headers: isolationHeaders },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    target: ["chrome97", "firefox114", "safari16.4"],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
