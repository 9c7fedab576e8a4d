import { formatMove, formatMoves, type Game, type Move, opponentOf } from "@queenstone/core/gomoku";
import { EXIT, formatDuration, onInterrupt, progressBar } from "@queenstone/terminal";
import {
  type Analysis,
  DEFAULT_TIME_MS,
  Engine,
  type Line,
  winChance,
} from "@queenstone/wasm/engine";
import { write } from "../output.js";
import { type PositionFlags, positionIn } from "./position.js";
import {
  counted,
  describeBoard,
  describeStatus,
  drawDiagram,
  LETTERS,
  titled,
  WIDTH,
  wrapped,
} from "./text.js";

export interface AnalyzeFlags extends PositionFlags {
  readonly time?: number;
  readonly nodes?: number;
  readonly depth?: number;
  readonly infinite?: boolean;
  readonly lines?: number;
  readonly hash?: number;
  readonly threads?: number;
  readonly seed?: number;
  readonly json?: boolean;
}

const PROGRESS_MS = 200;

export async function analyze(words: readonly string[], flags: AnalyzeFlags): Promise<void> {
  const game = await positionIn(words, flags, "analyse");
  const analysis = await search(game, flags);
  await write(process.stdout, flags.json ? asJson(game, analysis) : asText(game, analysis));
}

/** Ctrl-C ends the search, which still has a result. */
async function search(game: Game, flags: AnalyzeFlags): Promise<Analysis> {
  const { time, nodes, depth, lines, seed, infinite } = flags;
  const engine = new Engine({ hashMb: flags.hash, threads: flags.threads });
  await engine.startThreads();
  const interruption = new AbortController();
  const stopListening = onInterrupt(() => {
    interruption.abort();
    if (!infinite) process.exitCode = EXIT.interrupted;
  });

  const bar = progressBar();
  const start = performance.now();
  let latest: Analysis | undefined;
  const ticker = setInterval(() => {
    if (!latest) return;
    const progress = [
      (performance.now() - start) / (time ?? (nodes || depth ? Infinity : DEFAULT_TIME_MS)),
      latest.nodes / nodes!,
      latest.depth / depth!,
    ];
    const line = latest.pv.map((move) => formatMove(move, game.size)).join(" ");
    const note = `depth ${latest.depth}, ${describeScore(latest)}: ${line}`.slice(0, WIDTH / 2 + 8);
    bar.update(
      infinite ? undefined : Math.min(1, Math.max(0, ...progress.filter(Number.isFinite))),
      note,
    );
  }, PROGRESS_MS);
  try {
    return await engine.analyzeInSlices(game, {
      ...{ timeMs: infinite ? Infinity : time, nodes, depth, lines, seed },
      signal: interruption.signal,
      onUpdate: (analysis) => (latest = analysis),
    });
  } finally {
    clearInterval(ticker);
    bar.stop();
    stopListening();
  }
}

function asJson({ size, rule, toMove, moves }: Game, analysis: Analysis): string {
  const named = (move: Move): string => formatMove(move, size);
  const lineOf = ({ score, winIn, pv, equivalents }: Line): object => ({
    score,
    winIn,
    pv: pv.map(named),
    equivalents: equivalents.map(named),
  });
  const { best, depth, nodes, ms, threads, lines, forced } = analysis;
  const result = {
    best: named(best),
    ...lineOf(analysis),
    ...{ depth, nodes, ms: Number(ms.toFixed(3)), threads, forced, size, rule, toMove },
    moves: formatMoves(moves, size),
    lines: lines.map(lineOf),
  };
  return `${JSON.stringify(result)}\n`;
}

function asText(game: Game, analysis: Analysis): string {
  const { depth, nodes, ms, threads, lines, forced } = analysis;
  const sides = (["black", "white"] as const).map((side) => `${LETTERS[side]} ${titled(side)}`);
  const scores = lines.map(describeScore);
  const width = Math.max(...scores.map(({ length }) => length));
  const rows = lines.map(({ pv, equivalents }, index) => {
    const head = `${String(index + 1).padStart(2)}. ${scores[index]!.padEnd(width)} `;
    const [moves, others] = [pv, equivalents].map((points) =>
      points.map((point) => formatMove(point, game.size)),
    );
    return wrapped(
      head,
      moves!.toSpliced(1, 0, ...(others!.length > 0 ? [`(or ${others!.join(" ")})`] : [])),
    );
  });
  const speed = `${(nodes / ms / 1000).toFixed(2)} M nodes/s${threads > 1 ? ` on ${threads} threads` : ""}`;
  return [
    `${[describeBoard(game), ...sides].join("   ")}\n`,
    drawDiagram(game),
    `${describeStatus(game)} Best: ${formatMove(analysis.best, game.size)}${forced ? " (forced)" : ""}`,
    `${describeVerdict(game, analysis)}\n`,
    ...rows,
    `\nDepth ${depth}, ${nodes.toLocaleString("en")} nodes in ${formatDuration(ms)} (${speed})\n`,
  ].join("\n");
}

function describeScore({ score, winIn }: Line): string {
  if (winIn !== null) return `${winIn > 0 ? "wins" : "loses"} in ${Math.abs(winIn)}`;
  const percent = Math.max(1, Math.min(Math.round(100 * winChance(score)), 99));
  return `${score > 0 ? "+" : ""}${score} (${percent}%)`;
}

/** Keeps what is proved apart from what was only not found. */
function describeVerdict({ toMove }: Game, { winIn }: Analysis): string {
  if (winIn === null) return `No forced win was found, for either side. Scores are ${toMove}'s.`;
  const winner = winIn > 0 ? toMove : opponentOf(toMove);
  return `Proved: ${winner} wins within ${counted(Math.abs(winIn), "move")}, counting both sides'.`;
}
