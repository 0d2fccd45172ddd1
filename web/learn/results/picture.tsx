import { Button, Choice } from "../../shared/controls";
import { matchesMedia } from "../../shared/media";
import { Plot } from "../../shared/plot";
import { isPointSet, isRegression, isTruthTable, problems } from "../problems";
import { SettingField } from "../setting-field";
import { limits } from "../settings";
import { addPoint, brush, change, question } from "../state";
import type { Field, Snapshot } from "../training/snapshot";
import { ClassKey, Crosshair, Marks } from "./marks";
import { Plane } from "./plane";
import { TruthTable } from "./truth-table";

const isTouchScreen = matchesMedia("(pointer: coarse)");

/** One input: the rows, and the network's curve through them. */
function Curve({ snapshot, field }: { snapshot: Snapshot; field: Field }) {
  const { inputs, answers } = snapshot.examples;
  const [low, high] = problems[snapshot.settings.problem].range ?? [0, 1];
  return (
    <Plot
      label="The fitted curve"
      x={{ label: "x", domain: [low, high] }}
      y={{ label: "sin x", domain: [-limits.height, limits.height] }}
      onPick={addPoint}
    >
      {(x, y) => {
        const within = (value: number) => y.copy().clamp(true)(value || 0);
        const along = (cell: number) => x(low + ((high - low) * (cell + 0.5)) / field.cells);
        const curve = Array.from(field.values, (value, cell) => [along(cell), within(value)]);
        return (
          <>
            <Marks
              snapshot={snapshot}
              place={(row) => [x(inputs[row] ?? 0), within(answers[row] ?? 0)]}
            />
            <polyline class="fitted" points={curve.join(" ")} />
            {question.value && (
              <Crosshair x={x} y={y} at={[question.value[0], snapshot.asked.answers[0]]} />
            )}
          </>
        );
      }}
    </Plot>
  );
}

/** More than two inputs: any two of them, with the mistakes ringed. */
function Scatter({ snapshot }: { snapshot: Snapshot }) {
  const { examples, settings } = snapshot;
  const valuesOf = (column: number) =>
    examples.inputs.filter((_, at) => at % examples.columns === column);
  const [across, up] = [valuesOf(settings.across), valuesOf(settings.up)];
  const axis = (column: number, values: Float32Array) => ({
    label: problems[settings.problem].columns[column] ?? "",
    domain: [Math.min(...values) - 0.2, Math.max(...values) + 0.2] as const,
  });
  return (
    <Plot
      label="The flowers, with the mistakes ringed"
      x={axis(settings.across, across)}
      y={axis(settings.up, up)}
    >
      {(x, y) => (
        <>
          <Marks
            snapshot={snapshot}
            place={(row) => [x(across[row] ?? 0), y(up[row] ?? 0)]}
            ringMistakes={!snapshot.atStart}
          />
          {question.value && (
            <Crosshair
              x={x}
              y={y}
              at={[question.value[settings.across], question.value[settings.up]]}
            />
          )}
        </>
      )}
    </Plot>
  );
}

function AddedPoints({ snapshot: { settings } }: { snapshot: Snapshot }) {
  const problem = problems[settings.problem];
  const names = isRegression(problem) ? ["low", "high"] : problem.classes;
  const count = settings.points.length;
  const verb = isTouchScreen.value ? "Tap" : "Click";
  const pick = (index: number) => {
    brush.value = index;
  };
  return (
    <div class="row">
      <span class="hint">
        {count < limits.points ? `${verb} to add a point` : `${limits.points} points is the most`}
      </span>
      {problem.columns.length === 2 && (
        <Choice
          label="The kind of point to add"
          hideLabel
          options={names.map((label, value) => ({ label, value }))}
          value={brush.value}
          onChange={pick}
        />
      )}
      {count > 0 && (
        <Button
          kind="quiet"
          icon="undo"
          onClick={() => change({ points: settings.points.slice(0, -1) })}
        >
          Undo
        </Button>
      )}
    </div>
  );
}

/** What the network makes of its problem, in the form that suits the number of inputs. */
export function Picture({ snapshot }: { snapshot: Snapshot }) {
  const problem = problems[snapshot.settings.problem];
  const { field } = snapshot;
  if (!field && isTruthTable(problem)) return <TruthTable snapshot={snapshot} />;
  const Fitted = problem.columns.length === 1 ? Curve : Plane;
  return (
    <>
      {field ? <Fitted snapshot={snapshot} field={field} /> : <Scatter snapshot={snapshot} />}
      <p class="legend">
        {!isPointSet(problem) &&
          problem.classes.map((name, index) => (
            <span key={name}>
              <ClassKey index={index} /> {field ? `should be ${name}` : name}
            </span>
          ))}
        {snapshot.test && (
          <span>Hollow marks are for testing.{!field && " Rings are mistakes."}</span>
        )}
      </p>
      {isPointSet(problem) && <AddedPoints snapshot={snapshot} />}
      {!field && (
        <div class="fields pair">
          <SettingField name="across" />
          <SettingField name="up" />
        </div>
      )}
    </>
  );
}
