// For Queenstone's own programs, which pin this package's version. Any release may change these.
export { describeFileError, isSameFile, replaceFile } from "./files.js";
