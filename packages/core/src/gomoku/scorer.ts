import { QueenstoneError } from "../error.js";
import { Board, checkBoardSize } from "./board.js";
import { CLASSIC_WEIGHTS, Weights } from "./weights.js";

/** A score for each point and colour. */
export class Scores {
  readonly black: Uint16Array;
  readonly white: Uint16Array;

  constructor(size: number) {
    checkBoardSize(size);
    this.black = new Uint16Array(size * size);
    this.white = new Uint16Array(size * size);
  }
}

/** What makes implementations of win-table scoring interchangeable. */
export interface GomokuScorer {
  readonly name: string;
  /**
   * Scores the whole board. A window is live for a colour while it holds no enemy stone, and an
   * empty point scores the weights of the live windows through it. An occupied point scores 0.
   * Pass `into` to reuse its memory: allocating takes longer than the WASM scorer's work.
   */
  score(board: Board, weights?: Weights, into?: Scores): Scores;
}

/** Makes a scorer of a function that overwrites all of `into` and may trust its input. */
export function defineScorer(
  name: string,
  fill: (board: Board, weights: Weights, into: Scores) => void,
): GomokuScorer {
  return {
    name,
    score(board, weights = CLASSIC_WEIGHTS, into = undefined) {
      if (!(board instanceof Board)) {
        throw new QueenstoneError("INVALID_BOARD", "make the board with new Board(size)");
      }
      if (!(weights instanceof Weights)) {
        throw new QueenstoneError("INVALID_WEIGHTS", "make the weights with new Weights([...])");
      }
      const scores = into ?? new Scores(board.size);
      if (!(scores instanceof Scores) || scores.black.length !== board.cells.length) {
        throw new QueenstoneError("INVALID_OPTION", `make "into" with new Scores(${board.size})`);
      }
      fill(board, weights, scores);
      return scores;
    },
  };
}
