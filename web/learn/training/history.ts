import type { CurvePoint } from "../../shared/loss-chart";

export interface Losses {
  training: readonly CurvePoint[];
  test: readonly CurvePoint[];
}

const mostPoints = 300;

/** Loss by epoch. It thins itself, so a run of any length takes the same memory. */
export class History {
  private training: CurvePoint[];
  private test: CurvePoint[];
  private spacing = 0;

  constructor(earlier?: Losses) {
    this.training = [...(earlier?.training ?? [])];
    this.test = [...(earlier?.test ?? [])];
  }

  wants(epoch: number): boolean {
    const last = this.training.at(-1);
    return !last || epoch > last[0] + this.spacing;
  }

  add(epoch: number, training: number, test?: number): void {
    this.training.push([epoch, training]);
    if (test !== undefined) this.test.push([epoch, test]);
    if (this.training.length <= mostPoints) return;
    this.training = this.training.filter((_, index) => index % 2 === 0);
    this.test = this.test.filter((_, index) => index % 2 === 0);
    this.spacing = epoch / mostPoints;
  }

  /** The curves, carried on to the present losses. */
  upTo(epoch: number, training: number, test?: number): Losses {
    const extend = (points: CurvePoint[], loss: number): CurvePoint[] => [
      ...points.filter(([at]) => at < epoch),
      [epoch, loss],
    ];
    return {
      training: extend(this.training, training),
      test: test === undefined ? [] : extend(this.test, test),
    };
  }
}
