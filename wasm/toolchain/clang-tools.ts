import { globSync } from "tinyglobby";
import { condaProgram, root } from "./shell.ts";

/** Versions of clang-format disagree about layout, so everyone uses this one. */
export function clangTool(name: "clang-format" | "clang-tidy"): string {
  return condaProgram(name, "clang-tools", "22.1.0");
}

/** The project's C++ files under these paths, or all of them if no path is given. */
export function cppFiles(paths: string[] = []): string[] {
  const all = globSync("{core,wasm,tests}/**/*.{cpp,hpp}", {
    cwd: root,
    ignore: "**/node_modules",
  });
  return all
    .filter((file) => paths.length === 0 || paths.some((path) => file.startsWith(path)))
    .sort();
}
