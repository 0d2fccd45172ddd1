// Labelled inputs, each with room for a line of plain explanation.
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Option } from "./controls";

export interface FieldProps<Value> {
  label: string;
  hint?: string;
  value: Value;
  disabled?: boolean;
  onChange(value: Value): void;
}

interface FrameProps extends Pick<FieldProps<unknown>, "label" | "hint" | "disabled"> {
  kind?: string;
  /** Shown at the far end of the label's line. */
  aside?: string;
  problem?: string;
  children(wiring: {
    id: string;
    disabled?: boolean;
    "aria-describedby": string;
  }): ComponentChildren;
}

export function Frame({ label, hint, disabled, kind = "", aside, problem, children }: FrameProps) {
  const id = useId();
  return (
    <div class={`field ${kind}`}>
      <label class="label" for={id}>
        {label}
      </label>
      {aside && <span class="aside">{aside}</span>}
      {children({ id, disabled, "aria-describedby": `${id}-hint` })}
      <span id={`${id}-hint`} class={problem ? "hint problem" : "hint"}>
        {problem ?? hint}
      </span>
    </div>
  );
}

export function TextField(props: FieldProps<string> & { placeholder?: string }) {
  return (
    <Frame {...props}>
      {(wiring) => (
        <input
          {...wiring}
          type="text"
          value={props.value}
          placeholder={props.placeholder}
          onInput={(event) => props.onChange(event.currentTarget.value)}
        />
      )}
    </Frame>
  );
}

export function SelectField<Value extends string | number>(
  props: FieldProps<Value> & { options: readonly Option<Value>[] },
) {
  return (
    <Frame {...props}>
      {(wiring) => (
        <select
          {...wiring}
          value={props.value}
          onChange={(event) => {
            const chosen = props.options[event.currentTarget.selectedIndex];
            if (chosen) props.onChange(chosen.value);
          }}
        >
          {props.options.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Frame>
  );
}

type SliderFieldProps = FieldProps<number> & {
  min: number;
  max: number;
  step?: number;
  /** The value in words, such as "20%". */
  shown: string;
};

export function SliderField(props: SliderFieldProps) {
  return (
    <Frame {...props} aside={props.shown}>
      {(wiring) => (
        <input
          {...wiring}
          type="range"
          min={props.min}
          max={props.max}
          step={props.step}
          value={props.value}
          aria-valuetext={props.shown}
          onInput={(event) => props.onChange(event.currentTarget.valueAsNumber)}
        />
      )}
    </Frame>
  );
}

export function SwitchField(props: FieldProps<boolean>) {
  return (
    <Frame {...props} kind="switch">
      {(wiring) => (
        <input
          {...wiring}
          type="checkbox"
          checked={props.value}
          onChange={(event) => props.onChange(event.currentTarget.checked)}
        />
      )}
    </Frame>
  );
}
