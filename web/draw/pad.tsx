import type { TargetedPointerEvent } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../shared/controls";
import { useWidth } from "../shared/use-width";
import { DigitTags, type Selection } from "./digit-tags";
import { exampleNumber, exampleTurns } from "./examples";
import type { LiveReading } from "./follow";
import { boundsOf, type Line, type Point, type Size, type Sketch } from "./sketch";
import "./pad.css";

const eraserRadius = 14;

/** Curves that pass each point on their way from one midpoint to the next. */
function smoothPath(line: Line): string {
  const curves = line.map(([x, y], index) => {
    const [nextX, nextY] = line[index + 1] ?? [x, y];
    return `Q${x} ${y} ${(x + nextX) / 2} ${(y + nextY) / 2}`;
  });
  return `M${line[0]?.join(" ")}${curves.join("")}`;
}

function Ink({ line, tone = "" }: { line: Line; tone?: string }) {
  const outline = useMemo(() => smoothPath(line), [line]);
  const turn = exampleTurns.get(line);
  if (turn === undefined) return <path class={tone} d={outline} />;
  return (
    <path
      class={`${tone} appearing`}
      d={outline}
      pathLength={1}
      style={{ "--turn": turn }}
      onAnimationEnd={() => exampleTurns.delete(line)}
    />
  );
}

/** A pad that has become smaller, as when a phone is turned, shrinks its ink to keep it in sight. */
function zoomFor(sketch: Sketch, pad: Size): number {
  const margin = 24;
  const ink = boundsOf(sketch.strokes.value);
  return Math.max(
    1,
    Math.min(ink.right + margin, sketch.paper.width) / pad.width,
    Math.min(ink.bottom + margin, sketch.paper.height) / pad.height,
  );
}

/** Pointer handlers that draw or erase. Only positions are used; no pixel is ever read back. */
function usePen(sketch: Sketch, zoom: number) {
  type PenEvent = TargetedPointerEvent<SVGSVGElement>;
  const gesture = useRef<{ pointerId: number; erases: boolean; last: Point } | undefined>(
    undefined,
  );

  function pointsOf(event: PenEvent): Point[] {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const between = event.getCoalescedEvents?.() ?? [];
    return (between.length > 0 ? between : [event]).map(({ clientX, clientY }) => [
      (clientX - left) * zoom,
      (clientY - top) * zoom,
    ]);
  }

  function lift(event: PenEvent): void {
    if (event.pointerId !== gesture.current?.pointerId) return;
    gesture.current = undefined;
    sketch.penIsDown.value = false;
  }

  return {
    onPointerDown(event: PenEvent): void {
      const penIsUpsideDown = event.button === 5;
      const [point] = pointsOf(event);
      if (gesture.current || !point || (event.button !== 0 && !penIsUpsideDown)) return;
      const erases = sketch.erasing.value || penIsUpsideDown;
      gesture.current = { pointerId: event.pointerId, erases, last: point };
      sketch.penIsDown.value = true;
      if (erases) sketch.erase(point, point, eraserRadius * zoom);
      else sketch.add([[point]]);
      if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PenEvent): void {
      const pen = gesture.current;
      if (event.pointerId !== pen?.pointerId) return;
      const points = pointsOf(event);
      const last = points.at(-1) ?? pen.last;
      if (pen.erases) sketch.erase(pen.last, last, eraserRadius * zoom);
      else sketch.extendLast(points);
      pen.last = last;
    },
    // Else Chrome takes a quick stroke for a fling, and swallows the next tap to stop it.
    onTouchMove: (event: TouchEvent): void => event.preventDefault(),
    onPointerUp: lift,
    onPointerCancel: lift,
    onLostPointerCapture: lift,
  };
}

interface PadProps {
  sketch: Sketch;
  /** Puts each digit's reading under it. */
  reading?: LiveReading;
  selection?: Selection;
}

export function Pad({ sketch, reading, selection }: PadProps) {
  const [box, width] = useWidth<HTMLDivElement>();
  const height = Math.round(Math.min(Math.max(width * 0.3, 250), innerHeight * 0.6));
  const strokes = sketch.strokes.value;

  const steadyZoom = useRef(1);
  if (!sketch.penIsDown.value && width > 0) steadyZoom.current = zoomFor(sketch, { width, height });
  const zoom = steadyZoom.current;
  sketch.visible = { width: width * zoom, height: height * zoom };

  const latest = reading?.latest.value;
  const tones = new Map<Line | undefined, string>();
  if (latest && !sketch.penIsDown.value) {
    for (const digit of latest.answer.digits.filter(({ sure }) => !sure)) {
      for (const index of digit.strokes) tones.set(latest.question[index], "doubtful");
    }
  }

  return (
    <div class="pad" ref={box}>
      <svg
        class={sketch.erasing.value ? "dotted erasing" : "dotted"}
        role="img"
        aria-label="Drawing pad"
        height={height}
        {...usePen(sketch, zoom)}
      >
        <g transform={`scale(${1 / zoom})`} style={{ "--zoom": zoom }}>
          {strokes.map((line) => (
            <Ink key={line[0]} line={line} tone={tones.get(line)} />
          ))}
        </g>
      </svg>
      {strokes.length === 0 && <p class="invitation">Write a number here</p>}
      {reading && <DigitTags reading={reading} zoom={zoom} width={width} selection={selection} />}
    </div>
  );
}

export function PadTools({ sketch }: { sketch: Sketch }) {
  const { erasing } = sketch;
  useEffect(() => {
    const undoByKey = (event: KeyboardEvent) => {
      const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey) && !event.shiftKey;
      if (isUndo && !(event.target instanceof HTMLInputElement)) sketch.undo();
    };
    addEventListener("keydown", undoByKey);
    return () => removeEventListener("keydown", undoByKey);
  }, [sketch]);

  function drawExample(): void {
    erasing.value = false;
    sketch.add(exampleNumber(sketch.visible), []);
  }
  return (
    <div class="row pad-tools">
      <Button icon="pen" onClick={drawExample}>
        Draw an example
      </Button>
      <Button
        icon="eraser"
        aria-pressed={erasing.value}
        disabled={sketch.strokes.value.length === 0}
        onClick={() => {
          erasing.value = !erasing.value;
        }}
      >
        Eraser
      </Button>
      <Button icon="undo" aria-disabled={!sketch.canUndo.value} onClick={() => sketch.undo()}>
        Undo
      </Button>
      <Button icon="close" onClick={() => sketch.clear()}>
        Clear
      </Button>
    </div>
  );
}
