import { computed, signal } from "@preact/signals";

export type Point = [x: number, y: number];
export type Line = readonly Point[];

export interface Size {
  width: number;
  height: number;
}

/** The ink on a pad, and its past. Keep one outside the component, so that it outlives the view. */
export class Sketch {
  /** Every change makes a new array, and so does a stroke as it grows. */
  readonly strokes = signal<readonly Line[]>([]);
  readonly penIsDown = signal(false);
  readonly erasing = signal(false);
  readonly #past = signal<readonly { strokes: readonly Line[]; paper: Size }[]>([]);
  readonly canUndo = computed(() => this.#past.value.length > 0);
  /** The part of the plane that the pad shows. */
  visible: Size = { width: 0, height: 0 };
  /** The most of the plane that was in sight while this ink was drawn. */
  paper: Size = { width: 0, height: 0 };

  /** Makes a change that Undo takes back. */
  replace(strokes: readonly Line[]): void {
    this.#past.value = [...this.#past.value, { strokes: this.strokes.value, paper: this.paper }];
    this.strokes.value = strokes;
    if (strokes.length === 0) this.erasing.value = false;
  }

  add(strokes: readonly Line[], kept = this.strokes.value): void {
    this.replace([...kept, ...strokes]);
    this.paper = {
      width: Math.max(this.visible.width, kept.length > 0 ? this.paper.width : 0),
      height: Math.max(this.visible.height, kept.length > 0 ? this.paper.height : 0),
    };
  }

  extendLast(points: Line): void {
    const strokes = this.strokes.value;
    const last = strokes.at(-1);
    if (last) this.strokes.value = [...strokes.slice(0, -1), [...last, ...points]];
  }

  /** Removes every stroke that the eraser meets on its way from one point to another. */
  erase(from: Point, to: Point, radius: number): void {
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / radius) + 1;
    const way = Array.from({ length: steps }, (_, step) => between(to, from, step / steps));
    const kept = this.strokes.value.filter((line) => !way.some((at) => passes(line, at, radius)));
    if (kept.length < this.strokes.value.length) this.replace(kept);
  }

  clear(): void {
    if (this.strokes.value.length > 0) this.replace([]);
  }

  undo(): void {
    if (this.penIsDown.value) return; // The pen would go on to extend an older stroke.
    const earlier = this.#past.value.at(-1);
    if (!earlier) return;
    this.paper = earlier.paper;
    this.strokes.value = earlier.strokes;
    this.#past.value = this.#past.value.slice(0, -1);
    if (this.strokes.value.length === 0) this.erasing.value = false;
  }
}

function between([x0, y0]: Point, [x1, y1]: Point, share: number): Point {
  return [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
}

function passes(line: Line, [x, y]: Point, radius: number): boolean {
  return line.some((to, index) => {
    const from = line[index - 1] ?? to;
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const along = ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1);
    const [nearX, nearY] = between(from, to, Math.min(Math.max(along, 0), 1));
    return Math.hypot(nearX - x, nearY - y) <= radius;
  });
}

export function boundsOf(strokes: readonly Line[]) {
  const box = { left: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of strokes.flat()) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}
