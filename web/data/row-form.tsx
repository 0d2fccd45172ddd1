import { signal } from "@preact/signals";
import type { RowPrediction, TableField } from "inkling-nn";
import { useEffect, useMemo, useState } from "preact/hooks";
import { SelectField, TextField } from "../shared/fields";
import { formatNumber } from "../shared/format";
import { Card, Stat } from "../shared/layout";
import { Notice } from "../shared/notice";
import { ProbabilityBars } from "../shared/probability-bars";
import { failureMessage } from "../worker/client";
import { Remarks } from "./job-status";
import { service } from "./jobs";
import { useColumnPages } from "./pager";
import type { ModelSummary } from "./service";

const fieldsPerPage = 12;
const classesShown = 6;

/** What the visitor has typed. It outlasts the form, which goes while another view is open. */
const edited = signal<{ model: ModelSummary; texts: string[] } | undefined>(undefined);

/** Without thousands separators, which a table with decimal commas would read otherwise. */
function plainText(value: number | string): string {
  // Seven digits are all that a float32 holds.
  return typeof value === "number" ? String(Number(value.toPrecision(7))) : value;
}

function numberHint({ min, max }: { min: number; max: number }, text: string): string {
  const thousands = Number(text.replace(".", ""));
  const mayMeanThousands = /^\d{1,3}\.\d{3}$/.test(text) && Number(text) < min && thousands <= max;
  return mayMeanThousands
    ? `The point is a decimal point here. Did you mean ${thousands}?`
    : `Seen: ${plainText(min)} to ${plainText(max)}`;
}

/** The form shows numbers with a point, so those mean the same whatever the table's own format. */
function rawValue(field: TableField, text: string): string | number {
  const isPlainNumber = field.kind === "number" && /^\s*-?\d*\.?\d+\s*$/.test(text);
  return isPlainNumber ? Number(text) : text;
}

function Field({
  field,
  ...props
}: {
  field: TableField;
  value: string;
  onChange(text: string): void;
}) {
  if (field.kind === "number") {
    const hint = numberHint(field, props.value);
    return <TextField label={field.name} hint={hint} placeholder="unknown" {...props} />;
  }
  const options = field.labels.map((label) => ({ value: label, label }));
  return (
    <SelectField
      label={field.name}
      options={[...options, { value: "", label: "(unknown)" }]}
      {...props}
    />
  );
}

function Answer({ model, prediction }: { model: ModelSummary; prediction: RowPrediction }) {
  const { value, probabilities, notices } = prediction;
  const likeliest = Array.from(probabilities, (probability, index) => ({ probability, index }))
    .sort((a, b) => b.probability - a.probability)
    .slice(0, classesShown)
    .sort((a, b) => a.index - b.index);
  return (
    <div class="stack answer">
      <Stat
        label="Prediction"
        value={typeof value === "number" ? formatNumber(value, 4) : value}
        hint={model.target}
      />
      {likeliest.length > 0 && (
        <ProbabilityBars
          label="Probabilities"
          names={likeliest.map(({ index }) => model.labels[index])}
          values={likeliest.map(({ probability }) => probability)}
        />
      )}
      <Remarks sentences={notices} />
    </div>
  );
}

export function RowForm({ model }: { model: ModelSummary }) {
  const { fields } = model;
  const [first, end, pager] = useColumnPages(fields.length, fieldsPerPage);
  const typical = useMemo(
    () => fields.map((field) => (field.mostlyGaps ? "" : plainText(field.typical))),
    [fields],
  );
  const texts = edited.value?.model === model ? edited.value.texts : typical;
  const [outcome, setOutcome] = useState<{
    model: ModelSummary;
    prediction?: RowPrediction;
    problem?: string;
  }>();

  useEffect(() => {
    const values = fields.map((field, index) => [field.name, rawValue(field, texts[index])]);
    service.predictRow(Object.fromEntries(values)).then(
      (prediction) => setOutcome({ model, prediction }),
      (error) => setOutcome({ model, problem: failureMessage(error) }),
    );
  }, [model, fields, texts]);

  const { prediction, problem } = outcome?.model === model ? outcome : {};
  function edit(index: number, text: string): void {
    edited.value = { model, texts: texts.map((old, at) => (at === index ? text : old)) };
  }
  return (
    <Card
      title={`Predict ${model.target} for one row`}
      hint="It starts from typical values. Leave a field empty where you do not know."
      class="from-file"
    >
      <div class="row-form">
        <div class="stack">
          <div class="fields">
            {fields.slice(first, end).map((field, index) => (
              <Field
                key={field.name}
                field={field}
                value={texts[first + index]}
                onChange={(text) => edit(first + index, text)}
              />
            ))}
          </div>
          {pager}
        </div>
        {prediction && <Answer model={model} prediction={prediction} />}
        {problem && <Notice kind="warning">{problem}</Notice>}
      </div>
    </Card>
  );
}
