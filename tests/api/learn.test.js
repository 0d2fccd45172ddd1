// The recipes, links and stopping rule of #/learn, on more seeds than a browser has time for.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { importLearn, runSeeds, runToEnd, startSession } from "../support/learn-sessions.js";

const { readLink, writeFullLink, writeLink } = await importLearn("link");
const { isRegression, problems } = await importLearn("problems");
const { settingNames } = await importLearn("settings");
const { takeSnapshot } = await importLearn("training/snapshot");

const leastScores = { xor: 1, neuron: 1, iris: 0.9, sine: 0.99, surface: 0.99 };

for (const [name, problem] of Object.entries(problems)) {
  const seeds = name === "xor" ? 100 : 10;
  test(`the defaults solve ${name} from ${seeds} seeds, at a pace that can be watched`, async () => {
    const runs = await runSeeds(`problem=${name}`, seeds);
    for (const { outcome, seconds, test } of runs) {
      assert.equal(outcome, "solved");
      assert.ok(seconds > 2 && seconds < 10, `${seconds} seconds`);
      const score = isRegression(problem) ? test.r2 : test.accuracy;
      assert.ok(score >= (leastScores[name] ?? 0.95), `${score}`);
    }
  });
}

test("the article's recipe solves XOR about 4 times in 10, and always with biases", async () => {
  const solved = (runs) => runs.filter(({ training }) => training.r2 > 0.9).length;
  const count = solved(await runSeeds("problem=xor&article=on", 50));
  assert.ok(count >= 12 && count <= 29, `${count} of 50`);
  assert.equal(solved(await runSeeds("problem=xor&article=on&bias=on", 10)), 10);
});

test("the speed changes when steps are taken, and not what they do", async () => {
  const [bySteps, byEpochs] = [
    await startSession("problem=iris"),
    await startSession("problem=iris"),
  ];
  while (!bySteps.outcome) bySteps.advance(1);
  while (!byEpochs.outcome) byEpochs.advance(1000);
  assert.deepEqual(bySteps.model.save(), byEpochs.model.save());
});

test("a network that cannot solve its problem stalls, and the rate is not blamed", async () => {
  for (const link of ["xor&hidden=none", "circle&activation=linear", "blobs&noise=100"]) {
    assert.equal((await runToEnd(`problem=${link}`)).outcome, "stalled", link);
  }
});

test("a rate that is far too high is blamed, under every optimiser", async () => {
  // One neuron splits the blobs at any rate.
  for (const name of Object.keys(problems).filter((name) => name !== "blobs")) {
    for (const optimizer of ["sgd", "momentum", "adam"]) {
      const link = `problem=${name}&optimizer=${optimizer}&rate=10000`;
      assert.match((await runToEnd(link)).outcome, /overshot|diverged/, link);
    }
  }
});

test("L1 and L2 shrink the weights", async () => {
  const sizeUnder = async (penalty) => {
    const session = await startSession(`problem=circle&penalty=${penalty}&strength=0.01`);
    while (session.epoch < 20) session.advance(1000);
    return Math.hypot(...session.model.getParameter("layers.0.weight"));
  };
  const free = await sizeUnder("none");
  for (const penalty of ["l1", "l2"]) assert.ok((await sizeUnder(penalty)) < 0.8 * free, penalty);
});

test("any link gives settings that write back as they read, and that train", async () => {
  const values = fc.oneof(
    fc.constantFrom("on", "off", "none", "0", "1", "2", "5", "90", "1000", "1e6", "1e-6", "-1"),
    fc.constantFrom("12,12", "xx,siny", "relu", "mse", "classic", "momentum", "l1", "0.5:1"),
    fc.constantFrom("1:-1:1", "0:0:0:1000", "0:bias:0:-3", "NaN", "1e999", "__proto__", ""),
    fc.string(),
  );
  const links = fc.tuple(
    fc.constantFrom(...Object.keys(problems)),
    fc.array(fc.tuple(fc.constantFrom(...settingNames), values), { maxLength: 60, size: "max" }),
  );
  const holds = async ([problem, parts]) => {
    const { settings } = readLink(`problem=${problem}&${new URLSearchParams(parts)}`);
    for (const write of [writeLink, writeFullLink]) {
      assert.deepEqual(readLink(write(settings)), { settings, refused: [] });
    }
    const session = await startSession(writeLink(settings));
    session.advance(3);
    takeSnapshot(session, problems[problem].question);
    session.dispose();
  };
  await fc.assert(fc.asyncProperty(links, holds), { numRuns: 400, seed: 1 });
});
