import { useLayoutEffect, useRef } from "preact/hooks";
import { isDark } from "../../shared/palette";
import type { Field } from "../training/snapshot";
import { classColors, rgbOf, type Tint } from "./colors";

interface HeatMapProps {
  field: Field;
  tint: Tint;
  /** The opacity of the strongest colour. */
  strength: number;
}

/** One pixel for each cell, which the browser stretches smoothly. */
export function HeatMap({ field, tint, strength }: HeatMapProps) {
  const count = field.values.length / field.units;
  const [width, height] = [field.cells, count / field.cells];
  const canvas = useRef<HTMLCanvasElement>(null);
  const dark = isDark.value;
  useLayoutEffect(() => {
    const colors = Object.fromEntries(
      classColors.map((name) => [name, rgbOf(`${name}-fill`, dark)]),
    );
    const image = new ImageData(width, height);
    for (let cell = 0; cell < count; cell++) {
      const [name, share] = tint(cell);
      image.data.set(colors[name] ?? [], cell * 4);
      image.data[cell * 4 + 3] = 255 * strength * share;
    }
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  });
  return <canvas ref={canvas} class="heat-map" width={width} height={height} />;
}
