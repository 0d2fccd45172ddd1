// Adds up how a model does on the test images, block by block.
import type { Model } from "inkling-nn";
import { pixelsPerImage, type TestBlock } from "./mnist";
import { digitCount } from "./recipes";

export interface Miss {
  pixels: Uint8Array;
  label: number;
  answer: number;
  /** How far the wrong answer's output lay above the right one's. */
  margin: number;
}

export interface ExamResult {
  rows: number;
  accuracy: number;
  loss: number;
  confusion: number[];
  worstMisses: Miss[];
}

const missesShown = 24;

function missesOf({ labels, pixels }: TestBlock, outputs: Float32Array): Miss[] {
  const misses: Miss[] = [];
  for (const [row, label] of labels.entries()) {
    const first = row * digitCount;
    let answer = 0;
    for (let digit = 1; digit < digitCount; digit++) {
      if (outputs[first + digit] > outputs[first + answer]) answer = digit;
    }
    if (answer === label) continue;
    const image = pixels.subarray(row * pixelsPerImage, (row + 1) * pixelsPerImage);
    const margin = outputs[first + answer] - outputs[first + label];
    misses.push({ pixels: image, label, answer, margin });
  }
  return misses;
}

export class Exam {
  private rows = 0;
  private right = 0;
  private totalLoss = 0;
  private readonly confusion = Array<number>(digitCount * digitCount).fill(0);
  private readonly misses: Miss[] = [];

  add(model: Model, block: TestBlock): void {
    const { loss, accuracy, confusion, outputs } = model.evaluate(block.data);
    const rows = block.labels.length;
    this.rows += rows;
    this.right += Math.round(accuracy * rows);
    this.totalLoss += loss * rows;
    for (const [cell, count] of confusion.flat().entries()) this.confusion[cell] += count;
    this.misses.push(...missesOf(block, outputs));
  }

  result(): ExamResult {
    const { rows, confusion } = this;
    const worstMisses = this.misses
      .sort((a, b) => b.margin - a.margin)
      .slice(0, missesShown)
      // Posting a view would copy all the images behind it.
      .map((miss) => ({ ...miss, pixels: miss.pixels.slice() }));
    return {
      rows,
      accuracy: this.right / rows,
      loss: this.totalLoss / rows,
      confusion,
      worstMisses,
    };
  }
}
