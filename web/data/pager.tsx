import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../shared/controls";
import { formatCount } from "../shared/format";

/** A table may have 10,000 columns, so they are shown a page at a time. */
export function useColumnPages(
  total: number,
  perPage: number,
): [first: number, end: number, pager: ComponentChildren] {
  const [wanted, setWanted] = useState(0);
  const first = wanted < total ? wanted : 0;
  const end = Math.min(first + perPage, total);
  const pager = total > perPage && (
    <div class="row">
      <Button
        kind="quiet"
        icon="back"
        aria-label="Earlier columns"
        disabled={first === 0}
        onClick={() => setWanted(first - perPage)}
      />
      <span class="hint">
        Columns {formatCount(first + 1)} to {formatCount(end)} of {formatCount(total)}
      </span>
      <Button
        kind="quiet"
        icon="next"
        aria-label="Later columns"
        disabled={end === total}
        onClick={() => setWanted(end)}
      />
    </div>
  );
  return [first, end, pager];
}
