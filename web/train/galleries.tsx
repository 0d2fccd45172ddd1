import { useCallback } from "preact/hooks";
import { exampleNumber } from "../draw/examples";
import { Pixels } from "../draw/pixels";
import { Card } from "../shared/layout";
import type { Miss } from "./exam";
import type { WeightPictures } from "./pictures";
import { side } from "./recipes";

const sampleStrokes = exampleNumber({ width: 480, height: 200 });

/** Stands in for the loss curves until there are some. */
export function SampleDigits() {
  return (
    <figure class="stack samples">
      <svg class="dotted" viewBox="0 0 480 200" role="img" aria-label="Four handwritten digits">
        {sampleStrokes.map((line, index) => (
          <polyline key={index} points={line.join(" ")} />
        ))}
      </svg>
      <figcaption class="hint">
        It will learn to read digits like these. Its progress appears here as it trains.
      </figcaption>
    </figure>
  );
}

function MissedDigit({ pixels, label, answer }: Miss) {
  const valueAt = useCallback((pixel: number) => (pixels[pixel] ?? 0) / 255, [pixels]);
  return (
    <div role="img" aria-label={`${label}, read as ${answer}`}>
      <Pixels width={side} height={side} valueAt={valueAt} color="ink" />
      <span class="hint">
        {label} → <b>{answer}</b>
      </span>
    </div>
  );
}

export function MissesCard({ misses }: { misses: readonly Miss[] }) {
  return (
    <Card
      title="The digits it gets most wrong"
      hint="Under each: what the writer meant, and what the network read."
    >
      <div class="gallery misses">
        {misses.map((miss, place) => (
          <MissedDigit key={place} {...miss} />
        ))}
      </div>
    </Card>
  );
}

function Picture({ name, size, weights }: { name: string; size: number; weights: Float32Array }) {
  const valueAt = useCallback((pixel: number) => weights[pixel] ?? 0, [weights]);
  return (
    <div role="img" aria-label={name}>
      <Pixels width={size} height={size} valueAt={valueAt} />
    </div>
  );
}

export function WeightsCard({ weights }: { weights: WeightPictures }) {
  const { pictures, total } = weights;
  const kind = weights.side < side ? "Filter" : "Neuron";
  const which = pictures.length < total ? `${pictures.length} of its ${total}` : `its ${total}`;
  return (
    <Card
      title="What the first layer looks for"
      hint={`The weights of ${which} ${kind.toLowerCase()}s. Ink on blue excites one; ink on orange calms it.`}
    >
      <div class="gallery weights">
        {pictures.map((picture, index) => (
          <Picture
            key={index}
            name={`${kind} ${index + 1}`}
            size={weights.side}
            weights={picture}
          />
        ))}
      </div>
    </Card>
  );
}
