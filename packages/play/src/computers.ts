import {
  Board,
  Game,
  type GameRecord,
  MIN_SIZE,
  type Move,
  type OpeningAction,
  OpeningPhase,
  type OpeningRecord,
  type Player,
} from "@queenstone/core/gomoku";
import {
  minimaxPlayer,
  randomPlayer,
  reinforcedPlayer,
  tunedScorer,
  wintablePlayer,
} from "@queenstone/solver/gomoku";
import { chooseOpeningAction, Engine, enginePlayer, MAX_LEVEL } from "@queenstone/wasm/engine";
import { wasmScorer } from "@queenstone/wasm/gomoku";
import { type ComputerName, DEFAULT_LEVEL } from "./players.js";

/** A computer player, in a form that can be sent to a worker. */
export interface Computer {
  /** The default is the strongest that can run where the player is made. */
  readonly name?: ComputerName;
  readonly level?: number;
  readonly seed?: number;
  /** Only the engine has a clock. */
  readonly timeMs?: number;
  /** Only the engine's top level uses more than one. */
  readonly threads?: number;
}

const DEPTH_OF_LEVEL = [1, 1, 2, 2, 3, 3, 4, 4, 5, 6];
/** The classic players know no opening rules, so the engine acts for them at this level. */
const STAND_IN_LEVEL = 8;
const CLASSICS = {
  random: randomPlayer,
  wintable: wintablePlayer,
  reinforced: reinforcedPlayer,
  minimax: minimaxPlayer,
};

export function createComputer({
  name = defaultComputer(),
  level,
  seed,
  timeMs,
  threads,
}: Computer): Player {
  if (name === "engine") return enginePlayer({ level, seed, timeMs, threads });
  // Both scorers give the same moves.
  const scorer = hasSimd() ? wasmScorer : tunedScorer;
  const depth = DEPTH_OF_LEVEL[(level ?? DEFAULT_LEVEL.minimax) - 1];
  return CLASSICS[name]({ seed, scorer, depth });
}

/** The strongest player that can run here. It is the usual opponent, and gives the hints. */
export function defaultComputer(): ComputerName {
  return hasSimd() ? "engine" : "minimax";
}

/** A move's share of a game clock: the most that it may take, and the time to aim at. */
export interface MoveTime {
  readonly timeMs: number;
  readonly targetMs: number;
}

/** What a `WorkerPlayer` asks of its worker. */
export type PlayerTasks = {
  chooseMove(request: {
    readonly computer: Computer;
    readonly record: GameRecord;
    readonly time?: MoveTime;
  }): Move;
  chooseAction(request: {
    readonly computer: Computer;
    readonly record: OpeningRecord;
    readonly time?: MoveTime;
  }): OpeningAction | undefined;
};

/** The worker keeps its last player, and with it the transposition table. All players share one engine's threads. */
export function playerTasks(): PlayerTasks {
  let last: { readonly key: string; readonly player: TimedPlayer } | undefined;
  let engine: Engine | undefined;
  function create(computer: Computer): TimedPlayer {
    if ((computer.name ?? defaultComputer()) !== "engine") return createComputer(computer);
    engine ??= new Engine();
    return playerOn(engine, computer);
  }
  return {
    chooseMove({ computer, record, time }) {
      const key = JSON.stringify([computer, time !== undefined]);
      if (last?.key !== key) last = { key, player: create(computer) };
      return last.player.chooseMove(Game.replay(record), time);
    },
    chooseAction({ computer: { name = "engine", level, seed, timeMs }, record, time }) {
      const own = { level, seed, timeMs: time ? Math.min(time.timeMs, time.targetMs) : timeMs };
      const options = name === "engine" ? own : { level: STAND_IN_LEVEL, seed };
      return hasSimd() ? chooseOpeningAction(OpeningPhase.replay(record), options) : undefined;
    },
  };
}

interface TimedPlayer {
  chooseMove(game: Game, time?: MoveTime): Move;
}

/** On a clock, the top level divides its time by the position. The others stop at their nodes, or at the target. */
function playerOn(
  engine: Engine,
  { level = MAX_LEVEL, seed, timeMs, threads = 1 }: Computer,
): TimedPlayer {
  engine.setThreads(threads);
  engine.forget();
  return {
    chooseMove(game, time) {
      if (!time) return engine.chooseMove(game, { level, seed, timeMs });
      return level === MAX_LEVEL
        ? engine.analyze(game, { ...time, seed, moveOnly: true, completeLines: false }).best
        : engine.chooseMove(game, { level, seed, timeMs: Math.min(time.timeMs, time.targetMs) });
    },
  };
}

function hasSimd(): boolean {
  try {
    wasmScorer.score(new Board(MIN_SIZE));
    return true;
  } catch {
    return false;
  }
}
