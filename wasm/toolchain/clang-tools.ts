import { join } from "node:path";
import { globSync } from "tinyglobby";
import { condaPrefix, fail, findProgram, root } from "./shell.ts";

// Versions of clang-format disagree about layout, so everyone uses this one.
const version = "21.1.8";

export function clangTool(name: "clang-format" | "clang-tidy"): string {
  const prefix = condaPrefix(`clang-tools-${version}`, `clang-tools=${version}`);
  if (prefix) return join(prefix, "bin", name);
  return (
    findProgram(`${name}-21`, name) ??
    fail(`Install ${name} 21, or micromamba, mamba or conda so that this command can fetch it.`)
  );
}

export const cppFiles = (): string[] =>
  globSync("{core,wasm,tests}/**/*.{cpp,hpp}", { cwd: root, ignore: "**/node_modules" });
