import "./learn.css";
import "./network/network.css";
import { Button, Choice } from "../shared/controls";
import { ViewHeader } from "../shared/layout";
import { Notice } from "../shared/notice";
import { followAddress, refusedParts } from "./address";
import { Diagram } from "./network/diagram";
import { WeightEditor } from "./network/weight-editor";
import { type ProblemName, problemNames, problems } from "./problems";
import { Picture } from "./results/picture";
import { Results } from "./results/results";
import { ArticleFigure, Verdict } from "./results/verdict";
import { SettingField } from "./setting-field";
import { defaultSettings } from "./settings";
import { SettingsPanel } from "./settings-panel";
import {
  act,
  adopt,
  failure,
  settings,
  settingsOpen,
  snapshot,
  stageNumber,
  toggleSlowStep,
} from "./state";
import { TakeAway } from "./take-away";
import { Toolbar } from "./toolbar";
import type { Snapshot } from "./training/snapshot";
import { stagesOf } from "./walk/stages";
import { Walk } from "./walk/walk";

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

/** The network, and beside it what it makes of the problem or else the slow step. */
function Board({ shown }: { shown: Snapshot }) {
  const walking = shown.settings.row > 0;
  const stages = shown.slowStep ? stagesOf(shown.slowStep, shown.settings) : [];
  const at = Math.min(stageNumber.value, stages.length - 1);
  return (
    <div class={walking ? "board walking" : "board"}>
      <div class="network">
        <Diagram snapshot={shown} stage={stages[at]} />
        <WeightEditor snapshot={shown} />
      </div>
      <div class="beside">
        {walking ? <Walk snapshot={shown} stages={stages} at={at} /> : <Picture snapshot={shown} />}
      </div>
    </div>
  );
}

function MoreControls() {
  const toggleSettings = () => {
    settingsOpen.value = !settingsOpen.value;
  };
  return (
    <div class="more-controls">
      <div class="row">
        <Button icon="pen" aria-pressed={settings.value.row > 0} onClick={toggleSlowStep}>
          One step, slowly
        </Button>
        <Button icon="sliders" aria-expanded={settingsOpen.value} onClick={toggleSettings}>
          Settings
        </Button>
      </div>
      <SettingField name="article" />
      <SettingField name="speed" />
    </div>
  );
}

function Workbench() {
  const shown = snapshot.value;
  const isStale = failure.value && shown?.settings.problem !== settings.value.problem;
  return (
    <div class={settingsOpen.value ? "workbench with-settings" : "workbench"}>
      <Toolbar />
      <section class="card stack main-card" aria-label="The network at work">
        {shown && !isStale ? <Board shown={shown} /> : <div class="board waiting" />}
        {shown && <Verdict snapshot={shown} />}
        <MoreControls />
        {shown && <ArticleFigure snapshot={shown} />}
      </section>
      {settingsOpen.value && <SettingsPanel />}
      {shown && !isStale && <Results snapshot={shown} />}
    </div>
  );
}

export function View() {
  const { problem } = settings.value;
  const options = problemNames.map((value) => ({ value, label: problems[value].label }));
  return (
    <>
      <ViewHeader title={problems[problem].title}>{problems[problem].sentence}</ViewHeader>
      <div class="problems">
        <Choice
          label="Problem"
          hideLabel
          options={options}
          value={problem}
          onChange={chooseProblem}
        />
      </div>
      <Troubles />
      <Workbench />
      <TakeAway />
    </>
  );
}
