// The gomoku engine's kernel. src/engine/kernel.ts is its typed face.

import { arrangeEvaluation } from "./evaluation";
import { arrangePolicy } from "./policy";

export { evaluate, setNoise } from "./evaluation";
export { forgetMoves } from "./moves";
export { nodeCount, pauseAt, resetNodes, SUSPENDED, SUSPENDED_BYTES } from "./nodes";
export { CELLS, pairAt, play, setUp, takeBack, threatsAt } from "./position";
export { PRINCIPAL_LINE } from "./principal-line";
export {
  candidates,
  facesFour,
  isRootMoveTooLate,
  makesFive,
  openRoot,
  ROOT_MOVES,
  searchRootMove,
} from "./root";
export { setRules } from "./set-up";
export { ageTable, clearTable, sizeTable } from "./table";
export { WEIGHTS } from "./weights";

/** Call this after writing the weights. */
export function arrangeWeights(): void {
  arrangeEvaluation();
  arrangePolicy();
}
