import type { ReadDigit } from "inkling-nn";
import type { LiveReading } from "./follow";
import { boundsOf } from "./sketch";

export interface Selection {
  index: number;
  onSelect(index: number): void;
}

export const seemsNoDigit = (read: ReadDigit) => read.notDigit > 0.5;

export function inWords(read: ReadDigit): string {
  if (read.sure) return `${read.digit}`;
  return seemsNoDigit(read)
    ? `perhaps none, or else ${read.digit} or ${read.runnerUp}`
    : `perhaps ${read.digit}, or else ${read.runnerUp}`;
}

const widthOfTag = (read: ReadDigit) => (read.sure ? 44 : 76);

interface DigitTagsProps {
  reading: LiveReading;
  zoom: number;
  width: number;
  selection: Selection | undefined;
}

/** Under each digit on the pad, what it was read as. */
export function DigitTags({ reading, zoom, width, selection }: DigitTagsProps) {
  const { question: strokes = [], answer } = reading.latest.value ?? {};
  let edge = 0;
  let roomNeeded = answer?.digits.reduce((sum, read) => sum + widthOfTag(read), 0) ?? 0;
  return (
    <div class="digit-tags">
      {answer?.digits.map((read, index) => {
        // Margins, not positions: crowded tags then push one another along, and never overlap.
        const ink = boundsOf(read.strokes.map((stroke) => strokes[stroke] ?? []));
        const tagWidth = widthOfTag(read);
        const left = Math.min((ink.left + ink.right) / 2 / zoom - tagWidth / 2, width - roomNeeded);
        const marginLeft = Math.max(left - edge, 0);
        edge += marginLeft + tagWidth;
        roomNeeded -= tagWidth;
        const look = {
          class: read.sure ? "digit-tag" : "digit-tag doubtful",
          style: { marginLeft: `${marginLeft}px`, width: `${tagWidth}px` },
        };
        const face = (
          <>
            {read.digit}
            {!read.sure && <small>? or {read.runnerUp}</small>}
          </>
        );
        return selection ? (
          <button
            key={index}
            type="button"
            aria-label={`Digit ${index + 1}: ${inWords(read)}`}
            aria-pressed={index === selection.index}
            onClick={() => selection.onSelect(index)}
            {...look}
          >
            {face}
          </button>
        ) : (
          <span key={index} {...look}>
            {face}
          </span>
        );
      })}
    </div>
  );
}
