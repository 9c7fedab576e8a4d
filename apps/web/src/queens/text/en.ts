import { plural } from "../../text/plural.js";

const digits = (number: number): string => number.toLocaleString("en");

/** The other languages must have the same entries. */
export const en = {
  n: "Queens (n)",
  activity: "Activity",
  activities: { place: "Place", watch: "Watch", browse: "Solutions", race: "Race" },
  placed: (count: number, n: number) => `${count} of ${n} placed`,
  placeNote:
    "Place the queens so that no two share a row, a column or a diagonal. Dots mark attacked squares.",
  conflicts: (count: number) => plural(count, "conflict"),
  noConflicts: "No conflicts",
  solved: "Solved!",
  complete: "Complete it",
  noCompletion: "No solution has these queens.",
  gaveUp: "The search gave up; there may still be a solution.",
  clear: "Clear",
  step: "Step",
  stepBack: "Step back",
  previousSolution: "Previous solution",
  run: "Run",
  nextSolution: "Next solution",
  reset: "Reset",
  speed: "Speed",
  watchNote:
    "Backtracking puts one queen in each row. Three arrays of flags say which lines are taken.",
  actions: {
    place: (square: string) => `${square} is safe: place a queen`,
    solve: (square: string) => `${square} completes a solution`,
    reject: (square: string) => `${square} is attacked`,
    remove: (square: string) => `Take ${square} back`,
  },
  ready: "Ready",
  finished: "The search is finished",
  tally: (steps: number, solutions: number) =>
    `${plural(steps, "step")}, ${plural(solutions, "solution")}`,
  flags: { columns: "Columns", diagonals: "Diagonals", antiDiagonals: "Anti-diagonals" },
  flagsSet: (name: string, indexes: string) => `${name}, taken: ${indexes || "none"}`,
  which: "Which solutions",
  all: "All",
  fundamental: "Fundamental",
  fundamentalNote: "A fundamental solution stands for all its rotations and reflections.",
  solution: (number: number) => `Solution ${digits(number)}`,
  solutionOf: (number: number, count: number) => `Solution ${digits(number)} of ${digits(count)}`,
  solutionNumber: "Solution number",
  noSuchSolution: (number: number) => `There is no solution ${digits(number)}`,
  onlySoMany: (count: number) => `The last is number ${digits(count)}.`,
  outOfReach: (number: number) => `Solution ${digits(number)} is out of reach`,
  onlyFirst: (count: number) => `Only the first ${digits(count)} can be shown.`,
  notCounted: (count: number) =>
    `This board has too many solutions to count here. You can go to any of the first ${digits(count)}.`,
  stopped: "The computation failed",
  listAgain: "List the solutions again",
  noSolution: "No solution",
  raceNote: "Every implementation counts all solutions, here in your browser, on one thread.",
  upTo: "Up to",
  startRace: "Start the race",
  racing: (name: string, n: number) => `Running ${name}, n = ${n}…`,
  raceIdle: "Five implementations",
  raceResult: (name: string, times: string) => `${name} is ${times} times as fast as the slowest`,
  agreed: (count: number, n: number) => `All found ${plural(count, "solution")} for n = ${n}`,
  disagreed: "The implementations disagree",
  raceChart: "Time to count against n, on a log scale",
  cannotRun: "cannot run here",
  /** The counters in the race, from slowest to fastest. */
  implementations: {
    backtrack: "The textbook algorithm",
    bitboard: "Bit masks for the arrays",
    symmetric: "All eight symmetries",
    "wasm-scalar": "The same in WebAssembly",
    wasm: "With SIMD, eight boards at once",
  },
};

export type QueensDictionary = typeof en;
