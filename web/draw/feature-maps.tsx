import { matchesMedia } from "../shared/media";
import { Pixels } from "./pixels";
import type { LayerMaps } from "./service";

const layerNames: Record<string, string> = {
  conv: "Convolution",
  maxPool: "Pooling",
  batchNorm: "Normalisation",
  dense: "Dense layer",
};

/** An opened model may have any number of them. */
const mostMaps = 128;

const isNarrow = matchesMedia("(max-width: 52rem)");

function Layer({ layer: { type, shape, values } }: { layer: LayerMaps }) {
  const [height, width, channels] = shape;
  const isFlat = height * width === 1;
  const size = isFlat ? `${channels} neurons` : `${channels} maps of ${height}×${width}`;
  const name = layerNames[type] ?? type;

  // The maps share one canvas: a canvas for each would hold up the pen.
  const shown = Math.min(channels, mostMaps);
  const fitting = (isNarrow.value ? 16 : 32) / (channels <= 16 && !isFlat ? 2 : 1);
  const across = Math.min(fitting, shown);
  const down = Math.ceil(shown / across);
  const peak = values.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-9);
  function valueAt(pixel: number): number {
    const [x, y] = [pixel % (across * width), Math.floor(pixel / (across * width))];
    const channel = Math.floor(y / height) * across + Math.floor(x / width);
    const place = (y % height) * width + (x % width);
    const value = channel < shown ? (values[place * channels + channel] ?? 0) : 0;
    // The root brings out the faint responses beside the few strong ones.
    return Math.sign(value) * Math.abs(value / peak) ** 0.6;
  }

  return (
    <li>
      <p class="hint">
        <b>{name}</b> {size}
      </p>
      <div
        class="maps"
        style={{ "--across": across, "--down": down, "--fitting": fitting, "--shown": shown }}
        role="img"
        aria-label={`${name}: ${size}`}
      >
        <Pixels width={across * width} height={down * height} valueAt={valueAt} />
      </div>
    </li>
  );
}

/** What each hidden layer made of a digit. */
export function FeatureMaps({ layers }: { layers: LayerMaps[] }) {
  const hidden = layers.slice(0, -1).filter(({ type }) => type !== "dropout");
  return (
    <ol class="layers">
      {hidden.map((layer, index) => (
        <Layer key={index} layer={layer} />
      ))}
    </ol>
  );
}
