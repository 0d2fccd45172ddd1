import { useLayoutEffect, useRef } from "preact/hooks";
import { type ColorName, rgbColor } from "../shared/palette";
import "./pixels.css";

interface PixelsProps {
  width: number;
  height: number;
  /** From −1, in orange, through 0, which is clear, to 1. */
  valueAt(pixel: number): number;
  color?: ColorName;
}

/** A small grid of values as a picture. Whatever holds it must describe it. */
export function Pixels({ width, height, valueAt, color = "blue" }: PixelsProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [positive, negative] = [rgbColor(color), rgbColor("orange")];
  useLayoutEffect(() => {
    const picture = new ImageData(width, height);
    for (let pixel = 0; pixel < width * height; pixel++) {
      const value = valueAt(pixel);
      picture.data.set(value < 0 ? negative : positive, pixel * 4);
      picture.data[pixel * 4 + 3] = Math.abs(value) * 255;
    }
    canvas.current?.getContext("2d")?.putImageData(picture, 0, 0);
  }, [width, height, valueAt, positive, negative]);
  return <canvas ref={canvas} class="pixels" width={width} height={height} />;
}
