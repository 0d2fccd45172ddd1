import { join } from "node:path";
import { globSync } from "tinyglobby";
import { condaPrefix, condaProgram, root } from "./shell.ts";

/** Versions of clang-format disagree about layout, so everyone uses this one. */
const version = "22.1.0";

export function clangTool(name: "clang-format" | "clang-tidy"): string {
  return condaProgram(name, "clang-tools", version);
}

/** conda-forge's clang-tidy comes without the compiler's own headers, such as stddef.h. */
export function builtInHeaderOptions(): string[] {
  const prefix = condaPrefix("clang-22", version);
  return prefix ? [`--extra-arg=-resource-dir=${join(prefix, "lib/clang/22")}`] : [];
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
