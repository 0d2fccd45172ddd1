// npm run build [-- --quick] [-- --library]
import { parseArgs } from "node:util";
import { buildLibrary } from "./library.ts";
import { run } from "./shell.ts";

const { values } = parseArgs({
  options: { quick: { type: "boolean" }, library: { type: "boolean" } },
});

await buildLibrary({ quick: values.quick });
if (!values.library) run("vite", ["build", "web"]);
