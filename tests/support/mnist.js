import { readFileSync } from "node:fs";
import { join } from "node:path";
import { mnistFolder } from "./paths.js";

/** The bytes of MNIST's part "train" or "t10k", without the files' headers. */
export function readMnist(part) {
  const read = (name, header) =>
    readFileSync(join(mnistFolder, `${part}-${name}`)).subarray(header);
  return { pixels: read("images-idx3-ubyte", 16), labels: read("labels-idx1-ubyte", 8) };
}
