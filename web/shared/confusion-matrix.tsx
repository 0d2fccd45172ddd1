import "./charts.css";
import { formatCount } from "./format";

interface ConfusionMatrixProps {
  names: readonly string[];
  /** Flat: one row for each true class, one column for each answer. */
  counts: ArrayLike<number>;
}

export function ConfusionMatrix({ names, counts }: ConfusionMatrixProps) {
  const all = Array.from(counts);
  const rows = names.map((_, truth) => all.slice(truth * names.length, (truth + 1) * names.length));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard too.
    <section class="scroller" tabIndex={0} aria-label="Confusion matrix">
      <table
        class={names.length > 5 ? "confusion dense" : "confusion"}
        style={{ "--classes": names.length }}
      >
        <caption class="hint">
          Each row is a true class; each column is what the network said.
        </caption>
        <thead>
          <tr>
            <td />
            {names.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, truth) => {
            const total = row.reduce((sum, count) => sum + count, 0);
            return (
              <tr key={names[truth]}>
                <th scope="row">{names[truth]}</th>
                {row.map((count, answer) => (
                  <td
                    key={names[answer]}
                    class={count === 0 ? "none" : answer === truth ? "right" : "wrong"}
                    // The root keeps a few mistakes among thousands visible.
                    style={{ "--share": Math.sqrt(count / Math.max(total, 1)) }}
                  >
                    {formatCount(count)}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
