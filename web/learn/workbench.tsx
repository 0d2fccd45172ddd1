import { Diagram } from "./network/diagram";
import { WeightEditor } from "./network/weight-editor";
import { Picture } from "./results/picture";
import { Results } from "./results/results";
import { ArticleFigure, Verdict } from "./results/verdict";
import { SettingField } from "./setting-field";
import { SettingsPanel } from "./settings-panel";
import { failure, settings, settingsOpen, snapshot } from "./state";
import { isWide, Modes, Toolbar } from "./toolbar";
import type { Snapshot } from "./training/snapshot";
import { Walk } from "./walk/walk";

/** The network, and beside it what it makes of the problem. */
function Board({ snapshot }: { snapshot: Snapshot }) {
  return (
    <div class="board">
      <div class="verdict">
        <Verdict snapshot={snapshot} />
      </div>
      <div class="network">
        <Diagram snapshot={snapshot} />
        <WeightEditor snapshot={snapshot} />
      </div>
      <div class="beside">
        <Picture snapshot={snapshot} />
      </div>
    </div>
  );
}

export function Workbench() {
  const isStale = failure.value && snapshot.value?.settings.problem !== settings.value.problem;
  const shown = isStale ? undefined : snapshot.value;
  const Main = shown?.settings.row ? Walk : Board;
  return (
    <div class={settingsOpen.value ? "workbench with-settings" : "workbench"}>
      <Toolbar />
      <section class="card stack main-card" aria-label="The network at work">
        {shown ? <Main snapshot={shown} /> : <div class="board waiting" />}
        <div class="more-controls">
          {!isWide.value && <Modes />}
          <SettingField name="speed" />
          <SettingField name="article" />
        </div>
        {shown && <ArticleFigure snapshot={shown} />}
      </section>
      {settingsOpen.value && <SettingsPanel />}
      {shown && <Results snapshot={shown} />}
    </div>
  );
}
