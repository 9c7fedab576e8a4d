// The gomoku engine's kernel. src/engine/kernel.ts wraps it for TypeScript, and
// docs/engine-design.md explains the design and its terms.

import { loadAccumulatorWeights } from "./accumulator";
import { loadHiddenLayers } from "./evaluation";
import { layOutLines } from "./lines";
import { loadGraphWeights } from "./message-passing";
import { tabulateOffsets } from "./offsets";
import { tabulatePairs } from "./pairs";
import { loadPolicyWeights } from "./policy";
import { chooseRules } from "./rules";
import { tabulateShapes } from "./shapes";
import { tabulateEdges } from "./threat-graph";
import { tabulateThreats } from "./threats";

export { clearCorrections } from "./correction";
export { evaluate, setNoise } from "./evaluation";
export { clearHistory } from "./moves";
export { WEIGHTS } from "./network";
export { ASYNCIFY_STACK, ASYNCIFY_STACK_BYTES, nodeCount, pauseAt, resetNodes } from "./nodes";
export { CELLS, pairAt, play, setUp, takeBack, threatsAt } from "./position";
export {
  candidates,
  facesFour,
  hopelessMove,
  isFoul,
  isRootMovePruned,
  makesFive,
  openRoot,
  ROOT_MOVES,
  searchRootMove,
} from "./root";
export { PV_TABLE } from "./search";
export { BUCKET_COPY } from "./shared-table";
export { ageTable, clearTable, shareTable, sizeTable, unshareTable } from "./transposition-table";
export { forgetVcfs, longestBlock, solveVcf, vcfMove, vcfWithin } from "./vcf-solver";
export { solveVct, vctMove } from "./vct-solver";

/** Derives every table that depends on the board's size or the rule; see rules.ts for its bits. */
export function setRules(size: i32, rule: i32): void {
  chooseRules(size, rule);
  tabulateShapes();
  tabulatePairs();
  tabulateThreats();
  layOutLines();
  tabulateOffsets();
  tabulateEdges();
}

/** Copies `WEIGHTS`, which the host has written after `setRules`, into the layouts that the search reads. */
export function loadWeights(): void {
  loadAccumulatorWeights();
  for (let colour = 0; colour < 2; colour++) {
    loadGraphWeights(colour);
    loadHiddenLayers(colour);
    loadPolicyWeights(colour);
  }
}
