export interface Layout {
  width: number;
  height: number;
  /** A neuron's width and height. */
  size: number;
  /** A neuron's centre. Column 0 holds the inputs. */
  place(column: number, unit: number): [x: number, y: number];
}

const smallestNeuron = 26;
const largestNeuron = 54;
const widestPitch = 110;

/** Inputs and outputs have their names underneath, which takes this much more room. */
const nameHeight = 20;

export function layOut(names: readonly (readonly string[])[], width: number): Layout {
  const last = names.length - 1;
  const counts = names.map((column) => column.length);
  const gapOf = (column: number) => 6 + (column === 0 || column === last ? nameHeight : 0);
  const leastHeights = counts.map((count, column) => count * (smallestNeuron + gapOf(column)));
  const height = Math.max(Math.min(Math.max(width * 0.72, 250), 390), ...leastHeights);

  const fitting = counts.map((count, column) => (height / count - gapOf(column)) * 0.85);
  const roomAcross = width / counts.length / 2;
  const size = Math.max(smallestNeuron, Math.min(largestNeuron, roomAcross, ...fitting));

  const longestName = Math.max(...[names[0], names[last]].flat().map((name) => name?.length ?? 0));
  const inset = Math.max(size / 2 + 8, longestName * 3.4, width * (last === 1 ? 0.16 : 0.06));
  return {
    width,
    height,
    size,
    place(column, unit) {
      const count = counts[column] ?? 1;
      const pitch = Math.min(height / count, widestPitch);
      const x = inset + ((width - 2 * inset) * column) / last;
      return [x, height / 2 + (unit - (count - 1) / 2) * pitch];
    },
  };
}
