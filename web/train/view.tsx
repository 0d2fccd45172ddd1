import "./train.css";
import { useEffect, useState } from "preact/hooks";
import { ModelCard } from "../models/model-actions";
import { ConfusionMatrix } from "../shared/confusion-matrix";
import { Card, ViewHeader } from "../shared/layout";
import { LossChart } from "../shared/loss-chart";
import { Figures, PlanFields, RunButtons, RunStatus, TroubleNotice } from "./controls";
import { MissesCard, SampleDigits, WeightsCard } from "./galleries";
import { PadCard } from "./pad-card";
import { digitCount, recipes } from "./recipes";
import { model, openModel, progress, type ShownModel, service } from "./state";

const digits = Array.from({ length: digitCount }, (_, digit) => String(digit));

function Curves() {
  if (!progress.value) return <SampleDigits />;
  const { trainingLoss, testLoss } = progress.value;
  return (
    <LossChart
      curves={[
        { name: "Training", points: trainingLoss },
        { name: "Test", points: testLoss },
      ]}
    />
  );
}

function originOf({ plan, fileName }: ShownModel): string {
  return plan
    ? `${recipes[plan.recipe].label} network, as it was at its latest test.`
    : `This one was opened from ${fileName}.`;
}

function FileCard() {
  const shown = model.value;
  const files = shown && { name: "mnist", save: () => shown.file, toOnnx: () => service.toOnnx() };
  return <ModelCard model={files} hint={shown && originOf(shown)} onOpen={openModel} />;
}

/** The cards arrive one to a frame. All at once would hold up the page while it trains. */
function Results({ exam, weights }: ShownModel) {
  const [frame, setFrame] = useState(0);
  useEffect(() => setFrame(Math.min(frame + 1, 4)), [frame]);
  return (
    <>
      {frame >= 1 && <PadCard />}
      {frame >= 2 && exam && (
        <div class="columns">
          <Card title="What it mixes up">
            <ConfusionMatrix names={digits} counts={exam.confusion} />
          </Card>
          {frame >= 3 && <MissesCard misses={exam.worstMisses} />}
        </div>
      )}
      {frame >= 4 && (
        <div class="columns">
          {weights && <WeightsCard weights={weights} />}
          <FileCard />
        </div>
      )}
    </>
  );
}

export function View() {
  const shown = model.value;
  return (
    <>
      <ViewHeader>
        A network starts from nothing and learns from MNIST’s 60,000 handwritten digits, here in
        your tab. Then you can draw for it.
      </ViewHeader>
      <div class="run">
        <Card>
          <PlanFields />
          <RunButtons />
          <RunStatus />
          <TroubleNotice />
        </Card>
        <Card>
          <Figures />
          <Curves />
        </Card>
      </div>
      {shown ? <Results {...shown} /> : <FileCard />}
      <p class="hint">MNIST is by Yann LeCun, Corinna Cortes and Christopher Burges.</p>
    </>
  );
}
