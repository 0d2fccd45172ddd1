import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";

/** Outlines on a 24 by 24 grid. */
const icons = {
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  step: "M6 5.5v13l9-6.5zM19 5v14",
  reset: "M4 4v6h6M4.5 10a8 8 0 1 1 .5 5.5",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  pen: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  eraser: "M9 20 3.5 14.5 14 4l7 7-9 9zM9 20h11M8 10l7 7",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  close: "m6 6 12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  back: "m14 6-6 6 6 6",
  next: "m10 6 6 6-6 6",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  open: "M12 16V5M7 9l5-5 5 5M5 20h14",
  link: "m9 15 6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
};

export type IconName = keyof typeof icons;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={icons[name]} />
    </svg>
  );
}

type ButtonProps = Omit<ComponentProps<"button">, "icon" | "role"> & {
  /** A view has one primary button. */
  kind?: "primary" | "plain" | "quiet";
  icon?: IconName;
};

export function Button({ kind = "plain", icon, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={`button ${kind}${children ? "" : " round"}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export interface Option<Value> {
  value: Value;
  label: string;
}

interface ChoiceProps<Value> {
  label: string;
  /** For a choice whose options speak for themselves; screen readers still get the label. */
  hideLabel?: boolean;
  options: readonly Option<Value>[];
  value: Value;
  disabled?: boolean;
  onChange(value: Value): void;
}

/** One of a few options, all in sight: radio buttons that look like chips. */
export function Choice<Value>(props: ChoiceProps<Value>) {
  const group = useId();
  return (
    <fieldset class="chips" disabled={props.disabled}>
      <legend class={props.hideLabel ? "visually-hidden" : "label"}>{props.label}</legend>
      {props.options.map(({ value, label }) => (
        <label key={label} class="chip">
          <input
            type="radio"
            name={group}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

interface DisclosureProps {
  title: string;
  hint?: string;
  open?: boolean;
  onToggle?(open: boolean): void;
  children: ComponentChildren;
}

/** A card that keeps its contents a step away. */
export function Disclosure({ title, hint, open, onToggle, children }: DisclosureProps) {
  return (
    <details
      class="card disclosure"
      open={open}
      onToggle={(event) => onToggle?.(event.currentTarget.open)}
    >
      <summary>
        <h2>{title}</h2>
        {hint && <span class="hint">{hint}</span>}
        <Icon name="next" />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** A line within a card that keeps a few controls a step away. */
export function Fold({ title, children }: Pick<DisclosureProps, "title" | "children">) {
  return (
    <details class="fold">
      <summary class="hint">
        <Icon name="next" />
        {title}
      </summary>
      {children}
    </details>
  );
}
