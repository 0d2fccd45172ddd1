// npm run lint [-- file or folder...]
import { clangTool, cppFiles } from "./clang-tools.ts";
import { condaProgram, run } from "./shell.ts";
import { tidy } from "./tidy.ts";

const paths = process.argv.slice(2);
const files = cppFiles(paths);

run("biome", ["check", "--error-on-warnings", "--no-errors-on-unmatched", ...paths]);
if (paths.length === 0) run(condaProgram("actionlint", "actionlint", "1.7.12"), []);
if (files.length > 0) {
  run(clangTool("clang-format"), ["--dry-run", "--Werror", ...files]);
  await tidy(files.filter((file) => file.endsWith(".cpp")));
}
