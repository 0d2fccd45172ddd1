// Fetches MNIST's parts into the module, where they stay for every later run.
import type { MnistPart } from "virtual:mnist-parts";
import type { Dataset, Inkling } from "inkling-nn";
import { digitCount, roundsOf, side } from "./recipes";

/** Their addresses are absolute, since the worker's own folder is not the page's. */
export interface Parts {
  train: readonly MnistPart[];
  test: readonly MnistPart[];
}

/** Test images stay at hand, to show those that were misread. */
export interface TestBlock {
  data: Dataset;
  labels: Uint8Array;
  pixels: Uint8Array;
}

export const pixelsPerImage = side * side;

/** Few enough to test between two looks at the Pause button. */
const rowsPerTestBlock = 250;

async function fetchPart(
  part: MnistPart,
  signal: AbortSignal,
  onBytes: (received: number) => void,
): Promise<{ labels: Uint8Array; pixels: Uint8Array }> {
  const response = await fetch(part.url, { signal });
  if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk: Uint8Array, stream): void {
      received += chunk.length;
      onBytes(received);
      stream.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(unpacked).arrayBuffer());
  if (bytes.length !== part.rows * (1 + pixelsPerImage)) throw new Error("A part is damaged.");
  return { labels: bytes.subarray(0, part.rows), pixels: bytes.subarray(part.rows) };
}

export class Mnist {
  /** These two are by a part's address. */
  readonly trainData = new Map<string, Dataset>();
  readonly testBlocks = new Map<string, TestBlock[]>();
  private readonly nn: Inkling;

  constructor(nn: Inkling) {
    this.nn = nn;
  }

  /**
   * Fetches the parts that are still missing, one at a time, in the order in which a run needs
   * them: the first round's, then the test images, then the rest.
   */
  async download(parts: Parts, signal: AbortSignal, onBytes: (bytes: number) => void) {
    let finished = 0;
    const [first, ...later] = roundsOf(parts.train, 1);
    for (const part of [...first, ...parts.test, ...later.flat()]) {
      if (!this.trainData.has(part.url) && !this.testBlocks.has(part.url)) {
        const { labels, pixels } = await fetchPart(part, signal, (got) => onBytes(finished + got));
        if (signal.aborted) return; // A newer download may be fetching the same part.
        if (parts.test.includes(part)) this.testBlocks.set(part.url, this.toBlocks(labels, pixels));
        else this.trainData.set(part.url, this.toDataset(labels, pixels));
      }
      finished += part.bytes;
      onBytes(finished);
    }
  }

  private toDataset(labels: Uint8Array, inputs: Uint8Array): Dataset {
    const rows = labels.length;
    return this.nn.dataset({ inputs, scale: 1 / 255, labels, classes: digitCount, rows });
  }

  private toBlocks(allLabels: Uint8Array, allPixels: Uint8Array): TestBlock[] {
    return Array.from({ length: Math.ceil(allLabels.length / rowsPerTestBlock) }, (_, index) => {
      const [first, end] = [index * rowsPerTestBlock, (index + 1) * rowsPerTestBlock];
      const labels = allLabels.subarray(first, end);
      const pixels = allPixels.subarray(first * pixelsPerImage, end * pixelsPerImage);
      return { data: this.toDataset(labels, pixels), labels, pixels };
    });
  }
}
