import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import which from "which";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Ends the script with a message and no stack trace. */
export function fail(message: string): never {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Runs a program in the repository's root, and ends the script if it fails. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): string {
  const result = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (result.error) fail(`Could not run ${program}. Is it installed? (${result.error.message})`);
  if (result.status !== 0) fail(`Failed: ${program} ${args.join(" ")}`);
  return String(result.stdout ?? "");
}

/** Like `run`, but returns what the program prints. */
export function output(program: string, args: string[], options: SpawnSyncOptions = {}): string {
  return run(program, args, { stdio: ["ignore", "pipe", "inherit"], ...options }).trim();
}

export function findProgram(name: string): string | undefined {
  return which.sync(name, { nothrow: true }) ?? undefined;
}

/** Installs a package from conda-forge into the user's cache, once, and returns its folder. */
export function condaPrefix(name: string, version: string): string | undefined {
  const script = "core/cmake/conda.cmake";
  return output("cmake", [`-DNAME=${name}`, `-DVERSION=${version}`, "-P", script]) || undefined;
}

/** A program from a pinned conda-forge package or, where that cannot be installed, from PATH. */
export function condaProgram(program: string, name: string, version: string): string {
  const prefix = condaPrefix(name, version);
  if (prefix) return join(prefix, "bin", program);
  return (
    findProgram(program) ??
    fail(`Install ${program} ${version}, or micromamba, mamba or conda, which can fetch it.`)
  );
}
