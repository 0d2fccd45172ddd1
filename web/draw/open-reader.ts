import type { DigitReader, Inkling } from "inkling-nn";

/** A reader for a model's file. It throws, and keeps nothing, if that model cannot read digits. */
export function openReader(nn: Inkling, file: Uint8Array): DigitReader {
  const model = nn.loadModel(file);
  try {
    return nn.createDigitReader(model);
  } catch (error) {
    model.dispose();
    throw error;
  }
}
