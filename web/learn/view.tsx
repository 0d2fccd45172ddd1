import "./learn.css";
import "./network/network.css";
import "./walk/walk.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Choice } from "../shared/controls";
import { ViewHeader } from "../shared/layout";
import { Notice } from "../shared/notice";
import { followAddress, refusedParts } from "./address";
import { type ProblemName, problemNames, problems } from "./problems";
import { defaultSettings } from "./settings";
import { act, adopt, failure, settings } from "./state";
import { TakeAway } from "./take-away";
import { Workbench } from "./workbench";

followAddress();

function chooseProblem(problem: ProblemName): void {
  const { seed, speed } = settings.value;
  refusedParts.value = [];
  adopt({ ...defaultSettings(problem), seed, speed });
}

function Troubles() {
  const refused = refusedParts.value.slice(0, 8).map((name) => name.slice(0, 20));
  const dismiss = () => {
    refusedParts.value = [];
  };
  return (
    <>
      {refused.length > 0 && (
        <Notice
          kind="warning"
          title="Part of this link could not be used."
          action={<Button onClick={dismiss}>Dismiss</Button>}
        >
          It is damaged or out of range, so defaults stand in for: {refused.join(", ")}.
        </Notice>
      )}
      {failure.value && (
        <Notice
          kind="error"
          title="That did not work."
          action={<Button onClick={() => act()}>Try again</Button>}
        >
          {failure.value}
        </Notice>
      )}
    </>
  );
}

function ProblemPicker({ problem }: { problem: ProblemName }) {
  const box = useRef<HTMLDivElement>(null);
  // On a phone the row scrolls sideways, and a link's problem could be out of sight.
  useLayoutEffect(() => {
    box.current?.querySelector(":checked")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [problem]);
  const options = problemNames.map((value) => ({ value, label: problems[value].label }));
  return (
    <div class="problems" ref={box}>
      <Choice
        label="Problem"
        hideLabel
        options={options}
        value={problem}
        onChange={chooseProblem}
      />
    </div>
  );
}

export function View() {
  const { problem } = settings.value;
  return (
    <>
      <ViewHeader>{problems[problem].sentence}</ViewHeader>
      <ProblemPicker problem={problem} />
      <Troubles />
      <Workbench />
      <TakeAway />
    </>
  );
}
