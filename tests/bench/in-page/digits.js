import { load } from "../../../dist/lib/index.js";
import { perSecond } from "./timing.js";

const line = (points, place) => Array.from({ length: points }, (_, at) => place(at / (points - 1)));
const ring = (left, points) =>
  line(points, (t) => [left + 30 * Math.cos(t * 6.4), 50 * Math.sin(t * 6.4)]);
const four = (left) => [
  line(40, (t) => [left + Math.max(t - 0.5, 0) * 120, Math.min(t, 0.5) * 120]),
  line(40, (t) => [left + 45, 10 + t * 90]),
];
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const anywhere = () => [Math.random() * 1000, Math.random() * 300];

const drawings = {
  "one digit": () => [ring(0, 80)],
  "four digits of two strokes": () => many(4, (index) => four(index * 75)).flat(),
  "one stroke of 100,000 points": () => [ring(0, 100_000)],
  "1,000 digits": () => many(1000, (index) => ring(index * 75, 100)),
  "a tangle of 5,000 strokes": () => many(5000, () => many(20, anywhere)),
  "a spray of 100,000 dots": () => many(100_000, () => [anywhere()]),
};

/** The milliseconds that each drawing takes to read. */
export async function timeReading() {
  const reader = await (await load({ threads: 1 })).loadDigitReader();
  const times = [];
  for (const [name, draw] of Object.entries(drawings)) {
    const strokes = draw();
    const readOnce = () => {
      reader.read(strokes);
      return 1;
    };
    times.push([name, 1000 / (await perSecond(readOnce, 100))]);
  }
  return times;
}
