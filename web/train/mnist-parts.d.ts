/** Made at build time by mnist-plugin.ts. */
declare module "virtual:mnist-parts" {
  export interface MnistPart {
    url: string;
    rows: number;
    /** The size of the download. */
    bytes: number;
  }

  export const trainParts: readonly MnistPart[];
  export const testParts: readonly MnistPart[];
}
