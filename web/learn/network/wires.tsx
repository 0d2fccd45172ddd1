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

/** A network with no more weights than this always shows their values. */
const fewWeights = 4;

/** Between columns that are closer than this many pixels, values would cover the neurons. */
const labelRoom = 60;

function wiresOf({ layers, names, layout }: WiresProps) {
  return layers.flatMap(({ weights }, layer) => {
    const units = names[layer + 1]?.length ?? 1;
    return Array.from(weights, (weight, at) => {
      const [from, to] = [Math.floor(at / units), at % units];
      const [[left, y1], [right, y2]] = [layout.place(layer, from), layout.place(layer + 1, to)];
      const [x1, x2] = [left + layout.size / 2, right - layout.size / 2];
      const bend = (x1 + x2) / 2;
      const path = `M${x1} ${y1}C${bend} ${y1} ${bend} ${y2} ${x2} ${y2}`;
      // A third of the way along the curve, where the wires into one neuron are still apart.
      const label = { x: x1 + (x2 - x1) * 0.37, y: y1 + (y2 - y1) * 0.26 };
      return { key: `${layer} ${at}`, layer, from, to, weight, path, label };
    });
  });
}

/** A line for each weight: blue if it is positive, orange if negative, and as thick as it is large. */
export function Wires(props: WiresProps) {
  const { layout, stage } = props;
  const [pointedAt, setPointedAt] = useState<string | undefined>(undefined);
  const wires = wiresOf(props);
  const chosen = chosenNeuron.value;
  const hasRoom = layout.place(1, 0)[0] - layout.place(0, 0)[0] - layout.size > labelRoom;
  const thickest = wires.length > 60 ? 3.5 : 8;

  type Wire = (typeof wires)[number];
  const feedsChosen = ({ layer, to }: Wire) => layer === chosen?.layer && to === chosen.unit;
  const isLabelled = (wire: Wire) =>
    wires.length <= fewWeights || wire.key === pointedAt || (hasRoom && feedsChosen(wire));
  function lookOf(wire: Wire): string {
    if (stage) return stage.wires?.layer === wire.layer ? stage.wires.flow : "dim";
    return chosen && !feedsChosen(wire) ? "dim" : "";
  }

  return (
    <svg width={layout.width} height={layout.height} role="img" aria-label="The network's weights">
      {wires.map((wire) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: each neuron's button does the same.
        <g
          key={wire.key}
          class={`wire ${wire.weight < 0 ? "negative" : "positive"} ${lookOf(wire)}`}
          onPointerEnter={() => setPointedAt(wire.key)}
          onPointerLeave={() => setPointedAt(undefined)}
          onClick={() => {
            chosenNeuron.value = { layer: wire.layer, unit: wire.to };
          }}
        >
          <path class="reach" d={wire.path} />
          <path
            d={wire.path}
            stroke-width={0.4 + thickest * Math.tanh(Math.abs(wire.weight) / 4)}
          />
        </g>
      ))}
      {wires.filter(isLabelled).map(({ key, label, weight }) => (
        <text key={key} class="weight" x={label.x} y={label.y + 4}>
          {formatNumber(weight)}
        </text>
      ))}
    </svg>
  );
}
