import { followSketch } from "../draw/follow";
import { Pad, PadTools } from "../draw/pad";
import { ReadingOutput } from "../draw/reading-output";
import { Sketch } from "../draw/sketch";
import { Card } from "../shared/layout";
import { model, service } from "./state";

const sketch = new Sketch();
const bundled = followSketch(sketch, service.readWithBundled);
const own = followSketch(sketch, service.readWithOwn);

// The same ink is read again as the model improves.
model.subscribe((shown) => shown && queueMicrotask(own.refresh));

export function PadCard() {
  return (
    <Card
      title="Draw for this model"
      hint="Yours has seen only MNIST. Inkling’s has also studied other ways of writing, and marks that are no digit."
    >
      <Pad sketch={sketch} reading={own} />
      <div class="two-readings">
        <ReadingOutput label="Your model" reading={own} />
        <ReadingOutput label="Inkling’s model" reading={bundled} />
        <PadTools sketch={sketch} />
      </div>
    </Card>
  );
}
