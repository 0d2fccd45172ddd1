import type { FeatureName } from "inkling-nn";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../shared/controls";
import { countOf } from "../shared/format";
import { SettingField } from "./setting-field";
import { applies, defaultSettings, featureLabels, limits, settingTable } from "./settings";
import { change, settings } from "./state";

function HiddenLayers() {
  const { hidden } = settings.value;
  const resize = (layer: number, by: number) => {
    const sizes = hidden.map((size, at) => (at === layer ? size + by : size));
    change({ hidden: sizes.filter((size) => size > 0) });
  };
  return (
    <fieldset class="group">
      <legend class="label">{settingTable.hidden.label}</legend>
      {hidden.map((size, layer) => (
        <div key={layer} class="layer-size">
          <Button
            kind="quiet"
            icon="minus"
            aria-label={`Remove a neuron from layer ${layer + 1}`}
            onClick={() => resize(layer, -1)}
          />
          <span>{countOf(size, "neuron")}</span>
          <Button
            kind="quiet"
            icon="plus"
            aria-label={`Add a neuron to layer ${layer + 1}`}
            disabled={size >= limits.neurons}
            onClick={() => resize(layer, 1)}
          />
          <Button
            kind="quiet"
            icon="close"
            aria-label={`Remove layer ${layer + 1}`}
            onClick={() => resize(layer, -size)}
          />
        </div>
      ))}
      <Button
        icon="plus"
        disabled={hidden.length >= limits.layers}
        onClick={() => change({ hidden: [...hidden, 4] })}
      >
        Add a layer
      </Button>
      <p class="hint">{settingTable.hidden.hint}</p>
    </fieldset>
  );
}

function Features() {
  const { features } = settings.value;
  const names = Object.keys(featureLabels) as FeatureName[];
  const toggle = (toggled: FeatureName) =>
    change({ features: names.filter((name) => features.includes(name) !== (name === toggled)) });
  return (
    <fieldset class="chips">
      <legend class="label">{settingTable.features.label}</legend>
      {names.map((name) => (
        <label key={name} class="chip">
          <input
            type="checkbox"
            checked={features.includes(name)}
            disabled={features.length === 1 && features.includes(name)}
            onChange={() => toggle(name)}
          />
          {featureLabels[name]}
        </label>
      ))}
      <p class="hint">{settingTable.features.hint}</p>
    </fieldset>
  );
}

export function SettingsPanel() {
  const { problem, article, penalty } = settings.value;
  const panel = useRef<HTMLElement>(null);
  // On a phone the panel opens below the picture, out of sight.
  useEffect(() => {
    const top = panel.current?.getBoundingClientRect().top ?? 0;
    if (top > 0.7 * innerHeight) panel.current?.scrollIntoView();
  }, []);
  return (
    <section
      ref={panel}
      id="learn-settings"
      class="card stack settings"
      aria-label="Settings panel"
    >
      <div>
        <h2>The network</h2>
        <p class="hint">A change here starts it afresh.</p>
      </div>
      <div class="fields">
        <HiddenLayers />
        {applies("features", settings.value) && <Features />}
        <SettingField name="activation" />
        <SettingField name="bias" />
        <SettingField name="loss" />
      </div>
      <div>
        <h2>How it learns</h2>
        <p class="hint">These apply while it runs.</p>
      </div>
      <div class="fields">
        <SettingField name="optimizer" />
        <SettingField name="rate" />
        <SettingField name="batch" />
        <SettingField name="rule" />
        <SettingField name="penalty" />
        {penalty !== "none" && <SettingField name="strength" />}
      </div>
      <h2>The data</h2>
      <div class="fields">
        <SettingField name="noise" />
        <SettingField name="test" />
        <SettingField name="seed" />
      </div>
      <div>
        <Button onClick={() => change(defaultSettings(problem, article))}>
          Restore the defaults
        </Button>
      </div>
    </section>
  );
}
