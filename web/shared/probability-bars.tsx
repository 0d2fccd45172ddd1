import { formatPercent } from "./format";

interface ProbabilityBarsProps {
  /** The list's accessible name. */
  label: string;
  names: readonly string[];
  /** From 0 to 1, one for each name. Without them the bars are empty. */
  values?: ArrayLike<number>;
  /** Upright bars side by side, for short names such as digits. */
  upright?: boolean;
  format?(value: number): string;
}

export function ProbabilityBars(props: ProbabilityBarsProps) {
  const { values = [], format = (value) => formatPercent(value, 0) } = props;
  const highest = Math.max(...Array.from(values));
  return (
    <ul class={props.upright ? "bars upright" : "bars"} aria-label={props.label}>
      {props.names.map((name, index) => {
        const value = values[index];
        return (
          <li key={name} class={value === highest ? "highest" : undefined}>
            <span class="name">{name}</span>
            <span class="track" style={{ "--share": Math.min(Math.max(value ?? 0, 0), 1) }} />
            <span class="value">{value === undefined ? "–" : format(value)}</span>
          </li>
        );
      })}
    </ul>
  );
}
