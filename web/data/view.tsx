import "./data.css";
import { computed } from "@preact/signals";
import { download, pickFile } from "../models/files";
import { ModelCard } from "../models/model-actions";
import { Button } from "../shared/controls";
import { countOf } from "../shared/format";
import { Card, ViewHeader } from "../shared/layout";
import { Notice } from "../shared/notice";
import { JobStatus, Remarks } from "./job-status";
import { job, service } from "./jobs";
import { Report } from "./report";
import { RowForm } from "./row-form";
import { SourceCard } from "./source-card";
import {
  openModel,
  predictFile,
  predictions,
  type Result,
  reportIsCurrent,
  result,
  stemOf,
  table,
} from "./state";
import { TableCard } from "./table-card";
import { TaskCard } from "./task-card";

// Kept apart from `job`, so that each tick of progress does not draw the whole view again.
const busyWith = computed(() => job.value?.kind);

function FileCard() {
  const made = predictions.value;
  return (
    <Card
      title="Predict a whole file"
      hint="Choose a file with the same columns, or drop it on this card. You get its rows back with a prediction for each."
      class="predict-file"
    >
      <div class="row">
        <Button
          icon="open"
          disabled={busyWith.value !== undefined}
          onClick={() => pickFile(predictFile)}
        >
          Choose rows to predict
        </Button>
      </div>
      <JobStatus kind="predict" />
      {made && (
        <>
          <Notice
            kind="success"
            action={<Button onClick={() => download(made.name, made.csv)}>Download again</Button>}
          >
            Predicted {countOf(made.rows, "row")}, in {made.name}.
          </Notice>
          <Remarks sentences={made.notices} />
        </>
      )}
    </Card>
  );
}

function TakeAway({ result }: { result?: Result }) {
  const files = result && {
    name: stemOf(result.origin),
    save: () => result.model.file,
    toOnnx: () => service.toOnnx(),
  };
  const hint = result && `It predicts ${result.model.target}, and comes from ${result.origin}.`;
  return <ModelCard model={files} hint={hint} onOpen={openModel} />;
}

export function View() {
  const shown = busyWith.value === "fit" ? undefined : result.value;
  return (
    <>
      <ViewHeader>
        Give it a spreadsheet, and a network learns to predict one column from the others. The file
        never leaves your device.
      </ViewHeader>
      <SourceCard />
      {table.value && <TaskCard table={table.value.summary} />}
      {table.value && <TableCard {...table.value} />}
      {shown && !reportIsCurrent.value && (
        <h2 class="earlier from-file">Your earlier model, from {shown.origin}</h2>
      )}
      {shown?.report && reportIsCurrent.value && (
        <Report report={shown.report} origin={shown.origin} />
      )}
      {shown && <RowForm model={shown.model} />}
      <div class="columns">
        {shown && <FileCard />}
        <TakeAway result={result.value} />
      </div>
    </>
  );
}
