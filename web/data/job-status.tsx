import { Button } from "../shared/controls";
import { Progress } from "../shared/layout";
import { Notice } from "../shared/notice";
import { cancelJob, failure, type JobKind, job } from "./jobs";
import { EncodingButtons, ReadOptions } from "./read-options";

const labels: Record<JobKind, string> = {
  read: "Opening the file…",
  fit: "Learning from the rows…",
  predict: "Predicting the rows…",
};

/** The progress of a job of this kind, or why it failed. */
export function JobStatus({ kind }: { kind: JobKind }) {
  if (job.value?.kind === kind) {
    return (
      <div class="job">
        <Progress label={labels[kind]} share={job.value.share} />
        <Button onClick={cancelJob}>Cancel</Button>
      </div>
    );
  }
  if (failure.value?.kind !== kind) return null;
  const { title, message, file, wrongEncoding } = failure.value;
  return (
    <>
      <Notice kind="error" title={title}>
        {message}
      </Notice>
      {file && (wrongEncoding ? <EncodingButtons {...file} /> : <ReadOptions {...file} />)}
    </>
  );
}

export function Remarks({ sentences }: { sentences: readonly string[] }) {
  if (sentences.length === 0) return null;
  return (
    <ul class="remarks hint">
      {sentences.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}
