import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import pMap from "p-map";
import { clangTool, cppFiles } from "./clang-tools.ts";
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

/** Runs clang-tidy on each file, unless it has passed with the same text, headers and checks. */
export async function tidy(files: string[]): Promise<void> {
  writeCompileCommands();
  const program = clangTool("clang-tidy");
  const headers = cppFiles().filter((file) => file.endsWith(".hpp"));
  const context = program + [".clang-tidy", ...headers].map(read).join();

  async function passes(file: string): Promise<boolean> {
    const hash = createHash("sha256").update(context).update(read(file));
    const mark = join(folder, hash.digest("hex"));
    if (existsSync(mark)) return true;
    console.log(`clang-tidy ${file}`);
    try {
      await promisify(execFile)(program, ["-p", folder, "--quiet", file], { cwd: root });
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
