import { contours } from "d3-contour";
import { Plot } from "../../shared/plot";
import { leaderTint, leadsOf, signedTint, type Tint } from "../network/colors";
import { HeatMap } from "../network/heat-map";
import { isPointSet, isRegression, isTruthTable, problems } from "../problems";
import { addPoint, brush, question } from "../state";
import type { Field, Snapshot } from "../training/snapshot";
import { Crosshair, Marks } from "./marks";

const heightLines = [-0.75, -0.5, -0.25, 0.25, 0.5, 0.75];

/** The colours of a field, and the layers of values whose contours are its lines. */
function shade(field: Field, regression: boolean): { tint: Tint; lines: [number[], number][] } {
  if (field.units === 1) {
    const values = [...field.values];
    return regression
      ? { tint: signedTint(field, 0, 0, 1), lines: heightLines.map((level) => [values, level]) }
      : { tint: signedTint(field, 0, 0.5, 0.5), lines: [[values, 0.5]] };
  }
  const leads = Array.from({ length: field.units }, (_, unit) => leadsOf(field, unit));
  return { tint: leaderTint(leads), lines: leads.map((values) => [values, 0]) };
}

function Boundary({ field, regression }: { field: Field; regression: boolean }) {
  const { cells } = field;
  const { tint, lines } = shade(field, regression);
  const tracer = contours().size([cells, cells]);
  const rings = lines.flatMap(([values, level]) =>
    tracer.contour(values, level).coordinates.flat(),
  );
  const path = rings
    .map((ring) => `M${ring.map(([x = 0, y = 0]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join("L")}`)
    .filter((ring) => !ring.includes("NaN"));
  return (
    <>
      <HeatMap field={field} tint={tint} strength={regression ? 0.7 : 0.36} />
      {/* Contours close along the edges of the field, which are therefore just out of sight. */}
      <svg
        class={regression ? "contours faint" : "contours"}
        viewBox={`0.5 0.5 ${cells - 1} ${cells - 1}`}
        aria-hidden="true"
      >
        <path d={path.join("")} />
      </svg>
    </>
  );
}

/** Two inputs: the rows as points, over what the network answers everywhere else. */
export function Plane({ snapshot, field }: { snapshot: Snapshot; field: Field }) {
  const problem = problems[snapshot.settings.problem];
  const { inputs } = snapshot.examples;
  const [across = "", up = ""] = problem.columns;
  const axis = { domain: problem.range ?? [0, 1], whole: isTruthTable(problem) } as const;
  const answer = isRegression(problem) ? (brush.value === 0 ? -1 : 1) : brush.value;
  return (
    <Plot
      label={isRegression(problem) ? "The fitted surface" : "The decision boundary"}
      x={{ ...axis, label: across }}
      y={{ ...axis, label: up }}
      backdrop={<Boundary field={field} regression={isRegression(problem)} />}
      onPick={isPointSet(problem) ? (point) => addPoint([...point, answer]) : undefined}
    >
      {(x, y) => (
        <>
          <Marks
            snapshot={snapshot}
            place={(row) => [x(inputs[2 * row] ?? 0), y(inputs[2 * row + 1] ?? 0)]}
          />
          {question.value && <Crosshair x={x} y={y} at={[...question.value]} />}
        </>
      )}
    </Plot>
  );
}
