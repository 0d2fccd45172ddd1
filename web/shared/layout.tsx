import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { currentView, views } from "../shell/router";

/** A view's heading, and the plain sentence that says what the visitor is seeing. */
export function ViewHeader({ children }: { children: ComponentChildren }) {
  return (
    <div class="view-header">
      <h1>{views[currentView.value].title}</h1>
      <p>{children}</p>
    </div>
  );
}

interface CardProps {
  title?: string;
  hint?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function Card({ title, hint, class: extra = "", children }: CardProps) {
  return (
    <section class={`card stack ${extra}`}>
      {title && (
        <div>
          <h2>{title}</h2>
          {hint && <p class="hint">{hint}</p>}
        </div>
      )}
      {children}
    </section>
  );
}

interface StatProps {
  label: string;
  value: string;
  hint?: string;
  large?: boolean;
}

/** A figure in an `<output>` named by its label. It changes too often to be read aloud each time. */
export function Stat({ label, value, hint, large }: StatProps) {
  const id = useId();
  return (
    <div class={large ? "stat large" : "stat"}>
      <label class="label" for={id}>
        {label}
      </label>
      <output id={id} aria-label={label} aria-live="off">
        {value}
      </output>
      {hint && <span class="hint">{hint}</span>}
    </div>
  );
}

/** `share` runs from 0 to 1; leave it out while the total is unknown. */
export function Progress({ label, share }: { label: string; share?: number }) {
  return (
    <label class="progress">
      <span class="hint">{label}</span>
      <progress value={share} />
    </label>
  );
}
