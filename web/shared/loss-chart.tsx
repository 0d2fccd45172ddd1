import { useState } from "preact/hooks";
import { formatNumber } from "./format";
import { Plot } from "./plot";

export type CurvePoint = readonly [x: number, y: number];

export interface Curve {
  name: string;
  /** In order of x. */
  points: readonly CurvePoint[];
}

interface LossChartProps {
  /** One or two: the first is drawn solid and the second dashed. */
  curves: readonly Curve[];
  xLabel?: string;
  yLabel?: string;
  height?: number;
}

/** A loss of zero has no place on a logarithmic axis. */
const lowestShown = 1e-8;

/** The points that a logarithmic axis can show. */
export function drawable(points: readonly CurvePoint[]): CurvePoint[] {
  return points
    .filter(([, loss]) => Number.isFinite(loss))
    .map(([x, loss]) => [x, Math.max(loss, lowestShown)]);
}

function nearest(points: readonly CurvePoint[], x: number): CurvePoint | undefined {
  let best = points[0];
  for (const point of points) {
    if (best && Math.abs(point[0] - x) < Math.abs(best[0] - x)) best = point;
  }
  return best;
}

/** Loss against time on a logarithmic axis. The legend reads out the point under the pointer. */
export function LossChart({
  curves,
  xLabel = "Epoch",
  yLabel = "Loss",
  height = 220,
}: LossChartProps) {
  const [pointedAt, setPointedAt] = useState<number | undefined>(undefined);
  const all = curves.flatMap((curve) => drawable(curve.points));
  const losses = all.map(([, loss]) => loss);
  const end = Math.max(0, ...all.map(([x]) => x));
  const [low, high] = all.length ? [Math.min(...losses), Math.max(...losses)] : [0.1, 1];
  const at = nearest(all, pointedAt ?? end)?.[0] ?? 0;

  return (
    <div class="loss-chart">
      <Plot
        label={`${yLabel} by ${xLabel.toLowerCase()}`}
        height={height}
        x={{ label: xLabel, domain: [0, end || 1], whole: end === 0 || end >= 3 }}
        y={{ label: yLabel, domain: [Math.min(low / 1.2, high / 4), high * 1.2], log: true }}
        onHover={(point) => setPointedAt(point?.[0])}
      >
        {(x, y) =>
          curves.map(({ name, points }, index) => {
            const place = ([along, loss]: CurvePoint) => [x(along), y(loss)];
            const finite = drawable(points);
            const marked = nearest(finite, at);
            return (
              <g key={name} class={`curve curve-${index}`}>
                <polyline points={finite.map(place).join(" ")} />
                {marked && <circle r={4} transform={`translate(${place(marked)})`} />}
              </g>
            );
          })
        }
      </Plot>
      <p class="legend">
        <span>
          {xLabel} <b>{formatNumber(at, 4)}</b>
        </span>
        {curves.map(({ name, points }, index) => {
          const loss = nearest(points, at)?.[1] ?? Number.NaN;
          return (
            <span key={name} class={`key curve-${index}`}>
              {name} <b>{formatNumber(loss)}</b>
            </span>
          );
        })}
      </p>
    </div>
  );
}
