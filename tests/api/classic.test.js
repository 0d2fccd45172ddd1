// The two articles' networks, against what the articles' own programs worked out.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "inkling-nn";

const nn = await load();

function assertClose(actual, expected, tolerance) {
  assert.equal(actual.length, expected.length);
  const worst = Math.max(...expected.map((value, i) => Math.abs(value - actual[i])));
  assert.ok(worst <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

test("100 epochs of XOR end on the weights of Hagsten's program", () => {
  const net = new nn.NeuralNetwork(2, 5, 1, 1.8);
  net.weights = [
    [0.271, -0.096, -0.334, 0.485, -0.391, -0.193, 0.302, -0.054, -0.275, -0.489],
    [0.265, -0.471, -0.492, 0.01, -0.118],
  ];
  for (let epoch = 0; epoch < 100; epoch++) {
    for (const a of [0.01, 0.99]) {
      for (const b of [0.01, 0.99]) net.train([a, b], [a === b ? 0.01 : 0.99]);
    }
  }
  assertClose(net.weights[0].slice(0, 4), [0.89845, -3.657411, -2.038359, -2.580075], 1e-4);
  assertClose(net.weights[1], [1.213582, -0.432025, -3.642039, 0.908345, -0.932419], 1e-4);
  assertClose(net.query([0.99, 0.01]), [0.774208], 1e-4);
  assert.deepEqual(nn.loadModel(net.model.save()).predict([0.99, 0.01]), net.query([0.99, 0.01]));
});

test("the single neuron ends on the second article's weights", () => {
  const layers = [{ type: "dense", units: 1, activation: "sigmoid", bias: false }];
  const neuron = nn.createModel({ input: [3], layers });
  neuron.setParameter("layers.0.weight", [-0.50266283, -0.77851205, -0.06597864]);
  const inputs = [0, 0, 1, 1, 1, 1, 1, 0, 1, 0, 1, 1];
  const data = nn.dataset({ inputs, targets: [0, 1, 1, 0], rows: 4 });
  nn.createTrainer(neuron, data, { optimizer: "sgd", learningRate: 4 }).steps(10_000);
  assertClose(neuron.getParameter("layers.0.weight"), [9.672667, -0.208772, -4.628919], 1e-3);
  assertClose(neuron.predict([1, 0, 0]), [0.999937], 1e-6);
});

// tests/unit/neural_network_test.cpp expects the same numbers from native code.
test("a seed gives the starting weights and shuffles that SplitMix64 prescribes", () => {
  const [weights] = new nn.NeuralNetwork(3, 1, 1, 0.1, { seed: 1 }).weights;
  assert.deepEqual(
    Array.from(weights, (weight) => weight * 2 ** 24),
    [1116717, 4123533, 7902114],
  );

  // This model answers 0 and stays so, which lets each step's loss tell its row.
  const model = nn.createModel({ input: [1], layers: [{ type: "dense", units: 1 }] });
  const rows = [0, 1, 2, 3, 4, 5, 6, 7];
  const data = nn.dataset({ inputs: rows.map(() => 0), targets: rows, rows: rows.length });
  const trainer = nn.createTrainer(model, data, { learningRate: 0, batchSize: 1, seed: 5 });
  assert.deepEqual(
    rows.map(() => Math.sqrt(2 * trainer.steps(1).loss)),
    [7, 2, 6, 4, 0, 1, 5, 3],
  );
});

test("without a seed, networks start differently", () => {
  const start = () => new nn.NeuralNetwork(4, 4, 1, 0.1).weights;
  assert.notDeepEqual(start(), start());
});

test("the AND of an OR and a NAND is XOR", () => {
  const inputs = [0, 0, 0, 1, 1, 0, 1, 1];
  const gate = (targets) => {
    const layers = [{ type: "dense", units: 1, activation: "sigmoid" }];
    const model = nn.createModel({ input: [2], layers, seed: 1 });
    const data = nn.dataset({ inputs, targets, rows: 4 });
    nn.createTrainer(model, data, { learningRate: 0.1 }).steps(1000);
    return model;
  };
  const either = gate([0, 1, 1, 1]).predict(inputs);
  const notBoth = gate([1, 1, 1, 0]).predict(inputs);
  const pairs = [0, 1, 2, 3].flatMap((row) => [either[row], notBoth[row]]);
  assertClose(gate([0, 0, 0, 1]).predict(pairs), [0, 1, 1, 0], 0.1);
});
