import { useState } from "preact/hooks";
import { formatNumber } from "../../shared/format";
import { chosenNeuron } from "../state";
import type { LayerWeights } from "../training/recipe";
import type { Stage } from "../walk/stages";
import type { Layout } from "./layout";

interface WiresProps {
  layers: readonly LayerWeights[];
  names: readonly (readonly string[])[];
  layout: Layout;
  stage?: Stage;
}

interface Wire {
  layer: number;
  /** The neuron that it feeds. */
  to: number;
  weight: number;
  start: readonly [x: number, y: number];
  end: readonly [x: number, y: number];
}

/** A network with no more weights than this always shows their values. */
const fewWeights = 4;

/** Between columns that are closer than this many pixels, values would cover the neurons. */
const labelRoom = 60;

/** A pointer within this many pixels of a wire points at it. */
const reach = 8;

function wiresOf({ layers, names, layout }: WiresProps): Wire[] {
  return layers.flatMap(({ weights }, layer) => {
    const units = names[layer + 1]?.length ?? 1;
    return Array.from(weights, (weight, at): Wire => {
      const [from, to] = [Math.floor(at / units), at % units];
      const [[left, y1], [right, y2]] = [layout.place(layer, from), layout.place(layer + 1, to)];
      const half = layout.size / 2;
      return { layer, to, weight, start: [left + half, y1], end: [right - half, y2] };
    });
  });
}

/** With its handles at the thirds, the curve moves evenly across, as `pointAlong` assumes. */
function pathOf({ start: [x1, y1], end: [x2, y2] }: Wire): string {
  const third = (x2 - x1) / 3;
  const numbers = [x1 + third, y1, x2 - third, y2, x2, y2].map(Math.round);
  return `M${Math.round(x1)} ${Math.round(y1)}C${numbers}`;
}

function pointAlong({ start: [x1, y1], end: [x2, y2] }: Wire, share: number) {
  return { x: x1 + (x2 - x1) * share, y: y1 + (y2 - y1) * share * share * (3 - 2 * share) };
}

/** The index of the wire that is nearest to the pointer, or -1. */
function wireAt(wires: readonly Wire[], event: MouseEvent): number {
  const corner = (event.currentTarget as Element).getBoundingClientRect();
  const [x, y] = [event.clientX - corner.left, event.clientY - corner.top];
  const gaps = wires.map((wire) => {
    const share = (x - wire.start[0]) / (wire.end[0] - wire.start[0]);
    return share >= 0 && share <= 1 ? Math.abs(pointAlong(wire, share).y - y) : Infinity;
  });
  return gaps.indexOf(Math.min(...gaps, reach));
}

/** Wires that look alike share a path: an element for each of 700 would hold up the page. */
function bundle(wires: readonly Wire[], lookOf: (wire: Wire) => string) {
  const [thickest, steps] = wires.length > 60 ? [3.5, 16] : [8, 64];
  const bundles = new Map<string, { look: string; width: number; path: string }>();
  for (const wire of wires) {
    const look = `wire ${wire.weight < 0 ? "negative" : "positive"} ${lookOf(wire)}`;
    const size = Math.round(steps * Math.tanh(Math.abs(wire.weight) / 4)) / steps;
    const shared = bundles.get(look + size) ?? { look, width: 0.4 + thickest * size, path: "" };
    shared.path += pathOf(wire);
    bundles.set(look + size, shared);
  }
  return [...bundles];
}

/** A line for each weight: blue if it is positive, orange if negative, and as thick as it is large. */
export function Wires(props: WiresProps) {
  const { layout, stage } = props;
  const [pointedAt, setPointedAt] = useState(-1);
  const wires = wiresOf(props);
  const chosen = chosenNeuron.value;

  const feedsChosen = ({ layer, to }: Wire) => layer === chosen?.layer && to === chosen.unit;
  const isLabelled = (wire: Wire) =>
    wires.length <= fewWeights ||
    wire === wires[pointedAt] ||
    (feedsChosen(wire) && wire.end[0] - wire.start[0] > labelRoom);
  function lookOf(wire: Wire): string {
    if (wire === wires[pointedAt]) return "pointed-at";
    if (stage) return stage.wires?.layer === wire.layer ? stage.wires.flow : "dim";
    return chosen && !feedsChosen(wire) ? "dim" : "";
  }
  function choose(event: MouseEvent): void {
    const wire = wires[wireAt(wires, event)];
    chosenNeuron.value = wire && { layer: wire.layer, unit: wire.to };
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: each neuron's button does the same.
    <svg
      width={layout.width}
      height={layout.height}
      role="img"
      aria-label="The network’s weights"
      class={pointedAt >= 0 ? "pointing" : undefined}
      onPointerMove={(event) => setPointedAt(wireAt(wires, event))}
      onPointerLeave={() => setPointedAt(-1)}
      onClick={choose}
    >
      {bundle(wires, lookOf).map(([key, { look, width, path }]) => (
        <path key={key} class={look} d={path} stroke-width={width} />
      ))}
      {wires.filter(isLabelled).map((wire) => (
        // A third of the way along, the wires into one neuron are still apart.
        <text key={`${wire.start} ${wire.to}`} class="weight" dy={4} {...pointAlong(wire, 1 / 3)}>
          {formatNumber(wire.weight)}
        </text>
      ))}
    </svg>
  );
}
