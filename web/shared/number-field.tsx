import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type FieldProps, Frame } from "./fields";

interface NumberFieldProps extends FieldProps<number> {
  min: number;
  max: number;
  whole?: boolean;
  /** Reports at every key. Only for a field where half a number does no harm. */
  eager?: boolean;
}

/** On the way to 5e-3 a field holds 5, which as a learning rate would wreck a run. */
const typingPauseMs = 1000;

/**
 * Reports a number within its limits once the typing has ended. For anything else it says what it
 * expects, and goes back to the value from before the edit.
 */
export function NumberField(props: NumberFieldProps) {
  const { min, max, whole, value } = props;
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const [refused, setRefused] = useState(false);
  /** Set once part of an edit has been reported. */
  const before = useRef<number | undefined>(undefined);
  const pause = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const latest = useRef<NumberFieldProps | undefined>(props);
  latest.current = props;
  // A field that is taken away in mid-edit must not report into whatever replaces it.
  useLayoutEffect(
    () => () => {
      latest.current = undefined;
    },
    [],
  );

  const accepts = (text: string) =>
    text !== "" && +text >= min && +text <= max && (!whole || Number.isInteger(+text));

  function report(number: number | undefined): void {
    if (number === undefined || number === latest.current?.value) return;
    before.current ??= latest.current?.value;
    latest.current?.onChange(number);
  }

  function edit(text: string): void {
    setTyped(text);
    setRefused(!accepts(text));
    clearTimeout(pause.current);
    if (!accepts(text)) return;
    if (props.eager) report(Number(text));
    else pause.current = setTimeout(() => report(Number(text)), typingPauseMs);
  }

  /** On Enter, on a step up or down, and on leaving the field. */
  function finish(text: string): void {
    clearTimeout(pause.current);
    report(accepts(text) ? Number(text) : before.current);
    before.current = undefined;
    setTyped(undefined);
  }

  const expected = `Enter a ${whole ? "whole " : ""}number from ${min} to ${max}.`;
  return (
    <Frame {...props} problem={refused ? expected : undefined}>
      {(wiring) => (
        <input
          {...wiring}
          type="number"
          min={min}
          max={max}
          step={whole ? 1 : "any"}
          value={typed ?? value}
          aria-invalid={refused && typed !== undefined}
          onInput={(event) => edit(event.currentTarget.value)}
          onChange={(event) => finish(event.currentTarget.value)}
          onBlur={() => typed !== undefined && finish(typed)}
        />
      )}
    </Frame>
  );
}
