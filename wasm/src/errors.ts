/** Training ran away to NaN or infinity. The model keeps finite weights. */
export class DivergedError extends Error {
  override name = "DivergedError";
}

/** The job needs more memory than there is. The module keeps working. */
export class OutOfMemoryError extends Error {
  override name = "OutOfMemoryError";

  constructor() {
    super(
      "There is not enough memory for this. Use a smaller network, batch or data set, " +
        "or dispose of objects that are no longer needed.",
    );
  }
}
