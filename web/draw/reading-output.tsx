import type { ReadDigit } from "inkling-nn";
import { useId } from "preact/hooks";
import { inWords, seemsNoDigit } from "./digit-tags";
import type { LiveReading } from "./follow";

const endings: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinal = (place: number) =>
  `${place}${endings[new Intl.PluralRules("en", { type: "ordinal" }).select(place)]}`;

function doubts(digits: ReadDigit[]): string {
  const doubtful = digits.filter(({ sure }) => !sure);
  const [first] = doubtful;
  if (!first) return "";
  if (digits.every(seemsNoDigit)) return "Not sure: that does not look like a number.";
  if (doubtful.length > 1) return `Not sure of ${doubtful.length} of these digits.`;
  const place = digits.length > 1 ? ` of the ${ordinal(digits.indexOf(first) + 1)} digit` : "";
  return `Not sure${place}: ${inWords(first)}.`;
}

/** The digits alone in a named `<output>`, and any doubt beside it. Both are read aloud. */
export function ReadingOutput({ label, reading }: { label: string; reading: LiveReading }) {
  const id = useId();
  const digits = reading.latest.value?.answer.digits ?? [];
  const provisional = reading.isProvisional.value;
  return (
    <div class="reading">
      <label class="label" for={id}>
        {label}
      </label>
      <output
        id={id}
        aria-label={label}
        aria-live="polite"
        aria-atomic="true"
        aria-busy={provisional}
      >
        {digits.map((read, index) => (
          <span key={index} class={read.sure ? undefined : "doubtful"}>
            {read.digit}
          </span>
        ))}
      </output>
      <p class="hint problem" aria-live="polite">
        {reading.failure.value ?? (provisional ? "" : doubts(digits))}
      </p>
    </div>
  );
}
