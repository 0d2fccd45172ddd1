// What each recipe of #/learn reaches from 100 seeds, and how long that takes at normal speed.
import { importLearn, runSeeds } from "../../support/learn-sessions.js";
import { printHeader, printRow } from "../report.js";

const seeds = 100;

export default async function ({ wanted }) {
  const { isRegression, problems } = await importLearn("problems");
  const articles = ["xor&article=on", "xor&article=on&bias=on", "iris&article=on"];
  printHeader("Recipe", "Solved", "Test score, mean", "Lowest", "Seconds, median", "Longest");
  for (const link of [...Object.keys(problems), ...articles].filter(wanted)) {
    const runs = await runSeeds(`problem=${link}`, seeds);
    const regression = isRegression(problems[link.split("&")[0]]);
    const scores = runs.map(({ test }) => (regression ? test.r2 : test.accuracy));
    const show = (score) =>
      regression ? `R² ${score.toFixed(3)}` : `${(100 * score).toFixed(1)}%`;
    const times = runs.map(({ seconds }) => seconds).sort((a, b) => a - b);
    // An article's run lasts a fixed number of epochs, and only its XOR is either solved or not.
    const isSolved = ({ outcome, training }) =>
      link.includes("article") ? training.r2 > 0.9 : outcome === "solved";
    printRow(
      link,
      link === "iris&article=on" ? "–" : `${runs.filter(isSolved).length} of ${seeds}`,
      show(scores.reduce((sum, score) => sum + score) / seeds),
      show(Math.min(...scores)),
      times[seeds / 2].toFixed(1),
      times.at(-1).toFixed(1),
    );
  }
}
