// `gomoku solve`: whether the side to move wins by fours or by threats.

import { formatMove, formatMoves, Game } from "@queenstone/core/gomoku";
import { EXIT, formatDuration, onInterrupt, progressBar } from "@queenstone/terminal";
import { DEFAULT_TIME_MS, Engine, type Solution, type SolveOptions } from "@queenstone/wasm/engine";
import { write } from "../output.js";
import { type PositionFlags, positionIn } from "./position.js";
import { counted, describeBoard, drawDiagram, LETTERS, titled, wrapped } from "./text.js";

export interface SolveFlags extends PositionFlags {
  readonly by: SolveOptions["by"];
  readonly time?: number;
  readonly nodes?: number;
  readonly hash?: number;
  readonly json?: boolean;
}

const PROGRESS_MS = 200;
const EXIT_OF_STATUS = { win: EXIT.success, none: EXIT.negative, unknown: EXIT.undecided };

export async function solve(words: readonly string[], flags: SolveFlags): Promise<void> {
  const game = await positionIn(words, flags, "solve");
  const solution = await search(game, flags);
  await write(process.stdout, flags.json ? asJson(game, solution) : asText(game, solution, flags));
  process.exitCode ??= EXIT_OF_STATUS[solution.status];
}

/** Ctrl-C ends the search, which still has a result. */
async function search(game: Game, { by, time, nodes, hash }: SolveFlags): Promise<Solution> {
  const interruption = new AbortController();
  const stopListening = onInterrupt(() => {
    interruption.abort();
    process.exitCode = EXIT.interrupted;
  });
  const bar = progressBar();
  const start = performance.now();
  const limit = time ?? (nodes ? undefined : DEFAULT_TIME_MS);
  const ticker = setInterval(() => {
    bar.update(limit && Math.min(1, (performance.now() - start) / limit), `solving by ${by}`);
  }, PROGRESS_MS);
  try {
    const options = { by, timeMs: time, nodes, signal: interruption.signal };
    return await new Engine({ hashMb: hash }).solveInSlices(game, options);
  } finally {
    clearInterval(ticker);
    bar.stop();
    stopListening();
  }
}

function asJson({ size, rule, toMove }: Game, { status, line, nodes, ms }: Solution): string {
  const result = { status, line: formatMoves(line, size), nodes, ms: Number(ms.toFixed(3)) };
  return `${JSON.stringify({ ...result, size, rule, toMove })}\n`;
}

/** A win's diagram numbers the moves of its line. */
function asText(game: Game, solution: Solution, { by }: SolveFlags): string {
  const { size, rule, board, toMove } = game;
  const { status, line, nodes, ms } = solution;
  const [black, white] = (["black", "white"] as const).map((colour) =>
    [...board.cells.keys()].filter((point) => board.at(point) === colour),
  );
  const setup = { black: black!, white: white! };
  const end = Game.replay({ size, rule, setup, first: toMove, moves: line });
  const foul = line.length % 2 === 0 ? ", since the last block is a foul" : "";
  const verdicts = {
    win: `${titled(toMove)} wins by ${by} in ${counted(line.length, "move")}, counting both sides'${foul}.`,
    none: `${titled(toMove)} has no win by ${by}.`,
    unknown: `It is not known whether ${toMove} wins by ${by}. Give the search more with --time or --nodes.`,
  };
  const sides = (["black", "white"] as const).map((side) => `${LETTERS[side]} ${titled(side)}`);
  return [
    `${[describeBoard(game), ...sides].join("   ")}\n`,
    status === "win" ? drawDiagram(end, true) : drawDiagram(game),
    verdicts[status],
    ...(status === "win"
      ? [
          wrapped(
            "Line:",
            line.map((move) => formatMove(move, size)),
          ),
        ]
      : []),
    `\n${counted(nodes, "node")} in ${formatDuration(ms)}\n`,
  ].join("\n");
}
