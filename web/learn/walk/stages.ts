// The slow step in words. Every number is the engine's: this file only sets them out.
import type { LayerStep } from "inkling-nn";
import { formatNumber } from "../../shared/format";
import { neuronNames, outputActivation, type Settings } from "../settings";
import type { LayerWeights } from "../training/recipe";
import type { SlowStep } from "../training/session";

export interface Line {
  name: string;
  working?: string;
  result: string;
  after?: string;
}

export interface Stage {
  title: string;
  explanation: string;
  formula?: string;
  lines: Line[];
  /** What the diagram lights up: a column of neurons, a layer of wires, and values by column. */
  column?: number;
  wires?: { layer: number; flow: "forward" | "back" | "changing" };
  values: Record<number, ArrayLike<number>>;
  /** The weights to draw, once they have changed. */
  layers?: readonly LayerWeights[];
}

/** One layer of the step, with the names on either side of it. */
interface Part extends LayerStep {
  layer: number;
  title: string;
  sources: readonly string[];
  units: readonly string[];
  activation: keyof typeof activations;
  isOutput: boolean;
}

const digits = 4;
const plain = (value = 0): string => formatNumber(value, digits);
const term = (value = 0): string => (value < 0 ? `(${plain(value)})` : plain(value));

interface ActivationWords {
  explanation: string;
  formula: string;
  slopeFormula: string;
  slope?(output?: number): string;
}

const activations = {
  sigmoid: {
    explanation: "The sigmoid squeezes each sum to between 0 and 1.",
    formula: "output = 1 / (1 + e^−sum)",
    slopeFormula: "output × (1 − output)",
    slope: (output) => `${term(output)} × (1 − ${term(output)})`,
  },
  tanh: {
    explanation: "Tanh squeezes each sum to between −1 and 1.",
    formula: "output = tanh(sum)",
    slopeFormula: "1 − output²",
    slope: (output) => `1 − ${term(output)}²`,
  },
  relu: {
    explanation: "ReLU lets a positive sum through and turns a negative one to 0.",
    formula: "output = max(0, sum)",
    slopeFormula: "1 if the sum is positive, else 0",
  },
  linear: {
    explanation: "A linear neuron passes its sum on as it is.",
    formula: "output = sum",
    slopeFormula: "1",
  },
  softmax: {
    explanation: "Softmax turns the sums into shares that add up to 1.",
    formula: "output = e^sum / Σ e^sum",
    slopeFormula: "1",
  },
} satisfies Record<string, ActivationWords>;

function sums(part: Part): Stage {
  const { layer, inputs, weights, biases, units } = part;
  const hasBias = biases.length > 0;
  return {
    title: `${part.title}: weighted sums`,
    explanation: `Each neuron multiplies what comes in by its weights and adds it all up${hasBias ? ", with its bias" : ""}.`,
    formula: `sum = Σ input × weight${hasBias ? " + bias" : ""}`,
    lines: units.map((name, to) => ({
      name,
      working: [
        ...Array.from(
          inputs,
          (input, from) => `${term(input)} × ${term(weights[from * units.length + to])}`,
        ),
        ...(hasBias ? [term(biases[to])] : []),
      ].join(" + "),
      result: plain(part.sums[to]),
    })),
    column: layer + 1,
    wires: { layer, flow: "forward" },
    values: { [layer]: inputs, [layer + 1]: part.sums },
  };
}

function outputs(part: Part): Stage {
  const { explanation, formula } = activations[part.activation];
  return {
    title: `${part.title}: activation`,
    explanation,
    formula,
    lines: part.units.map((name, to) => ({
      name,
      working: `${part.activation}(${plain(part.sums[to])})`,
      result: plain(part.outputs[to]),
    })),
    column: part.layer + 1,
    values: { [part.layer + 1]: part.outputs },
  };
}

function outputErrors(part: Part, targets: Float32Array): Stage {
  return {
    title: "The error",
    explanation: "That was the network’s answer. The error is how far it is from the right one.",
    formula: "error = target − output",
    lines: part.units.map((name, to) => ({
      name,
      working: `${term(targets[to])} − ${term(part.outputs[to])}`,
      result: plain(part.errors[to]),
    })),
    column: part.layer + 1,
    values: { [part.layer + 1]: part.errors },
  };
}

function errorsPassedBack(part: Part, next: Part, { rule }: Settings): Stage {
  const [passed, word] = rule === "classic" ? [next.errors, "error"] : [next.deltas, "delta"];
  return {
    title: `${part.title}: the error passed back`,
    explanation:
      "Each neuron takes a share of the blame through the weights that carried its output. " +
      (rule === "classic"
        ? "The classic rule passes back the errors themselves, without their slopes."
        : "The gradient passes back the deltas, slopes included."),
    formula: `error = Σ weight × the next layer’s ${word}`,
    lines: part.units.map((name, from) => ({
      name,
      working: Array.from(
        passed,
        (value, to) => `${term(next.weights[from * passed.length + to])} × ${term(value)}`,
      ).join(" + "),
      result: plain(part.errors[from]),
    })),
    column: part.layer + 1,
    wires: { layer: next.layer, flow: "back" },
    values: { [part.layer + 1]: part.errors, [next.layer + 1]: passed },
  };
}

function deltas(part: Part, { loss }: Settings): Stage {
  const words: ActivationWords = activations[part.activation];
  const cancelled = part.isOutput && loss === "crossEntropy";
  const slope = cancelled ? undefined : words.slope;
  return {
    title: `${part.title}: slope and delta`,
    explanation: cancelled
      ? `Cross-entropy cancels the ${part.activation}’s slope, so here the delta is just the error.`
      : "The slope says how much a change in the sum would move the output. The error counts that much.",
    formula: `slope = ${cancelled ? "1" : words.slopeFormula}\ndelta = error × slope`,
    lines: part.units.flatMap((name, to) => [
      ...(slope
        ? [
            {
              name: `${name} slope`,
              working: slope(part.outputs[to]),
              result: plain(part.slopes[to]),
            },
          ]
        : []),
      {
        name: `${name} delta`,
        working: `${term(part.errors[to])} × ${term(part.slopes[to])}`,
        result: plain(part.deltas[to]),
      },
    ]),
    column: part.layer + 1,
    values: { [part.layer + 1]: part.deltas },
  };
}

function changes(part: Part, step: SlowStep, { rate }: Settings): Stage {
  const { layer, units } = part;
  const after = step.after[layer];
  const line = (
    name: string,
    input: number,
    to: number,
    [change, old, now]: (number | undefined)[],
  ) => ({
    name: `${name} → ${units[to]}`,
    working: `${term(rate)} × ${term(input)} × ${term(part.deltas[to])}`,
    result: plain(change),
    after: `so ${plain(old)} becomes ${plain(now)}`,
  });
  return {
    title: `${part.title}: each weight’s change`,
    explanation: `A weight moves by what came in along it, times its neuron’s delta.${part.biases.length > 0 ? " A bias is a weight whose input is always 1." : ""}`,
    formula: "change = rate × input × delta",
    lines: units.flatMap((_, to) => [
      ...part.sources.map((source, from) => {
        const at = from * units.length + to;
        const numbers = [part.weightChanges[at], part.weights[at], after?.weights[at]];
        return line(source, part.inputs[from] ?? 0, to, numbers);
      }),
      ...(part.biases.length > 0
        ? [line("bias", 1, to, [part.biasChanges[to], part.biases[to], after?.biases[to]])]
        : []),
    ]),
    column: layer + 1,
    wires: { layer, flow: "changing" },
    values: { [layer]: part.inputs, [layer + 1]: part.deltas },
    layers: step.layers.map((before, at) => (at >= layer && step.after[at]) || before),
  };
}

function opening(first: Part, last: Part, step: SlowStep): Stage {
  return {
    title: "The row",
    explanation: "One row goes in, as the network sees it. The target is what should come out.",
    lines: [
      ...first.sources.map((name, at) => ({ name, result: plain(first.inputs[at]) })),
      ...last.units.map((name, at) => ({
        name: `${name} target`,
        result: plain(step.targets[at]),
      })),
    ],
    column: 0,
    values: { 0: first.inputs },
  };
}

function closing(step: SlowStep, { loss }: Settings): Stage {
  const { lossBefore, lossAfter } = step;
  const crossEntropy = step.targets.length > 1 ? "" : " − (1 − target) × ln(1 − output)";
  let verdict =
    "The network is now a little less wrong about this row. Training is this, over and over.";
  if (lossAfter === lossBefore)
    verdict = "Nothing measurable changed: this row has little to teach.";
  if (lossAfter > lossBefore)
    verdict = "The loss went up: the step overshot. Try a lower learning rate.";
  return {
    title: "The loss, before and after",
    explanation: verdict,
    formula:
      loss === "mse"
        ? "loss = ½ Σ (target − output)²"
        : `loss = −${crossEntropy ? "" : "Σ "}target × ln(output)${crossEntropy}`,
    lines: [
      { name: "before", result: plain(lossBefore) },
      { name: "after", result: plain(lossAfter) },
    ],
    values: {},
    layers: step.after,
  };
}

/** Forward through the layers, back through them, and then the changes. */
export function stagesOf(step: SlowStep, settings: Settings): Stage[] {
  const names = neuronNames(settings);
  const parts = step.layers.map((numbers, layer): Part => {
    const isOutput = layer === settings.hidden.length;
    const hiddenTitle = settings.hidden.length > 1 ? `Hidden layer ${layer + 1}` : "Hidden layer";
    return {
      ...numbers,
      layer,
      isOutput,
      title: isOutput ? "Output" : hiddenTitle,
      sources: names[layer] ?? [],
      units: names[layer + 1] ?? [],
      activation: isOutput ? outputActivation(settings) : settings.activation,
    };
  });
  const [first, last] = [parts[0], parts.at(-1)];
  if (!first || !last) return [];
  const backwards = [...parts].reverse();
  return [
    opening(first, last, step),
    ...parts.flatMap((part) => [sums(part), outputs(part)]),
    ...backwards.flatMap((part) => {
      const next = parts[part.layer + 1];
      const errors = next
        ? errorsPassedBack(part, next, settings)
        : outputErrors(part, step.targets);
      return [errors, deltas(part, settings)];
    }),
    ...backwards.map((part) => changes(part, step, settings)),
    closing(step, settings),
  ];
}
