import { join } from "node:path";
import { globSync } from "tinyglobby";
import { condaPrefix, fail, findProgram, root } from "./shell.ts";

// Versions of clang-format disagree about layout, so everyone uses this one.
const version = "22.1.0";
const major = Number.parseInt(version, 10);

export function clangTool(name: "clang-format" | "clang-tidy"): string {
  const prefix = condaPrefix(`clang-tools-${version}`, `clang-tools=${version}`);
  if (prefix) return join(prefix, "bin", name);
  return (
    findProgram(`${name}-${major}`) ??
    fail(
      `Install ${name}-${major}, or micromamba, mamba or conda so that this command can fetch it.`,
    )
  );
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
