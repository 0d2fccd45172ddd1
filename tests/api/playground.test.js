import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "inkling-nn";

const nn = await load();
const corners = { columns: 2, classes: 2, inputs: [0, 0, 0, 1, 1, 0, 1, 1], answers: [0, 1, 1, 0] };

test("a point set follows its seed", () => {
  const make = (seed) => nn.pointSet("three", { rows: 30, noise: 0.1, seed });
  assert.deepEqual(make(1), make(1));
  assert.notDeepEqual(make(1), make(2));
  assert.deepEqual([make(1).classes, make(1).inputs.length], [3, 60]);
});

test("an exercise adds rows, makes features and reads outputs as classes", () => {
  const exercise = nn.createExercise(corners, { features: ["xx", "xy"], added: [0.5, 0.25, 1] });
  assert.equal(exercise.trainingRows, 5);
  assert.deepEqual([...exercise.targets], [0, 1, 1, 0, 1]);
  assert.deepEqual([...exercise.prepare([3, -2])], [9, -6]);
  assert.deepEqual([...exercise.answersFrom([0.2, 0.7])], [0, 1]);
  assert.deepEqual([...exercise.grid(0, 4, 2)], [1, 3, 3, 3, 1, 1, 3, 1]);
});

test("wrong input is refused with its cause", () => {
  const exercise = nn.createExercise(corners);
  assert.throws(() => nn.pointSet("square"), /no point set named "square"/);
  assert.throws(() => nn.pointSet("circle", { rows: 0 }), /rows/);
  assert.throws(() => nn.createExercise(corners, { scaling: "log" }), /scaling/);
  assert.throws(
    () => nn.createExercise({ ...corners, answers: [0, 1, 2, 0] }),
    /class from 0 to 1/,
  );
  assert.throws(() => exercise.prepare([1, 2, 3]), /2 values for each row/);
  exercise.dispose();
  assert.throws(() => exercise.prepare([1, 2]), /disposed/);
});
