import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../shared/controls";
import { NumberField } from "../../shared/number-field";
import { limits, neuronNames, type WeightEdit } from "../settings";
import { chosenNeuron, setWeight } from "../state";
import type { Snapshot } from "../training/snapshot";

/** The weights into the chosen neuron or, with none chosen, how to read the diagram. */
export function WeightEditor({ snapshot }: { snapshot: Snapshot }) {
  const { layer = -1, unit = 0 } = chosenNeuron.value ?? {};
  const names = neuronNames(snapshot.settings);
  const [sources, units, values] = [names[layer], names[layer + 1], snapshot.layers[layer]];
  const editor = useRef<HTMLDivElement>(null);
  // On a phone it opens below the diagram, out of sight.
  useEffect(() => editor.current?.scrollIntoView({ block: "nearest" }), [layer, unit]);
  if (!sources || !units?.[unit] || !values) {
    return (
      <p class="hint">
        Lines are weights: <b class="positive">blue</b> adds, <b class="negative">orange</b>{" "}
        subtracts, and thicker is stronger.{" "}
        {snapshot.field
          ? "Each square maps what a neuron responds to. "
          : "Each circle shows a neuron’s response to what is typed under “Ask it”. "}
        Pick a line or a neuron to read and change its weights.
      </p>
    );
  }

  const field = (label: string, from: WeightEdit["from"], value = 0) => (
    <NumberField
      key={`${units[unit]} ${label}`}
      label={label}
      value={Number(value.toPrecision(4))}
      min={-limits.weight}
      max={limits.weight}
      onChange={(typed) => setWeight({ layer, from, to: unit, value: typed })}
    />
  );
  const close = () => {
    document.querySelector<HTMLElement>(".neuron [aria-pressed=true]")?.focus();
    chosenNeuron.value = undefined;
  };
  return (
    <div class="weight-editor stack" ref={editor}>
      <div class="row spread">
        <h2>Weights into {units[unit]}</h2>
        <Button kind="quiet" icon="close" aria-label="Close the weights" onClick={close} />
      </div>
      <div class="fields">
        {sources.map((source, from) =>
          field(`From ${source}`, from, values.weights[from * units.length + unit]),
        )}
        {values.biases.length > 0 && field("Its bias", "bias", values.biases[unit])}
      </div>
      <p class="hint">
        {snapshot.atStart
          ? "These are starting weights: your changes go into the link."
          : "Changes apply to the network as it is now. Reset first to change its starting weights."}
      </p>
    </div>
  );
}
