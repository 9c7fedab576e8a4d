export { oneOf, wholeNumber } from "./arguments.js";
export { formatDuration, formatWait } from "./durations.js";
export { EXIT, Failure, printable } from "./failure.js";
export { describeFileError, isSameFile, replaceFile } from "./files.js";
export { createProgram, runProgram } from "./program.js";
export { type ProgressBar, progressBar } from "./progress.js";
