// Where a served engine's moves come from: Queenstone's engine, or a user's player.

import { setImmediate as nextTurn } from "node:timers/promises";
import { type Game, OpeningPhase, PASS, type Point, type Rule } from "@queenstone/core/gomoku";
import { type Analysis, chooseOpeningAction, Engine } from "@queenstone/wasm/engine";
import {
  checkAnswer,
  forfeitFor,
  type GamePlayer,
  hasLegalMove,
  type PlayerFactory,
  takeAction,
  unlessAborted,
} from "../players.js";
import { GAME_TYPE } from "../protocol.js";
import { type BalanceGoal, balance } from "./balance.js";
import type { ProtocolBoard } from "./board.js";
import { hashMbFor, type Info, limitsFor, threadsFor } from "./info.js";

/** A request for a move. */
export interface Turn {
  /** When its clock started, on the clock of `performance.now`. */
  readonly since: number;
  /** Aborts when the manager wants the best move so far. */
  readonly stop: AbortSignal;
  /** Aborts when the manager wants no move any more. */
  readonly cancel: AbortSignal;
}

/** A request for a move on a board. */
export interface MoveTurn extends Turn {
  /** The empty points that YXBLOCK has banned for this move. Another one is left. */
  readonly exclude: readonly Point[];
}

export interface Choice {
  /** An empty point, even if every one is a foul, since the protocol has no pass. */
  readonly point: Point;
  /** For the side to move, if the backend has one. */
  readonly score?: number;
}

export interface Backend {
  /** Whether it plays with blocked points, and so on a rectangle. */
  readonly supportsWalls: boolean;
  /** Whether it keeps off the points of `exclude`. */
  readonly supportsExclusion: boolean;
  /** The most that `INFO thread_num` and `hash_size` can give it, if it obeys them. */
  readonly capacity?: { readonly threads: number; readonly hashMb: number };
  /** Drops what it remembers of the game so far. */
  newGame(): void;
  /** The board has an empty point. */
  chooseMove(board: ProtocolBoard, rule: Rule, info: Info, turn: MoveTurn): Promise<Choice>;
  /** The moves that bring the score nearest to the goal's. */
  balance?(
    board: ProtocolBoard,
    rule: Rule,
    info: Info,
    turn: MoveTurn,
    goal: BalanceGoal,
  ): Promise<readonly Point[]>;
  /** Swap2's first three stones. Only a backend whose choices have a score can offer this. */
  swap2Opening?(size: number, rule: Rule, info: Info, turn: Turn): Point[];
  /** Takes one action in one of so many `shares` of the time left. It gives `false` if it has none. */
  act(opening: OpeningPhase, info: Info, turn: Turn, shares: number): Promise<boolean>;
  dispose(): void | Promise<void>;
}

/** Sends a line for the manager's log. */
export type Log = (line: string) => void;

const SWAP2_OPENING = { stones: 3, nodes: 20_000, margin: 25 };
/** The search for an opening cannot be interrupted, so it is kept short. */
const SWAP2_OPENING_MS = 150;
/** Nor can the search for an action under an opening rule. */
const LONGEST_ACTION_MS = 2000;

/** Queenstone's engine, which keeps its transposition table until the game changes. */
export class EngineBackend implements Backend {
  readonly supportsWalls = true;
  readonly supportsExclusion = true;
  readonly #log: Log;
  #engine: Engine | undefined;
  #threads = 1;
  #seed = 0;

  constructor(log: Log) {
    this.#log = log;
  }

  get capacity(): Backend["capacity"] {
    const most = { thread_num: Infinity, hash_size: Infinity };
    return { threads: threadsFor(most), hashMb: hashMbFor(most) };
  }

  newGame(): void {
    this.#engine?.forget();
    this.#seed = randomSeed();
  }

  async chooseMove(board: ProtocolBoard, rule: Rule, info: Info, turn: MoveTurn): Promise<Choice> {
    const { exclude } = turn;
    const engine = this.#engineFor(info);
    // A person must not be able to win the same game again and again.
    const seed = info.seed ?? (info.game_type === GAME_TYPE.person ? this.#seed : undefined);
    const analysis = await engine.analyzeInSlices(board.toPosition(rule), {
      ...limitsFor(info, performance.now() - turn.since),
      seed,
      signal: turn.stop,
      moveOnly: true,
      exclude,
    });
    this.#log(`${rule} ${describeSearch(analysis, board)}`);
    const { best, score } = analysis;
    if (best !== PASS) return { point: best, score };
    return { point: board.emptyPoints.find((point) => !exclude.includes(point))!, score };
  }

  async balance(
    board: ProtocolBoard,
    rule: Rule,
    info: Info,
    { since, stop: signal, exclude }: MoveTurn,
    goal: BalanceGoal,
  ): Promise<readonly Point[]> {
    const engine = this.#engineFor(info);
    const limits = { ...limitsFor(info, performance.now() - since), signal, exclude };
    const { moves, score } = await balance(engine, board.toPosition(rule), goal, limits);
    this.#log(`${rule} score ${score} line ${moves.map((move) => board.nameOf(move)).join(" ")}`);
    return moves;
  }

  async act(opening: OpeningPhase, info: Info, turn: Turn, shares: number): Promise<boolean> {
    // YXSTOP and END are heard between two actions.
    await nextTurn();
    const { timeMs: most, targetMs = most } = limitsFor(info, performance.now() - turn.since);
    const timeMs = turn.stop.aborted
      ? 0
      : Math.min(most / shares, targetMs / shares, LONGEST_ACTION_MS);
    opening.act(chooseOpeningAction(opening, { timeMs, seed: info.seed }));
    return true;
  }

  /** The stones are balanced, which leaves the opponent little to gain by its choice of colour. */
  swap2Opening(size: number, rule: Rule, info: Info, { since }: Turn): Point[] {
    const ms = Math.min(SWAP2_OPENING_MS, limitsFor(info, performance.now() - since).timeMs / 3);
    const nodes = Math.ceil((SWAP2_OPENING.nodes * (ms + 1)) / SWAP2_OPENING_MS);
    const limits = { nodes, timeMs: ms, tries: Number.MAX_SAFE_INTEGER };
    return this.#engineFor(info).balancedOpening({ ...SWAP2_OPENING, ...limits, size, rule });
  }

  dispose(): void {
    this.#engine?.dispose();
  }

  /** It is made at the first move, when INFO has said how much memory it may take. */
  #engineFor(info: Info): Engine {
    const threads = threadsFor(info);
    // An engine's own memory never shrinks, so it could not make room for more threads.
    if (!this.#engine || threads !== this.#threads) {
      this.#engine?.dispose();
      this.#engine = new Engine({ threads });
      this.#threads = threads;
    }
    this.#engine.resize(hashMbFor(info));
    return this.#engine;
  }
}

/** A user's player. A factory makes one at each game's first move, when INFO has given the limits. */
export class PlayerBackend implements Backend {
  readonly supportsWalls = false;
  readonly supportsExclusion = false;
  readonly #factory: PlayerFactory;
  readonly #log: Log;
  #current: { readonly player: GamePlayer; readonly ending: AbortController } | undefined;
  /** Settles when the last game's player has been disposed of. */
  #disposed: Promise<unknown> = Promise.resolve();

  constructor(factory: PlayerFactory, log: Log) {
    this.#factory = factory;
    this.#log = log;
  }

  newGame(): void {
    const current = this.#current;
    this.#current = undefined;
    current?.ending.abort();
    this.#disposed = this.#disposed
      .then(() => current?.player.dispose?.())
      .catch((error) => this.#log(this.#describe(error)));
  }

  async chooseMove(board: ProtocolBoard, rule: Rule, info: Info, turn: Turn): Promise<Choice> {
    const game = board.toGame(rule);
    if (game.ending && game.status !== "draw") throw new Error("the game is over");
    // A manager plays on when no five can be made, and when black has only fouls left.
    if (!hasLegalMove(game)) return { point: board.emptyPoints[0]! };
    return this.#withPlayer(game, info, turn, async (player, signal) => {
      const answer = player.chooseMove(board.toGame(rule), signal);
      return { point: checkAnswer(game, await unlessAborted(answer, turn.cancel)) };
    });
  }

  act(opening: OpeningPhase, info: Info, turn: Turn): Promise<boolean> {
    return this.#withPlayer(opening.game, info, turn, async (player, signal) => {
      const answer = player.chooseAction?.(OpeningPhase.replay(opening.toRecord()), signal);
      const action = await unlessAborted(answer, turn.cancel);
      if (action !== undefined) takeAction(opening, action);
      return action !== undefined;
    });
  }

  async dispose(): Promise<void> {
    this.newGame();
    await this.#disposed;
  }

  async #withPlayer<Answer>(
    { size, rule }: Game,
    info: Info,
    { cancel }: Turn,
    ask: (player: GamePlayer, signal: AbortSignal) => Promise<Answer>,
  ): Promise<Answer> {
    try {
      if (!this.#current) await unlessAborted(this.#create(size, rule, info), cancel);
      return await ask(this.#current!.player, this.#current!.ending.signal);
    } catch (error) {
      const late = cancel.aborted && error === cancel.reason;
      throw new Error(late ? `${this.#factory.name} did not answer` : this.#describe(error));
    }
  }

  async #create(size: number, rule: Rule, info: Info): Promise<void> {
    const ending = new AbortController();
    const player = this.#factory.create({
      size,
      rule,
      // A limit of nodes or depth means nothing to a player, so it must not lift the limit of time.
      timeMs: Math.floor(limitsFor({ ...info, max_node: 0, max_depth: 0 }, 0).timeMs),
      toleranceMs: 0,
      seed: info.seed ?? randomSeed(),
      signal: ending.signal,
      log: this.#log,
    });
    this.#current = { player, ending };
    await player.start?.();
  }

  #describe(error: unknown): string {
    return `${this.#factory.name} ${forfeitFor(error).message}`;
  }
}

function describeSearch(
  { depth, score, winIn, nodes, ms, threads, pv }: Analysis,
  board: ProtocolBoard,
): string {
  const verdict =
    winIn === null ? `score ${score}` : `${winIn > 0 ? "win" : "loss"} in ${Math.abs(winIn)}`;
  const line = pv.map((move) => board.nameOf(move)).join(" ");
  const effort = `nodes ${nodes} ms ${Math.round(ms)}${threads > 1 ? ` threads ${threads}` : ""}`;
  return `depth ${depth} ${verdict} ${effort} line ${line}`;
}

/** Not from node:crypto, whose loading the first move would pay for. */
function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
