// Checks of what C++ cannot see. embind would turn a string, a fraction or -1 into some number.

/** A plain or typed array of numbers, flat. */
export type Numbers = ArrayLike<number>;

export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return "an array";
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function refuse(name: string, expected: string, value: unknown): never {
  throw new Error(`${name} must be ${expected}, but is ${describe(value)}.`);
}

export function wholeNumber(value: unknown, name: string, least = 1): number {
  if (!Number.isSafeInteger(value) || (value as number) < least) {
    refuse(name, `a whole number of at least ${least}`, value);
  }
  return value as number;
}

/** For a size_t. Anything larger is past every limit too, and is refused by that limit. */
export function size(value: unknown, name: string): number {
  return Math.min(wholeNumber(value, name), 2 ** 31 - 1);
}

export function finiteNumber(value: unknown, name: string): number {
  if (!Number.isFinite(value)) refuse(name, "a finite number", value);
  return value as number;
}

export function seedOrRandom(seed: unknown): number {
  return seed === undefined ? Math.floor(Math.random() * 2 ** 53) : wholeNumber(seed, "seed", 0);
}

export function requireObject(value: unknown, name: string): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    refuse(name, "an object", value);
  }
}

/** The length of a plain or typed array. */
export function lengthOf(values: Numbers, name: string): number {
  const length = Array.isArray(values) || ArrayBuffer.isView(values) ? values.length : undefined;
  return length ?? refuse(name, "an array of numbers", values);
}

export function requireLength(values: Numbers, length: number, name: string): void {
  if (lengthOf(values, name) !== length) {
    throw new Error(`${name} must hold ${length} values, but has ${values.length}.`);
  }
}

/** Copies `count` values, from `first` on. A null or a string is refused, not taken as a number. */
export function copyNumbers(
  values: Numbers,
  name: string,
  first: number,
  count: number,
  to: Float32Array,
  at: number,
): void {
  if (count > 16 && ArrayBuffer.isView(values)) {
    const whole = count === values.length;
    to.set(whole ? values : (values as Float32Array).subarray(first, first + count), at);
    return;
  }
  for (let i = 0; i < count; i++) {
    const value = values[first + i];
    if (typeof value !== "number") {
      refuse(`${name}[${first + i}]`, "a number, in one flat array", value);
    }
    to[at + i] = value;
  }
}

export function floats(values: Numbers, name: string): Float32Array {
  if (values instanceof Float32Array) return values;
  const result = new Float32Array(lengthOf(values, name));
  copyNumbers(values, name, 0, result.length, result, 0);
  return result;
}

export function bytesOf(value: Uint8Array | ArrayBuffer, name: string): Uint8Array {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  return value instanceof Uint8Array ? value : refuse(name, "a Uint8Array", value);
}
