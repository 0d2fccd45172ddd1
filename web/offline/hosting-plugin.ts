import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { glob } from "tinyglobby";
import { type Plugin, transformWithOxc } from "vite";

/** With these a page may share memory between threads. */
export const isolationHeaders = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "style-src 'self'",
  "img-src 'self' blob: data:",
  "connect-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const isLarge = (path: string): boolean => /^assets\/mnist-.*\.bin$/.test(path);

/** Changes when any file does. A name under assets/ already holds its file's hash. */
async function versionOf(site: string, paths: string[]): Promise<string> {
  const hash = createHash("sha256");
  for (const path of paths) {
    hash.update(path.startsWith("assets/") ? path : await readFile(join(site, path)));
  }
  return hash.digest("hex").slice(0, 16);
}

async function writeServiceWorker(site: string, source: string): Promise<void> {
  const paths = (await glob("**", { cwd: site })).sort();
  const version = await versionOf(site, paths);
  const page = join(site, "index.html");
  const stamp = `  <meta name="deployment" content="${version}">\n  </head>`;
  await writeFile(page, (await readFile(page, "utf8")).replace("</head>", stamp));

  const deployment = {
    version,
    headers: isolationHeaders,
    files: paths.filter((path) => !isLarge(path)),
    largeFiles: paths.filter(isLarge),
  };
  const { code } = await transformWithOxc(await readFile(source, "utf8"), source, {
    sourceType: "script",
  });
  const script = `const deployment = ${JSON.stringify(deployment)};\n${code}`;
  await writeFile(join(site, "sw.js"), script);
}

/** In the format that Netlify and Cloudflare Pages read. */
async function writeHeadersFile(site: string): Promise<void> {
  const headers = { ...isolationHeaders, "Content-Security-Policy": contentSecurityPolicy };
  const lines = Object.entries(headers).map(([name, value]) => `  ${name}: ${value}\n`);
  const forever = "/assets/*\n  Cache-Control: public, max-age=31536000, immutable\n";
  await writeFile(join(site, "_headers"), `/*\n${lines.join("")}${forever}`);
}

/** Adds the content security policy, the service worker and `_headers` to the built site. */
export function hosting(): Plugin {
  let serviceWorkerSource = "";
  return {
    name: "hosting",
    apply: "build",
    configResolved(config) {
      serviceWorkerSource = join(config.root, "offline/service-worker.ts");
    },
    transformIndexHtml: () => [
      {
        tag: "meta",
        attrs: { "http-equiv": "Content-Security-Policy", content: contentSecurityPolicy },
      },
    ],
    async writeBundle({ dir: site = "" }) {
      await writeServiceWorker(site, serviceWorkerSource);
      await writeHeadersFile(site);
    },
  };
}
