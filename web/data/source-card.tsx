import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Button, Icon } from "../shared/controls";
import { JobStatus } from "./job-status";
import { openFile, openIris, openText, predictFile, table } from "./state";

/** Takes a file that is dropped, or cells that are pasted, anywhere on the view. */
function useDropAndPaste(): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const controller = new AbortController();
    const options = { signal: controller.signal };

    function drag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault(); // Or the browser would leave the page to show the file.
      const toPredict = (event.target as Element).closest?.(".predict-file");
      setDragging(event.type === "dragover" && !toPredict);
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file) void (toPredict ? predictFile(file) : openFile(file));
    }

    function paste({ clipboardData, target }: ClipboardEvent): void {
      if ((target as Element).matches?.("input[type=text], textarea")) return;
      // A spreadsheet offers a picture of the cells as well, so text comes first.
      const text = clipboardData?.getData("text/plain") ?? "";
      const file = clipboardData?.files[0];
      if (/[\r\n]/.test(text.trim())) void openText(text);
      else if (file && !file.type.startsWith("image/")) void openFile(file);
    }

    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, drag, options);
    }
    document.addEventListener("paste", paste, options);
    return () => controller.abort();
  }, []);
  return dragging;
}

/** The paste box's text while the box is open. It is still there after a visit to another view. */
const pasted = signal<string | undefined>(undefined);

function PasteBox({ text }: { text: string }) {
  return (
    <div class="stack paste-box">
      <label class="field">
        <span class="label">Cells from a spreadsheet, or the text of a CSV file</span>
        <textarea
          rows={6}
          wrap="off"
          spellcheck={false}
          value={text}
          onInput={(event) => {
            pasted.value = event.currentTarget.value;
          }}
        />
      </label>
      <div class="row">
        <Button
          disabled={text.trim() === ""}
          onClick={async () => {
            // Text that was refused stays, to be mended.
            if (await openText(text)) pasted.value = undefined;
          }}
        >
          Use this table
        </Button>
      </div>
    </div>
  );
}

export function SourceCard() {
  const dragging = useDropAndPaste();
  const text = pasted.value;
  const togglePasting = () => {
    pasted.value = text === undefined ? "" : undefined;
  };
  const first = !table.value;
  return (
    <section class="stack">
      <div class="drop-zone dotted" data-first={first} data-dragging={dragging}>
        <div>
          <h2>{first ? "Open a CSV file" : "Open another file"}</h2>
          {first && (
            <p class="hint">
              Choose it, or drop it here. It has one row for each example, and one column for each
              fact.
            </p>
          )}
        </div>
        <div class="row">
          <label class={first ? "button primary" : "button plain"}>
            <Icon name="open" />
            Choose a file
            <input
              type="file"
              class="visually-hidden"
              onChange={({ currentTarget }) => {
                if (currentTarget.files?.[0]) void openFile(currentTarget.files[0]);
                currentTarget.value = ""; // So that the same file can be chosen after an edit.
              }}
            />
          </label>
          <Button aria-pressed={text !== undefined} onClick={togglePasting}>
            Paste
          </Button>
          <Button onClick={openIris}>Try Iris</Button>
        </div>
      </div>
      {text !== undefined && <PasteBox text={text} />}
      <JobStatus kind="read" />
    </section>
  );
}
