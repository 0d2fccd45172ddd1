import type { ComponentChildren } from "preact";

interface NoticeProps {
  kind?: "info" | "success" | "warning" | "error";
  /** What happened. The children say what to do about it. */
  title?: string;
  action?: ComponentChildren;
  children?: ComponentChildren;
}

export function Notice({ kind = "info", title, action, children }: NoticeProps) {
  return (
    <div
      class={`notice ${kind}`}
      role={kind === "error" || kind === "warning" ? "alert" : "status"}
    >
      <p>
        {title && <strong>{title} </strong>}
        {children}
      </p>
      {action}
    </div>
  );
}
