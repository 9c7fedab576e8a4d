// The kernel as the bench builds it, with COUNT_WORK, to count its work. Users never get this build.

export { countFrames, listFrames } from "./index";
export { boardsTried, passes } from "./search";
