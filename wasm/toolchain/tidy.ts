import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import pMap from "p-map";
import { builtInHeaderOptions, clangTool } from "./clang-tools.ts";
import { jobs, nativeProject, type Project, wasmProject } from "./cmake.ts";
import { findEmscripten } from "./emscripten.ts";
import { fail, output, root } from "./shell.ts";

interface CompileCommand {
  file: string;
  command: string;
}

const folder = join(root, "build/tidy");
const read = (file: string): string => readFileSync(join(root, file), "utf8");

/** Without the precompiled headers, which only the compiler that made them can read. */
function commandsOf(project: Project): CompileCommand[] {
  const json = readFileSync(join(project.folder, "compile_commands.json"), "utf8");
  return JSON.parse(json.replaceAll(/ (-Xclang )?-include(-pch)? (-Xclang )?\S*cmake_pch\S*/g, ""));
}

/** One command for each file: the native one or, for the bindings, Emscripten's spelled out. */
function writeCompileCommands(): void {
  const { toolchainFile, env } = findEmscripten();
  const compiler = join(dirname(toolchainFile), "../../../em++");
  const wasmFlags = output(compiler, ["--cflags", "-fwasm-exceptions"], { env });
  const wasm = commandsOf(wasmProject({ withTests: true })).map((entry) => ({
    ...entry,
    command: `${entry.command} ${wasmFlags}`,
  }));
  const all = [...wasm, ...commandsOf(nativeProject("release"))];
  const lastOfEach = new Map(all.map((entry) => [entry.file, entry]));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "compile_commands.json"), JSON.stringify([...lastOfEach.values()]));
}

/** The file and the project's headers that it includes, directly or not. */
function withHeaders(file: string): string[] {
  const found = new Set([file]);
  for (const includer of found) {
    for (const [, name] of read(includer).matchAll(/^#include "(.*)"/gm)) {
      const places = [dirname(includer), "core", "tests/unit"].map((place) => join(place, name));
      const header = places.find((path) => existsSync(join(root, path)));
      if (header) found.add(header);
    }
  }
  return [...found];
}

/** Runs clang-tidy on each file, unless it has passed with the same text, headers and checks. */
export async function tidy(files: string[]): Promise<void> {
  writeCompileCommands();
  const program = clangTool("clang-tidy");
  const options = ["-p", folder, "--quiet", ...builtInHeaderOptions()];

  async function passes(file: string): Promise<boolean> {
    const inputs = [program, ...[".clang-tidy", ...withHeaders(file)].map(read)];
    const hash = createHash("sha256").update(inputs.join());
    const mark = join(folder, hash.digest("hex"));
    if (existsSync(mark)) return true;
    console.log(`clang-tidy ${file}`);
    try {
      await promisify(execFile)(program, [...options, file], { cwd: root });
    } catch (error) {
      console.error((error as { stdout?: string }).stdout || error);
      return false;
    }
    writeFileSync(mark, "");
    return true;
  }

  const results = await pMap(files, passes, { concurrency: jobs });
  if (results.includes(false)) fail("clang-tidy found faults.");
}
