// One valid and quick call for each public function and method. The runner replaces its arguments,
// and their parts, with wrong values one at a time.
import { once } from "node:events";
import { createServer } from "node:net";
import { PassThrough, Readable } from "node:stream";
import { Random } from "@queenstone/core";
import {
  Board,
  CLASSIC_WEIGHTS,
  Game,
  GameTree,
  OpeningPhase,
  Scores,
  Session,
} from "@queenstone/core/gomoku";
import { Engine } from "@queenstone/wasm/engine";

const columns = () => [1, 3, 0, 2];
const square = () => ({ row: 0, column: 1 });
const puzzle = () => ({ n: 4, given: [square()], bannedDiagonals: [0], bannedAntiDiagonals: [0] });
const plan = () => ({ scheme: "whole", units: 1, countUnit: () => 2n });

const setup = () => ({ black: [0, 1, 2, 3], white: [10, 11, 12] });
/** Black wins at once, so a search is short even when a wrong value removes its limit. */
const game = () => new Game({ size: 5, setup: setup() });
const record = () => ({
  ...{ size: 5, rule: "freestyle", setup: setup(), first: "black", moves: [4] },
  ...{ names: { black: "A", white: "B" }, result: { status: "black", reason: "time" } },
  ...{ times: [1], comments: ["start"] },
});
const details = () => ({
  ...{ rule: "renju", ruleName: "RIF", names: { black: "A" }, ranks: { white: "1d" } },
  ...{ result: { status: "draw" }, event: "Cup", offers: [1] },
});
const opening = () => new OpeningPhase("swap", { size: 5, moves: [0, 1, 2] });
const player = () => ({ name: "first", chooseMove: (position) => position.legalMoves()[0] });
const selfPlay = () => new Session(game(), { computers: { black: player(), white: player() } });
const signal = () => new AbortController().signal;

const playing = () => [{ seed: 1 }];
const search = () => [game(), { nodes: 50, timeMs: 1000 }];
const solving = () => [game(), { by: "threats", nodes: 50 }];
const move = () => [game(), { level: 1 }];
const review = () => [record(), { nodes: 50 }];
/** Black overlooks its five, so this review has a blamed move and a variation. */
const missedFive = () => ({ ...record(), moves: [24] });
const REVIEW = await new Engine({ hashMb: 1 }).review(missedFive(), { nodes: 50 });
const engine = () => [{ level: 1, hashMb: 1, threads: 1 }];

const streams = () => ({
  input: Readable.from(["ABOUT\nSTART 5\nEND\n"]),
  output: new PassThrough(),
  about: { version: "1" },
});
const hypotheses = () => ({ elo0: 0, elo1: 10 });

/** The only address that the Redis functions get. This server turns every client away. */
const server = createServer((socket) => {
  socket.on("data", (data) => {
    const commands = String(data).match(/^\*\d+/gm) ?? [];
    socket.write("-NOAUTH Authentication required.\r\n".repeat(commands.length));
  });
  socket.on("error", () => socket.destroy());
});
await once(server.listen(0, "127.0.0.1").unref(), "listening");
const url = `redis://127.0.0.1:${server.address().port}`;
const onRedis = (...args) => ({ args: () => [...args, { url }], refusal: "REDIS_FAILED" });

async function checkpoint() {
  const { countQueens } = await import("@queenstone/jobs");
  await countQueens(4, { checkpoint: "count.json", threads: 1 });
  return "count.json";
}

/**
 * The key is an export, `Class.method`, `factory().method`, or `.method` for all methods of that
 * name. It starts with the module if two export that name. The value makes the arguments. In its long form, `args` does that, `on` makes the object
 * whose method is called, and `refusal` is the code with which even the valid call ends.
 */
export const SAMPLES = {
  // @queenstone/core
  QueenstoneError: () => ["INVALID_OPTION", "a message", { cause: 1 }],
  Random: () => [1, [2]],
  "Random.below": () => [6],
  decodeText: () => [Buffer.from("text"), "INVALID_TEXT"],

  // @queenstone/core/queens
  attacks: () => [square(), square()],
  boardFaults: () => [{ where: "line 1", columns: [0, 1], rowFaults: [] }],
  canonical: () => [columns()],
  checkPuzzle: () => [puzzle()],
  conflicts: () => [[0, 1]],
  countFundamental: () => [4, 2n],
  defineCounter: () => [{ name: "mine", maxSize: 4, total: () => 2n, plan }],
  formatSquare: () => [square()],
  isCanonical: () => [columns()],
  isSolution: () => [columns()],
  parseSquares: () => ["b1", 4],
  readBoards: () => ["1 3 0 2"],
  openSquares: () => [puzzle()],
  readPuzzle: () => ["letting n = 4 letting init = [[0, 1]]", {}],
  transform: () => [columns(), "rotate90"],
  ".count": () => [4, { unique: true }],
  ".plan": () => [8],
  "defineCounter().plan": () => [4],
  ".countUnit": () => [0],

  // @queenstone/core/gomoku
  Board: () => [5],
  "Board.at": () => [0],
  "Board.contains": () => [0, 0],
  "Board.coordinates": () => [0],
  "Board.place": () => [0, "black"],
  "Board.point": () => [0, 0],
  "Board.remove": () => [0],
  Game: () => [{ size: 5, rule: "renju", setup: setup() }],
  "Game.foulAt": () => [4],
  "Game.isLegal": () => [4],
  "Game.play": () => ["e5"],
  "Game.replay": () => [record()],
  "Game.wouldWin": () => [4, "black"],
  GameTree: () => [{ size: 5, setup: { black: [0], toMove: "white" }, details: details() }],
  "GameTree.find": () => [new Board(5)],
  "GameTree.fromRecord": () => [record()],
  "GameTree.merge": () => [new GameTree({ size: 5, setup: { black: [0] } }), "transpose"],
  ".toRecord": () => [undefined],
  OpeningPhase: () => ["swap2", { size: 5, rule: "renju", moves: ["a1"] }],
  "OpeningPhase.act": () => [{ type: "place", point: 1 }],
  "OpeningPhase.play": () => ["b2"],
  "OpeningPhase.replay": () => [opening().toRecord()],
  "OpeningPhase.seatOf": () => ["black"],
  Scores: () => [5],
  Session: () => [game(), { computers: { white: player() }, result: { status: "draw" } }],
  "Session.act": () => [{ type: "place", point: 4 }],
  "Session.finished": { on: selfPlay, args: () => [{ signal: signal() }] },
  "Session.hint": () => [player()],
  "Session.hintAction": () => [player()],
  "Session.nextMove": { on: selfPlay, args: () => [{ signal: signal() }] },
  "Session.play": () => ["e5"],
  Weights: () => [
    [0, 1, 2, 3, 4],
    [0, 1, 2, 3, 5],
  ],
  defineScorer: () => ["mine", () => {}],
  equivalentPoints: () => [new Board(5), 0],
  formatMove: () => [0, 5],
  formatMoves: () => [[0], 5],
  formatOf: () => ["h8", {}],
  inverseOf: () => ["rotate90"],
  opponentOf: () => ["black"],
  parseMove: () => ["a1", 5],
  parsePoint: () => ["a1", 5],
  namedOpening: () => ["D4", 15],
  openingOf: () => [record()],
  placedMovesOf: () => [record()],
  openingRuleOf: () => [new GameTree()],
  parseOpeningRule: () => ["Swap-2"],
  readOpeningPhase: () => [new GameTree()],
  readRecords: () => ["Piskvorky 5x5\n1,1,0\n-1\n1,Freestyle", {}],
  readTrees: () => ["(;SZ[5](;B[aa])(;B[bb]))", {}],
  streamRecords: () => ["h8", {}],
  streamTrees: () => ["h8", {}],
  transformMove: () => [0, 5, "rotate90"],
  windowTable: () => [5],
  writeOpeningPhase: () => [new GameTree(), opening()],
  writeRecord: () => [record(), "sgf"],
  writeTrees: () => [[GameTree.fromRecord(record())], "sgf"],
  ".chooseAction": () => [opening(), signal()],
  ".chooseMove": () => [game(), signal()],
  ".score": () => [new Board(5), CLASSIC_WEIGHTS, new Scores(5)],

  // @queenstone/solver
  backtrackSteps: () => [4],
  completions: () => [puzzle()],
  countCompletions: () => [puzzle(), {}],
  solutions: () => [4, { unique: false, skip: 0 }],
  solve: () => [puzzle(), {}],
  minimaxPlayer: playing,
  randomPlayer: playing,
  reinforcedPlayer: playing,
  wintablePlayer: playing,

  // @queenstone/wasm
  Engine: engine,
  "Engine.balancedOpening": () => [
    { size: 9, stones: 2, nodes: 20, tries: 1, random: new Random(1) },
  ],
  "Engine.chooseMove": move,
  "Engine.chooseMoveInSlices": move,
  "Engine.evaluate": () => [
    { size: 5, rule: "renju", cells: new Uint8Array(25), toMove: "black", recent: [0] },
  ],
  "Engine.rankMoves": () => [game()],
  "Engine.resize": () => [1],
  "Engine.setThreads": () => [1],
  EnginePool: () => [{ workers: 1 }],
  "EnginePool.chooseMove": move,
  "EnginePool.player": engine,
  ".analyze": search,
  ".analyzeInSlices": search,
  ".review": review,
  ".solve": solving,
  ".solveInSlices": solving,
  analyze: search,
  analyzeAsync: search,
  annotateTree: () => [GameTree.fromRecord(missedFive()), REVIEW],
  describeReview: () => [REVIEW, 5],
  asyncEnginePlayer: engine,
  chooseOpeningAction: () => [opening(), { level: 1, seed: 1, timeMs: 100 }],
  enginePlayer: engine,
  reviewAsync: review,
  solveAsync: solving,
  "@queenstone/wasm/engine solve": solving,
  solutionBatches: () => [puzzle(), { unique: false, skip: 0 }],
  winChance: () => [0],

  // @queenstone/jobs
  countQueens: () => [4, { threads: 1, shard: { index: 1, of: 1 } }],
  listQueens: () => [4, { impl: "wasm", threads: 1, skip: 0 }],
  loadCounter: () => ["bitboard"],
  mergeCheckpoints: async () => [[await checkpoint()], {}],
  cancelOnRedis: onRedis(4),
  countOnRedis: onRedis(4),
  workOnRedis: onRedis(),

  // @queenstone/arena
  estimateElo: () => [[0.5, 1]],
  generateOpenings: () => [0, {}],
  gomocupPlayer: () => [[process.execPath, "--version"], { threads: 1 }],
  "gomocupPlayer().create": () => [
    { size: 5, rule: "renju", timeMs: 1, toleranceMs: 1, seed: 1, signal: signal(), log() {} },
  ],
  playGame: () => [player(), player(), { opening: { size: 5, setup: setup(), moves: [] } }],
  playMatch: () => [
    player(),
    player(),
    { games: 1, size: 5, openings: ["a1"], sprt: hypotheses() },
  ],
  playTournament: () => [[player(), player()], { games: 1, size: 5, openings: ["a1"] }],
  readOpenings: () => ["h8i9", {}],
  serveEngine: () => [streams()],
  servePlayer: () => [player(), streams()],
  sprt: () => [[0.5, 1], hypotheses()],
};

/** Classes that are slow to start. Their methods share one instance; other classes get one for each call. */
export const SHARED = ["Engine", "EnginePool"];
