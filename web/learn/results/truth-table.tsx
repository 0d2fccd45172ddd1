import { formatFixed } from "../../shared/format";
import { problems } from "../problems";
import type { Snapshot } from "../training/snapshot";

export function TruthTable({ snapshot: { examples, said, settings } }: { snapshot: Snapshot }) {
  const { columns } = problems[settings.problem];
  return (
    <table class="table truth-table">
      <caption class="visually-hidden">Truth table</caption>
      <thead>
        <tr>
          {[...columns, "Wanted", "Network"].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Array.from(examples.answers, (answer, row) => {
          const inputs = examples.inputs.subarray(row * columns.length, (row + 1) * columns.length);
          const right = said.answers[row] === answer;
          return (
            <tr key={inputs.join()}>
              {columns.map((name, column) => (
                <td key={name}>{inputs[column]}</td>
              ))}
              <td>{answer}</td>
              <td>
                <b>{formatFixed(said.outputs[row] ?? 0)}</b>{" "}
                <span role="img" aria-label={right ? "right" : "wrong"}>
                  {right ? "✓" : "✗"}
                </span>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
