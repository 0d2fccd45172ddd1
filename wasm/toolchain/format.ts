// npm run format [-- file or folder...]
import { clangTool, cppFiles } from "./clang-tools.ts";
import { run } from "./shell.ts";

const paths = process.argv.slice(2);
const isChosen = (file: string): boolean =>
  paths.length === 0 || paths.some((path) => file.startsWith(path));

const chosen = cppFiles().filter(isChosen);
if (chosen.length > 0) run(clangTool("clang-format"), ["-i", ...chosen]);
run("biome", ["check", "--write", "--no-errors-on-unmatched", ...paths]);
