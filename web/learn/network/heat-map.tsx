import { useLayoutEffect, useRef } from "preact/hooks";
import { isDark } from "../../shared/palette";
import { classColors, rgbOf, type Tint } from "./colors";

interface HeatMapProps {
  cells: number;
  tint: Tint;
  /** The opacity of the strongest colour. */
  strength: number;
}

/** One pixel for each cell, which the browser stretches smoothly. */
export function HeatMap({ cells, tint, strength }: HeatMapProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const dark = isDark.value;
  useLayoutEffect(() => {
    const colors = Object.fromEntries(classColors.map((name) => [name, rgbOf(name, dark)]));
    const image = new ImageData(cells, cells);
    for (let cell = 0; cell < cells * cells; cell++) {
      const [name, share] = tint(cell);
      image.data.set(colors[name] ?? [], cell * 4);
      image.data[cell * 4 + 3] = 255 * strength * share;
    }
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  });
  return <canvas ref={canvas} class="heat-map" width={cells} height={cells} />;
}
