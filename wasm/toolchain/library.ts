import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build as bundle } from "rolldown";
import { wasmProject } from "./cmake.ts";
import { root, run } from "./shell.ts";

export const allBuilds = ["simd", "relaxed", "threads"];

const generated = join(root, "wasm/src/generated");
const library = join(root, "dist/lib");

/** Stands in for a build that was left out, so that bundlers find it and `load` falls back. */
function writePlaceholder(name: string): void {
  const script = `export default () => { throw new Error("The ${name} build was left out."); };\n`;
  writeFileSync(join(generated, `${name}.js`), script);
  writeFileSync(join(generated, `${name}.wasm`), "");
}

/** Writes the npm package's files to dist/lib. A quick build makes `simd` alone. */
export async function buildLibrary({ quick = false } = {}): Promise<void> {
  const builds = quick ? ["simd"] : allBuilds;
  const { folder: built, build } = wasmProject({ quickLink: quick });
  build(...builds);

  mkdirSync(generated, { recursive: true });
  for (const name of allBuilds) {
    if (builds.includes(name)) {
      for (const file of [`${name}.js`, `${name}.wasm`]) {
        cpSync(join(built, file), join(generated, file));
      }
    } else {
      writePlaceholder(name);
    }
    writeFileSync(join(generated, `${name}.d.ts`), 'export { default } from "./simd.js";\n');
  }
  cpSync(join(built, "simd.d.ts"), join(generated, "simd.d.ts"));

  rmSync(library, { recursive: true, force: true });
  run("tsc", ["--project", "wasm"]);
  // One file with no bare imports, which a page or a worker can load without a bundler.
  await bundle({
    input: join(root, "wasm/src/index.ts"),
    external: /\/generated\//,
    output: { file: join(library, "index.js") },
  });
  cpSync(
    join(root, "node_modules/wasm-feature-detect/LICENSE"),
    join(library, "wasm-feature-detect.LICENSE"),
  );
  cpSync(generated, join(library, "generated"), { recursive: true });
  cpSync(join(root, "wasm/models"), join(library, "models"), { recursive: true });
}
