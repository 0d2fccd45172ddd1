/** What every way of using the package must manage: learn XOR, and read a drawn 7. */
export async function check(load, modelUrl) {
  const nn = await load();
  const model = nn.createModel({
    input: [2],
    layers: [
      { type: "dense", units: 8, activation: "tanh" },
      { type: "dense", units: 1, activation: "sigmoid" },
    ],
    loss: "mse",
    seed: 1,
  });
  const inputs = [0, 0, 0, 1, 1, 0, 1, 1];
  const data = nn.dataset({ inputs, targets: [0, 1, 1, 0], rows: 4 });
  const options = { optimizer: "adam", learningRate: 0.05, batchSize: 4 };
  const trainer = nn.createTrainer(model, data, options);
  for (let epoch = 0; epoch < 500; epoch++) trainer.epoch();

  const reader = await nn.loadDigitReader(modelUrl);
  // biome-ignore format: one stroke on one line
  const seven = [[[0, 0], [60, 0], [20, 100]]];
  return {
    build: nn.build,
    xor: Array.from(model.predict(inputs), Math.round),
    text: reader.read(seven).text,
  };
}
