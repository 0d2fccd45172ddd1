import type { Scale } from "../../shared/plot";
import { classColors } from "../network/colors";
import { isRegression, isTruthTable, problems } from "../problems";
import type { Snapshot } from "../training/snapshot";

/** Each class has a shape as well as a colour: a circle, a square, a triangle. */
const shapes = [
  (r: number) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`,
  (r: number) => `m${-0.9 * r} ${-0.9 * r}h${1.8 * r}v${1.8 * r}h${-1.8 * r}z`,
  (r: number) => `m0 ${-1.3 * r}l${1.2 * r} ${2.1 * r}h${-2.4 * r}z`,
];

export function ClassKey({ index }: { index: number }) {
  return (
    <svg class="class-key" viewBox="-7 -7 14 14" aria-hidden="true">
      <path class={`marks ${classColors[index]}`} d={`M0 0${shapes[index]?.(4.5)}`} />
    </svg>
  );
}

interface MarksProps {
  snapshot: Snapshot;
  /** Where a row goes, in pixels. */
  place(row: number): readonly [number, number];
  ringMistakes?: boolean;
}

/** Every row as a mark: solid for training and hollow for test. Marks of one kind share a path. */
export function Marks({ snapshot, place, ringMistakes }: MarksProps) {
  const { examples, trainingRows, said, settings } = snapshot;
  const problem = problems[settings.problem];
  const radius = isTruthTable(problem) ? 11 : 3.4;
  const paths = new Map<string, string>();
  const draw = (kind: string, row: number, shape = "") =>
    paths.set(kind, `${paths.get(kind) ?? ""}M${place(row).map((at) => at.toFixed(1))}${shape}`);

  for (const [row, answer] of examples.answers.entries()) {
    const height = examples.columns === 1 || answer < 0 ? 0 : 1;
    const index = isRegression(problem) ? height : answer;
    const isAdded = row < trainingRows && row >= trainingRows - settings.points.length;
    const isLevel = isRegression(problem) && examples.columns === 2 && Math.abs(answer) < 0.2;
    const color = isLevel ? "level" : classColors[index];
    const kind = `${color} ${row < trainingRows ? "solid" : "hollow"}`;
    draw(kind, row, shapes[index]?.(isAdded ? 5.5 : isLevel ? 2 : radius));
    if (ringMistakes && said.answers[row] !== answer) draw("mistake", row, shapes[0]?.(8));
  }
  return (
    <>
      {[...paths].map(([kind, path]) => (
        <path key={kind} class={`marks ${kind}`} d={path} />
      ))}
    </>
  );
}

/** Where the visitor's typed question lies, if it is in the picture. */
export function Crosshair({
  x,
  y,
  at: [across = 0, up = 0],
}: {
  x: Scale;
  y: Scale;
  at: (number | undefined)[];
}) {
  const within = (scale: Scale, value: number) => scale.copy().clamp(true)(value) === scale(value);
  if (!within(x, across) || !within(y, up)) return null;
  return <path class="crosshair" d={`M${x(across)} ${y(up)}m-9 0h6m6 0h6m-9-9v6m0 6v6`} />;
}
