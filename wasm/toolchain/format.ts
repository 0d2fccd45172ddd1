// npm run format [-- file or folder...]
import { clangTool, cppFiles } from "./clang-tools.ts";
import { run } from "./shell.ts";

const paths = process.argv.slice(2);
const files = cppFiles(paths);
if (files.length > 0) run(clangTool("clang-format"), ["-i", ...files]);
run("biome", ["check", "--write", "--no-errors-on-unmatched", ...paths]);
