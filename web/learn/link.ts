// Settings to and from the part of the address after the `?`. A link is trusted in nothing.
import { isRegression, problemNames, problems } from "./problems";
import {
  applies,
  changedSettings,
  defaultSettings,
  featureLabels,
  limits,
  neuronNames,
  type Settings,
  settingNames,
  settingTable,
  type WeightEdit,
} from "./settings";

type Name = keyof typeof settingTable;

function readNumber(text: string, min: number, max: number, whole = false): number | undefined {
  const value = /^-?[\d.]+(e-?\d+)?$/.test(text) ? Number(text) : Number.NaN;
  return value >= min && value <= max && (!whole || Number.isInteger(value)) ? value : undefined;
}

/** Nothing, unless every item can be read. */
function readList<Item>(
  text: string,
  longest: number,
  readItem: (item: string) => Item | undefined,
): Item[] | undefined {
  const texts = text === "none" ? [] : text.split(",");
  if (texts.length > longest) return undefined;
  const items = texts.map(readItem);
  return items.includes(undefined) ? undefined : (items as Item[]);
}

/** "0.5:-0.25:1" is a point and its answer. */
function readPoint(text: string, settings: Settings): number[] | undefined {
  const problem = problems[settings.problem];
  const [low, high] = problem.range ?? [0, 0];
  const parts = text.split(":");
  const answer = parts.pop() ?? "";
  const point = [
    ...parts.map((part) => readNumber(part, low, high)),
    isRegression(problem)
      ? readNumber(answer, -limits.height, limits.height)
      : readNumber(answer, 0, problem.classes.length - 1, true),
  ];
  const whole = parts.length === problem.columns.length && !point.includes(undefined);
  return whole ? (point as number[]) : undefined;
}

/** "0:1:2:0.5" gives layer 0's weight from 1 to 2 the value 0.5; "0:bias:2:0.5" is a bias. */
function readWeight(text: string, settings: Settings): WeightEdit | undefined {
  const sizes = neuronNames(settings).map((names) => names.length);
  const index = (part: string, count = 0) => readNumber(part, 0, count - 1, true);
  const [layerText = "", fromText = "", toText = "", valueText = "", ...rest] = text.split(":");
  const layer = index(layerText, sizes.length - 1);
  if (layer === undefined || rest.length > 0) return undefined;
  const from = fromText === "bias" && settings.bias ? "bias" : index(fromText, sizes[layer]);
  const to = index(toText, sizes[layer + 1]);
  const value = readNumber(valueText, -limits.weight, limits.weight);
  if (from === undefined || to === undefined || value === undefined) return undefined;
  return { layer, from, to, value };
}

const listReaders: Partial<Record<Name, (text: string, earlier: Settings) => unknown>> = {
  hidden: (text) =>
    readList(text, limits.layers, (item) => readNumber(item, 1, limits.neurons, true)),
  features(text) {
    const asked = text.split(",");
    const known = Object.keys(featureLabels).filter((name) => asked.includes(name));
    return known.length === asked.length ? known : undefined;
  },
  points: (text, earlier) => readList(text, limits.points, (item) => readPoint(item, earlier)),
  weights: (text, earlier) => readList(text, 1000, (item) => readWeight(item, earlier)),
};

function readValue(name: Name, text: string, earlier: Settings): unknown {
  if (!applies(name, earlier)) return undefined;
  const setting = settingTable[name];
  switch (setting.kind) {
    case "switch":
      return text === "on" || text === "off" ? text === "on" : undefined;
    case "select":
      return setting.options.find(({ value }) => `${value}` === text)?.value;
    case "list":
      return listReaders[name]?.(text, earlier);
    default:
      return readNumber(text, setting.min, setting.max, setting.whole);
  }
}

/** `refused` names the parts that fell back to their defaults. */
export function readLink(query: string): { settings: Settings; refused: string[] } {
  const given = new URLSearchParams(query);
  const problem = problemNames.find((name) => name === (given.get("problem") ?? "xor"));
  if (!problem) return { settings: defaultSettings("xor"), refused: ["problem"] };

  const article = given.get("article") === "on" && problems[problem].article !== undefined;
  let settings = defaultSettings(problem, article);
  given.delete("problem");
  for (const name of settingNames) {
    const text = given.get(name);
    const value = text === null ? undefined : readValue(name, text, settings);
    if (value === undefined) continue;
    settings = { ...settings, [name]: value };
    given.delete(name);
  }
  return { settings, refused: [...new Set(given.keys())] };
}

function writeValue(value: Settings[Name]): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  if (typeof value !== "object") return `${value}`;
  const items = value.map((item) => {
    if (typeof item !== "object") return item;
    return ("layer" in item ? [item.layer, item.from, item.to, item.value] : item).join(":");
  });
  return items.join(",") || "none";
}

function writeSettings(settings: Settings, names: Iterable<Name>): string {
  const parts = [...names].map((name) => `${name}=${writeValue(settings[name])}`);
  return [`problem=${settings.problem}`, ...parts].join("&");
}

/** The problem, the seed, and whatever differs from the defaults. */
export function writeLink(settings: Settings): string {
  const defaults = { ...defaultSettings(settings.problem, settings.article), article: false };
  return writeSettings(settings, new Set<Name>(["seed", ...changedSettings(defaults, settings)]));
}

/** Every setting, for a model's file, which must outlive any change to the defaults. */
export function writeFullLink(settings: Settings): string {
  return writeSettings(
    settings,
    settingNames.filter((name) => applies(name, settings)),
  );
}
