import { defineConfig } from "vite";
import { hosting, isolationHeaders } from "./offline/hosting-plugin.ts";
import { mnistParts } from "./train/mnist-plugin.ts";

export default defineConfig({
  base: "./",
  appType: "mpa",
  plugins: [mnistParts(), hosting()],
  worker: {
    format: "es",
    // WebKit runs a worker's script a second time if another file imports from it, and both copies
    // then answer the page. So the library, which the services share with it, gets its own file.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "library", test: /dist\/lib\/index\.js/ }] } },
    },
  },
  server: { headers: isolationHeaders },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    target: ["chrome97", "firefox114", "safari16.4"],
    // The content security policy lets no script or data come from a data: URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.txt" },
    reportCompressedSize: false,
  },
});
