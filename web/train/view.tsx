import "./train.css";
import { ModelActions } from "../models/model-actions";
import { ConfusionMatrix } from "../shared/confusion-matrix";
import { Card, ViewHeader } from "../shared/layout";
import { LossChart } from "../shared/loss-chart";
import { Figures, PlanFields, RunButtons, RunStatus, TroubleNotice } from "./controls";
import { MissesCard, WeightsCard } from "./galleries";
import { PadCard } from "./pad-card";
import { digitCount } from "./recipes";
import { model, openModel, progress, service } from "./state";

const digits = Array.from({ length: digitCount }, (_, digit) => String(digit));

function Curves() {
  const { trainingLoss = [], testLoss = [] } = progress.value ?? {};
  return (
    <LossChart
      curves={[
        { name: "Training", points: trainingLoss },
        { name: "Test", points: testLoss },
      ]}
    />
  );
}

export function View() {
  const shown = model.value;
  const files = shown && { name: "mnist", save: () => shown.file, toOnnx: () => service.toOnnx() };
  return (
    <>
      <ViewHeader title="Train a digit reader">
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
      {shown && <PadCard />}
      {shown && (
        <div class="columns">
          {shown.exam && (
            <Card title="What it mixes up">
              <ConfusionMatrix names={digits} counts={shown.exam.confusion} />
            </Card>
          )}
          {shown.exam && <MissesCard misses={shown.exam.worstMisses} />}
        </div>
      )}
      <div class="columns">
        {shown?.weights && <WeightsCard weights={shown.weights} />}
        <Card
          title={shown ? "Take the model away" : "Have a model already?"}
          hint={shown?.fileName && `This one was opened from ${shown.fileName}.`}
        >
          <ModelActions model={files} onOpen={openModel} />
        </Card>
      </div>
      <p class="hint">MNIST is by Yann LeCun, Corinna Cortes and Christopher Burges.</p>
    </>
  );
}
