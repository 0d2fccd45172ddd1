import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

const isolationHeaders = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/**
 * Serves a folder as a plain static host would, under the sub-path `base`.
 * `isolated` adds the headers that threads need. `requests` lists the paths asked for, and a path
 * for which `refuse` returns true gets a 503. With `answersWithPage`, a missing file gets
 * index.html, as on Cloudflare Pages.
 */
export async function serve(folder, options = {}) {
  const { isolated = false, base = "/", headers, refuse, answersWithPage = false } = options;
  const requests = [];
  const sendFile = sirv(folder, { dev: true, single: answersWithPage, ignores: false });
  const server = createServer((request, response) => {
    // Browsers ask for this by themselves, and log an error if it is missing.
    if (request.url === "/favicon.ico") return response.writeHead(204).end();
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    requests.push(request.url);
    if (refuse?.(request.url)) return response.writeHead(503).end();
    const extra = { ...(isolated && isolationHeaders), ...headers };
    response.setHeaders(new Map(Object.entries(extra)));
    sendFile(request, response);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
