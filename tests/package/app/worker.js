import { load } from "inkling-nn";
import { check } from "./check.js";

check(load).then(
  (result) => postMessage(result),
  (error) => reportError(error),
);
