/** The one part of Node that the library uses. Reached this way, no bundler tries to resolve it. */
declare const process: {
  getBuiltinModule(name: "node:fs/promises"): {
    readFile(path: string | URL): Promise<Uint8Array<ArrayBuffer>>;
  };
};

/** Reads a file from a URL or, in Node, from a `file:` URL or a path. */
export async function fetchFile(url: string | URL): Promise<Uint8Array<ArrayBuffer>> {
  const address = String(url);
  const isNode = typeof process === "object" && "getBuiltinModule" in process;
  if (isNode && !/^(https?|data|blob):/.test(address)) {
    const path = address.startsWith("file:") ? new URL(address) : address;
    return process.getBuiltinModule("node:fs/promises").readFile(path);
  }
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw new Error(`Could not download ${address}: ${(cause as Error).message}.`, { cause });
  }
}
