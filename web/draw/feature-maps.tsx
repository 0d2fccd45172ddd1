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

function Layer({ layer: { type, shape, values } }: { layer: LayerMaps }) {
  const [height, width, channels] = shape;
  const isFlat = height * width === 1;
  const peak = values.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-9);
  // The root brings out the faint responses beside the few strong ones.
  const shade = (value = 0) => Math.sign(value) * Math.abs(value / peak) ** 0.6;
  const size = isFlat ? `${channels} neurons` : `${channels} maps of ${height}×${width}`;
  const name = layerNames[type] ?? type;
  return (
    <li>
      <p class="hint">
        <b>{name}</b> {size}
      </p>
      <div
        class={channels <= 16 && !isFlat ? "maps few" : "maps"}
        role="img"
        aria-label={`${name}: ${size}`}
      >
        {Array.from({ length: Math.min(channels, mostMaps) }, (_, channel) => (
          <Pixels
            key={channel}
            width={width}
            height={height}
            valueAt={(pixel) => shade(values[pixel * channels + channel])}
          />
        ))}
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
