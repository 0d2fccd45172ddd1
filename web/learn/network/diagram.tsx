import { formatNumber } from "../../shared/format";
import { useWidth } from "../../shared/use-width";
import { neuronNames, outputActivation } from "../settings";
import { chosenNeuron } from "../state";
import type { Field, Snapshot } from "../training/snapshot";
import type { Stage } from "../walk/stages";
import { classTint, signedTint, type Tint } from "./colors";
import { HeatMap } from "./heat-map";
import { type Layout, layOut } from "./layout";
import { Wires } from "./wires";

function mapTint({ settings, layers }: Snapshot, map: Field, column: number, unit: number): Tint {
  const isOutput = column === layers.length;
  if (isOutput && map.units > 1) return classTint(map, unit);
  const activation = isOutput ? outputActivation(settings) : column > 0 && settings.activation;
  if (activation === "sigmoid") return signedTint(map, unit, 0.5, 0.5);
  if (activation === "tanh") return signedTint(map, unit, 0, 1);
  let largest = map.cells > 1 ? 0.1 : 1.5;
  for (let at = unit; at < map.values.length; at += map.units) {
    largest = Math.max(largest, Math.abs(map.values[at] ?? 0));
  }
  return signedTint(map, unit, 0, largest);
}

interface NeuronProps {
  snapshot: Snapshot;
  stage?: Stage;
  layout: Layout;
  name: string;
  column: number;
  unit: number;
}

function Neuron({ snapshot, stage, layout, name, column, unit }: NeuronProps) {
  const [x, y] = layout.place(column, unit);
  const map = stage ? undefined : snapshot.maps[column];
  const value = stage?.values[column]?.[unit];
  const chosen = chosenNeuron.value?.layer === column - 1 && chosenNeuron.value.unit === unit;
  const side = column === 0 ? "input" : column === snapshot.layers.length ? "output" : "hidden";
  const face = map && (
    <HeatMap field={map} tint={mapTint(snapshot, map, column, unit)} strength={0.9} />
  );
  const choose = () => {
    chosenNeuron.value = chosen ? undefined : { layer: column - 1, unit };
  };
  return (
    <div
      class={`neuron ${side} ${stage?.column === column ? "lit" : ""}`}
      style={{ left: `${x}px`, top: `${y}px` }}
    >
      {column === 0 ? (
        <span class="face">{face}</span>
      ) : (
        <button
          type="button"
          class="face"
          aria-label={`Neuron ${name}`}
          aria-pressed={chosen}
          onClick={choose}
        >
          {face}
        </button>
      )}
      {(side !== "hidden" || stage) && <span class="name">{name}</span>}
      {value !== undefined && <span class="value">{formatNumber(value, 2)}</span>}
    </div>
  );
}

/** The network, left to right. During the slow step, `stage` says what to light up. */
export function Diagram({ snapshot, stage }: { snapshot: Snapshot; stage?: Stage }) {
  const [box, width] = useWidth<HTMLDivElement>();
  const names = neuronNames(snapshot.settings);
  const layout = layOut(names, width);
  return (
    <div
      ref={box}
      class={snapshot.field && !stage ? "diagram mapped" : "diagram"}
      style={{ height: `${layout.height}px`, "--neuron": `${layout.size}px` }}
    >
      <Wires
        layers={stage?.layers ?? snapshot.layers}
        names={names}
        layout={layout}
        stage={stage}
      />
      {names.map((columnNames, column) =>
        columnNames.map((name, unit) => (
          <Neuron key={name} {...{ snapshot, stage, layout, name, column, unit }} />
        )),
      )}
    </div>
  );
}
