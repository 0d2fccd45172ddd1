import "./charts.css";
import { type ScaleContinuousNumeric, scaleLinear, scaleLog } from "d3-scale";
import type { ComponentChildren } from "preact";
import { formatNumber } from "./format";
import { useWidth } from "./use-width";

export type Scale = ScaleContinuousNumeric<number, number>;

export interface Axis {
  label: string;
  domain: readonly [number, number];
  log?: boolean;
  /** Only whole numbers get a tick. */
  whole?: boolean;
}

interface PlotProps {
  /** What the picture shows, for those who cannot see it. */
  label: string;
  x: Axis;
  y: Axis;
  /** In pixels; without it the plot is square. */
  height?: number;
  /** HTML that fills the plotting area, behind the marks. */
  backdrop?: ComponentChildren;
  onHover?(point: [number, number] | undefined): void;
  onPick?(point: [number, number]): void;
  /** SVG marks, placed by the two scales. */
  children(x: Scale, y: Scale): ComponentChildren;
}

const margin = { left: 46, right: 12, top: 22, bottom: 38 };

function scaleFor(axis: Axis, from: number, to: number): Scale {
  return (axis.log ? scaleLog() : scaleLinear()).domain(axis.domain).range([from, to]);
}

function ticksOf(axis: Axis, scale: Scale, count: number): number[] {
  if (!axis.log) return scale.ticks(count).filter((at) => !axis.whole || Number.isInteger(at));
  const decades = Math.log10(axis.domain[1] / axis.domain[0]);
  const leadingDigits = decades > 3 ? "1" : decades > 1.7 ? "13" : "125";
  return scale.ticks(count).filter((at) => leadingDigits.includes(at.toExponential(0).charAt(0)));
}

/** Two axes that fill the available width, for any marks. */
export function Plot(props: PlotProps) {
  const [box, measured] = useWidth<HTMLDivElement>();
  const width = Math.max(measured, 160);
  const right = width - margin.right;
  const height = props.height ?? right - margin.left + margin.top + margin.bottom;
  const bottom = height - margin.bottom;
  const x = scaleFor(props.x, margin.left, right);
  const y = scaleFor(props.y, bottom, margin.top);
  const area = { width: right - margin.left, height: bottom - margin.top };

  function report(event: MouseEvent, listener?: (point: [number, number]) => void): void {
    const corner = (event.currentTarget as Element).getBoundingClientRect();
    const [across, down] = [event.clientX - corner.left, event.clientY - corner.top];
    if (across < margin.left || across > right || down < margin.top || down > bottom) return;
    listener?.([x.invert(across), y.invert(down)]);
  }

  return (
    <div
      class={props.onPick ? "plot pickable" : "plot"}
      ref={box}
      style={{ height: `${height}px` }}
    >
      <div
        class="backdrop"
        style={{ inset: `${margin.top}px ${margin.right}px ${margin.bottom}px ${margin.left}px` }}
      >
        {props.backdrop}
      </div>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: views offer fields that do the same. */}
      <svg
        width={width}
        height={height}
        role="img"
        aria-label={props.label}
        onPointerDown={(event) => report(event, props.onHover)}
        onPointerMove={(event) => report(event, props.onHover)}
        onPointerLeave={(event) => event.pointerType === "mouse" && props.onHover?.(undefined)}
        onClick={(event) => report(event, props.onPick)}
      >
        <g class="axis">
          {ticksOf(props.x, x, Math.max(2, area.width / 80)).map((at) => (
            <g key={at} transform={`translate(${x(at)} ${bottom})`}>
              <line y2={-area.height} />
              <text y={16} text-anchor="middle">
                {formatNumber(at, 4)}
              </text>
            </g>
          ))}
          {ticksOf(props.y, y, Math.max(3, area.height / 60)).map((at) => (
            <g key={at} transform={`translate(${margin.left} ${y(at)})`}>
              <line x2={area.width} />
              <text x={-6} y={4} text-anchor="end">
                {formatNumber(at, 4).replace(/\.0+e/, "e")}
              </text>
            </g>
          ))}
          <text x={right} y={height - 4} text-anchor="end" class="title">
            {props.x.label}
          </text>
          <text x={margin.left} y={13} class="title">
            {props.y.label}
          </text>
        </g>
        {props.children(x, y)}
      </svg>
    </div>
  );
}
