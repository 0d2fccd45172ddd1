import { Button, type Option } from "../shared/controls";
import { Progress } from "../shared/layout";
import { Notice } from "../shared/notice";
import { cancelJob, failure, type JobKind, job } from "./jobs";

/** What spreadsheets save in, apart from UTF-8. */
export const otherEncodings: readonly Option<string>[] = [
  { value: "windows-1252", label: "Western (Windows-1252)" },
  { value: "utf-16le", label: "UTF-16" },
  { value: "utf-16be", label: "UTF-16, big-endian" },
  { value: "windows-1250", label: "Central European" },
  { value: "windows-1251", label: "Cyrillic" },
  { value: "windows-1253", label: "Greek" },
  { value: "windows-1254", label: "Turkish" },
  { value: "windows-1255", label: "Hebrew" },
  { value: "windows-1256", label: "Arabic" },
  { value: "macintosh", label: "Mac Roman" },
  { value: "shift_jis", label: "Japanese" },
  { value: "gb18030", label: "Simplified Chinese" },
  { value: "big5", label: "Traditional Chinese" },
  { value: "euc-kr", label: "Korean" },
];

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
  const { title, message, retry } = failure.value;
  return (
    <>
      <Notice kind="error" title={title}>
        {message}
      </Notice>
      {retry && (
        <fieldset class="chips encodings">
          <legend class="label">Read it as</legend>
          {otherEncodings.map(({ value, label }) => (
            <Button key={value} onClick={() => retry(value)}>
              {label}
            </Button>
          ))}
        </fieldset>
      )}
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
