import type { ComponentChildren } from "preact";
import { formatPercent } from "../shared/format";
import { Card } from "../shared/layout";
import { ProbabilityBars } from "../shared/probability-bars";
import { FeatureMaps } from "./feature-maps";
import { Pixels } from "./pixels";
import { explanation, selectedDigit } from "./state";

const side = 28;
const digitNames = [..."0123456789"];

function Panel(props: { title: string; caption: string; children: ComponentChildren }) {
  return (
    <div class="panel">
      <h3>{props.title}</h3>
      {props.children}
      <p class="hint">{props.caption}</p>
    </div>
  );
}

function Input() {
  const image = selectedDigit.value?.image;
  return (
    <Panel title="What it sees" caption="Your digit, shrunk to 28×28 pixels and centred.">
      <div class="picture" role="img" aria-label="The network’s input">
        <Pixels width={side} height={side} color="ink" valueAt={(pixel) => image?.[pixel] ?? 0} />
      </div>
    </Panel>
  );
}

function Evidence() {
  const { question: read, answer } = explanation.latest.value ?? {};
  const name = read ? `the ${read.digit}` : "its answer";
  const strength = (value = 0) => Math.sign(value) * Math.abs(value) ** 0.7;
  return (
    <Panel title="What mattered" caption={`Blue ink speaks for ${name}, orange against.`}>
      <div class="picture" role="img" aria-label="The pixels that mattered">
        <Pixels width={side} height={side} valueAt={(pixel) => strength(answer?.evidence[pixel])} />
      </div>
    </Panel>
  );
}

function Probabilities() {
  const read = selectedDigit.value;
  const caption = read?.notDigit
    ? `The chance of each digit, if it is one. The chance that it is none: ${formatPercent(read.notDigit, 0)}.`
    : "How likely the network finds each digit.";
  return (
    <Panel title="What it thinks" caption={caption}>
      <ProbabilityBars
        label="Probabilities"
        names={digitNames}
        values={read?.probabilities}
        upright
      />
    </Panel>
  );
}

function Layers() {
  const layers = explanation.latest.value?.answer.layers;
  if (!layers) return null;
  return (
    <Card
      title="Layer by layer"
      hint="Each square is one filter’s response to your digit. The first find edges; later ones find bends, loops and crossings."
    >
      <FeatureMaps layers={layers} />
    </Card>
  );
}

function Overview({ children }: { children: ComponentChildren }) {
  const action = selectedDigit.value ? "Choose a digit under the pad" : "Draw a digit";
  return (
    <Card title="How it was read" hint={`${action} to look inside.`}>
      <div class="panels">{children}</div>
    </Card>
  );
}

export function HowItWasRead() {
  return (
    <>
      <Overview>
        <Input />
        <Evidence />
        <Probabilities />
      </Overview>
      <Layers />
    </>
  );
}
