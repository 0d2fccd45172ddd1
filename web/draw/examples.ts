import type { Line, Point, Size } from "./sketch";

/** Each digit's strokes as SVG paths, in a frame 60 wide and 100 high. */
const digits = [
  ["M36 2C8 0-4 50 6 80s44 26 52-22C62 20 48-4 24 10"],
  ["M10 30Q28 18 38 0L32 100"],
  ["M6 24C14-8 58-4 52 28 48 54 20 82 2 98q30-8 58-2"],
  ["M6 14C26-10 60 4 50 26Q42 42 22 47c50-4 46 46 10 52Q10 102 2 88"],
  ["M22 0Q14 36 0 64l60-4", "M46 22 42 100"],
  ["M14 4 8 46c56-24 64 42 22 53Q10 102 2 88", "M14 4 58 0"],
  ["M48 2C14 8-4 56 6 84s54 18 50-14C52 42 14 48 6 72"],
  ["M2 4 58 0Q34 50 24 100", "M14 54 58 50"],
  ["M50 12C34-12-6 8 12 32s52 32 40 56S-6 100 6 74C14 56 52 38 52 12"],
  ["M52 10C30-12-4 12 4 36s42 10 49-22c2 50 0 100-45 80"],
];

function sample(outline: string): Line {
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  path.setAttribute("d", outline);
  const length = path.getTotalLength();
  const steps = Math.ceil(length / 2);
  return Array.from({ length: steps + 1 }, (_, step): Point => {
    const { x, y } = path.getPointAtLength((length * step) / steps);
    return [x, y];
  });
}

const within = (limit: number) => (Math.random() * 2 - 1) * limit;

/** An example's strokes appear one after another: this is each one's place in the queue. */
export const exampleTurns = new WeakMap<Line, number>();

/** A random number, written a little unevenly across a pad of this size. */
export function exampleNumber({ width, height }: Size): Line[] {
  const count = width > 2 * height ? 4 : 3;
  const pitch = Math.min(height * 0.52, width / (count + 0.6));
  const slant = 0.08 + within(0.1);
  const unused = [...digits];
  const lines = Array.from({ length: count }, (_, place) => {
    const scale = (pitch / 88) * (1 + within(0.08));
    const centreX = width / 2 + (place - (count - 1) / 2) * pitch;
    const centreY = height * (0.5 + within(0.03));
    const outlines = unused.splice(Math.floor(Math.random() * unused.length), 1).flat();
    return outlines.map((outline) =>
      sample(outline).map(
        ([x, y]): Point => [
          centreX + (x - 30 - slant * (y - 50)) * scale,
          centreY + (y - 50) * scale,
        ],
      ),
    );
  }).flat();
  for (const [turn, line] of lines.entries()) exampleTurns.set(line, turn);
  return lines;
}
