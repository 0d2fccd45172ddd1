// CSV files of any number of rows, the same on every run.
import { mnistRows } from "./data.js";

let state = 1;
function random() {
  state = (state * 16807) % 2147483647;
  return state / 2147483647;
}

const pick = (items) => items[Math.floor(random() * items.length)];

function fileOf(rows, cellsOf, delimiter = ",") {
  const parts = [];
  for (let first = 0; first < rows; first += 1000) {
    const count = Math.min(1000, rows - first);
    parts.push(
      Array.from({ length: count }, (_, i) => `${cellsOf(first + i).join(delimiter)}\n`).join(""),
    );
  }
  return new Blob(parts);
}

async function mnist(rows) {
  const { pixels, labels } = await mnistRows(rows);
  return fileOf(rows, (row) => [labels[row], pixels.subarray(row * 784, (row + 1) * 784)]);
}

function decimals(rows) {
  return fileOf(rows, () => {
    const [a, b, c] = [random() * 100, random() * 2 - 1, random() * 1e4];
    return [a.toFixed(2), b.toFixed(6), c.toFixed(3), random(), (a * b + random()).toFixed(4)];
  });
}

function orders(rows) {
  const towns = ["Zürich", "Lyon", "Oslo", '"Portland, Oregon"', "NA", "Kraków"];
  return fileOf(rows, (row) => {
    const [town, price] = [Math.floor(random() * 6), random() * 500];
    const day = new Date(1.6e12 + random() * 1e11).toISOString().slice(0, 10);
    const sold = price + random() * 100 < 150 + 50 * town ? "yes" : "no";
    return [`A${row}`, day, towns[town], `$${price.toFixed(2)}`, Math.floor(random() * 40), sold];
  });
}

const words = "the parcel came late and broken but great value would buy again café".split(" ");
const sentence = (length) => Array.from({ length }, () => pick(words)).join(" ");

/** Nearly all labels. */
function survey(rows) {
  const choices = Array.from({ length: 14 }, (_, column) =>
    Array.from({ length: 3 + 3 * column }, () => sentence(2)),
  );
  return fileOf(rows, () => {
    const [answers, age] = [choices.map(pick), 18 + Math.floor(random() * 60)];
    const leaning = 8 * choices[2].indexOf(answers[2]) + age + 20 * random();
    return [...answers, age, leaning > 90 ? "agree" : "disagree"];
  });
}

/** Nearly all free text, in quotes. */
function reviews(rows) {
  return fileOf(rows, (row) => {
    const length = 5 + Math.floor(random() * 30);
    const text = `"${sentence(length)}, ""${sentence(2)}"""`;
    return [`user${row}@example.org`, text, length, 1 + Math.floor(length / 8)];
  });
}

/** As a German spreadsheet saves it, with a unit beside most numbers. */
function prices(rows) {
  const comma = (value, decimals) => value.toFixed(decimals).replace(".", ",");
  const cells = () => {
    const [weight, share] = [random() * 100, random() * 5];
    const town = pick(["Köln", "Bonn", "München"]);
    return [`${comma(weight, 1)} kg`, `${comma(share, 2)}%`, town, `${comma(weight * share, 2)} €`];
  };
  return fileOf(rows, cells, ";");
}

/** Far more columns than rows. */
function genes(rows) {
  return fileOf(rows, () => {
    const isIll = random() < 0.5;
    const level = (_, gene) => (random() + (isIll && gene % 20 === 0 ? 0.4 : 0)).toFixed(4);
    return [...Array.from({ length: 5000 }, level), isIll ? "ill" : "well"];
  });
}

export const files = { mnist, decimals, orders, survey, reviews, prices, genes };
