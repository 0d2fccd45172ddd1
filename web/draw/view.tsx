import { ModelActions } from "../models/model-actions";
import { Button, Disclosure } from "../shared/controls";
import { Card, ViewHeader } from "../shared/layout";
import { Notice } from "../shared/notice";
import { HowItWasRead } from "./how-it-was-read";
import { Pad, PadTools } from "./pad";
import { ReadingOutput } from "./reading-output";
import {
  chooseModel,
  openedModel,
  reading,
  selectDigit,
  selectedIndex,
  service,
  sketch,
} from "./state";
import "./draw.css";

function PadCard() {
  const selection = { index: selectedIndex.value, onSelect: selectDigit };
  return (
    <Card>
      <Pad sketch={sketch} reading={reading} selection={selection} />
      <div class="pad-footer">
        <ReadingOutput label="Reading" reading={reading} />
        <PadTools sketch={sketch} />
      </div>
    </Card>
  );
}

export function View() {
  const opened = openedModel.value;
  return (
    <>
      <ViewHeader>
        A neural network reads your handwriting as you write, and says when it is not sure.
      </ViewHeader>
      <PadCard />
      {opened && (
        <Notice
          action={<Button onClick={() => chooseModel(undefined)}>Use Inkling’s own model</Button>}
        >
          The pad is being read by {opened.name}.
        </Notice>
      )}
      <HowItWasRead />
      <Disclosure title="The model" hint="Take it away, or put one of your own behind the pad.">
        <ModelActions
          model={{ name: "digits", save: service.save, toOnnx: service.toOnnx }}
          onOpen={(file, name) => chooseModel({ file, name })}
        />
      </Disclosure>
    </>
  );
}
