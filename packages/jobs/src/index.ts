export { type CountJob, countQueens, type JobResult, MAX_THREADS } from "./count.js";
export { IMPLEMENTATIONS, type Implementation, loadCounter } from "./implementations.js";
export type { Progress } from "./tally.js";
