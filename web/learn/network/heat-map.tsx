import { useLayoutEffect, useRef } from "preact/hooks";
import { rgbColor } from "../../shared/palette";
import type { Field } from "../training/snapshot";
import { classColors, type Tint } from "./colors";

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
  const colors = classColors.map((hue) => rgbColor(`${hue}-fill`));
  useLayoutEffect(() => {
    const image = new ImageData(width, height);
    const { data } = image;
    for (let cell = 0; cell < count; cell++) {
      const color = colors[tint.classOf(cell)];
      if (!color) continue;
      for (let channel = 0; channel < 3; channel++) data[4 * cell + channel] = color[channel] ?? 0;
      data[4 * cell + 3] = 255 * strength * tint.strengthOf(cell);
    }
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  });
  return <canvas ref={canvas} class="heat-map" width={width} height={height} />;
}
