// The manager's end of the Gomocup protocol: another program as a player.

import { QueenstoneError } from "@queenstone/core";
import {
  CELL,
  type Game,
  GOMOCUP_RULES,
  type Move,
  type OpeningAction,
  type OpeningPhase,
  PASS,
  type Point,
  RULES,
} from "@queenstone/core/gomoku";
import { checkOptions, checkWhole, quote } from "@queenstone/core/internal";
import { allowedMs } from "../clock.js";
import {
  Forfeit,
  type GameContext,
  type GamePlayer,
  LONGEST_EXCERPT,
  type PlayerFactory,
  START_MS,
} from "../players.js";
import { FIELD, formatPoint, GAME_TYPE, parseNumbers, UNLIMITED_MS } from "../protocol.js";
import { type Command, EngineProcess, findCommand } from "./engine-process.js";

/** The options of `gomocupPlayer`. */
export interface GomocupPlayerOptions {
  /** The name in results. The default is the command, without the folders of its files. */
  readonly name?: string;
  /** Sent as `INFO thread_num`. By default, the program is told nothing. */
  readonly threads?: number;
}

/** The limit at Gomocup. */
const MEMORY_BYTES = 350 * 2 ** 20;
const REFUSAL = /^(?:ERROR|UNKNOWN)\b/i;
const SUGGESTION = /^SUGGEST\s/i;

/**
 * A program that speaks the Gomocup protocol, as a player for `playMatch` or `playGame`. Each game
 * starts a new process, and ends it together with all that it started.
 *
 * @param command The program and its arguments. A string is split at spaces outside quotes, and no
 *   shell sees it. A `.js` file is run with Node. A missing program is refused at once, with the
 *   code `PROGRAM_NOT_FOUND`.
 * @example
 * await playMatch(mine, gomocupPlayer("./pbrain-other --flag"), { timeMs: 200 });
 */
export function gomocupPlayer(
  command: string | readonly string[],
  options: GomocupPlayerOptions = {},
): PlayerFactory {
  checkOptions(options);
  const found = findCommand(command);
  const { name = found.name, threads } = options;
  if (threads !== undefined) checkWhole("threads", threads, 1);
  if (typeof name !== "string") {
    throw new QueenstoneError("INVALID_OPTION", `name must be a string, not ${quote(name)}`);
  }
  const id = typeof command === "string" ? command : command.join(" ");
  // The client keeps the time itself, since it can tell what the program said instead of a move.
  return {
    name,
    id,
    timed: false,
    create: (context) => new ProtocolClient(found, context, threads),
  };
}

/** The referee's context is sound, but a program may call `create` itself. */
function checkContext(context: GameContext): void {
  const { size, rule, timeMs, toleranceMs, signal, log } = context ?? {};
  const hasNumbers = [size, timeMs, toleranceMs].every((value) => typeof value === "number");
  if (
    hasNumbers &&
    RULES.includes(rule) &&
    signal instanceof AbortSignal &&
    typeof log === "function"
  )
    return;
  const message = "create needs a context with size, rule, timeMs, toleranceMs, signal and log";
  throw new QueenstoneError("INVALID_OPTION", message);
}

/** Talks to one process for one game. */
class ProtocolClient implements GamePlayer {
  #process: EngineProcess;
  readonly #command: Command;
  readonly #context: GameContext;
  readonly #threads: number | undefined;
  #knowsBoard = false;
  #owesAnswer = false;
  #knowsSwap2 = true;
  /** What is left of its last answer to SWAP2BOARD, which may end with an ordinary move. */
  #planned: OpeningAction[] = [];

  constructor(command: Command, context: GameContext, threads: number | undefined) {
    checkContext(context);
    this.#threads = threads;
    this.#command = command;
    this.#context = context;
    this.#process = new EngineProcess(command, context);
  }

  get #limitMs(): number {
    const { timeMs, toleranceMs, clock } = this.#context;
    return allowedMs(timeMs, toleranceMs, clock);
  }

  get #timeLeftLine(): string {
    const leftMs = this.#context.clock?.leftMs() ?? UNLIMITED_MS;
    return `INFO time_left ${Math.max(0, Math.floor(leftMs))}`;
  }

  async start(): Promise<void> {
    const { size, rule, timeMs, clock } = this.#context;
    const isAnswer = (line: string): boolean => /^OK$/i.test(line);
    await this.#ask([`START ${size}`], START_MS + this.#limitMs, "START", isAnswer);
    const info = {
      rule: GOMOCUP_RULES[rule],
      // The protocol has no value for a move without a limit of its own.
      timeout_turn: clock ? Math.min(clock.moveLimitMs, clock.baseMs + clock.incrementMs) : timeMs,
      timeout_match: clock?.baseMs ?? 0,
      ...(clock && { time_increment: clock.incrementMs }),
      max_memory: MEMORY_BYTES,
      ...(this.#threads && { thread_num: this.#threads }),
      game_type: GAME_TYPE.engine,
    };
    this.#process.send(Object.entries(info).map(([key, value]) => `INFO ${key} ${value}`));
  }

  async chooseMove(game: Game): Promise<Move> {
    const planned = this.#planned.shift();
    if (planned?.type === "place") return planned.point;
    const last = game.moves.at(-1) ?? PASS;
    // The protocol has no pass, so after one the whole board is sent again.
    const inStep = this.#knowsBoard && last !== PASS && game.moves.at(-2) !== PASS;
    const lines = inStep ? [`TURN ${formatPoint(last, game.size)}`] : boardLines(game);
    this.#knowsBoard = true;
    const request = [this.#timeLeftLine, ...lines];
    const numbersOf = (line: string): number[] => parseNumbers(line.replace(SUGGESTION, "")) ?? [];
    const isMove = (line: string): boolean => numbersOf(line).length === 2;
    const answer = await this.#ask(request, this.#limitMs, "its turn", isMove);

    const [x, y] = numbersOf(answer) as [number, number];
    const point = pointAt(game, x, y);
    if (SUGGESTION.test(answer)) await this.#ask([`PLAY ${x},${y}`], this.#limitMs, "PLAY");
    return point;
  }

  /** The protocol has a command for Swap2 only, and only for whole turns. */
  async chooseAction(opening: OpeningPhase): Promise<OpeningAction | undefined> {
    const { openingRule, game, turn } = opening;
    const startsTurn = game.moveCount === 0 || turn?.type === "swap";
    if (openingRule === "swap2" && this.#knowsSwap2 && startsTurn) {
      const points = await this.#askSwap2(game);
      this.#planned = points ? swap2Actions(game.moveCount, points) : [];
    }
    return this.#planned.shift();
  }

  dispose(): Promise<void> {
    return this.#process.stop(!this.#owesAnswer);
  }

  /** The points of its answer, of which SWAP has none, or nothing if it does not know the command. */
  async #askSwap2(game: Game): Promise<Point[] | undefined> {
    const stones = game.moves.map((move) => formatPoint(move, game.size));
    const request = [this.#timeLeftLine, "SWAP2BOARD", ...stones, "DONE"];
    const isAnswer = (line: string): boolean =>
      /^SWAP$/i.test(line) || (parseNumbers(line)?.length ?? 1) % 2 === 0;
    let answer: string;
    try {
      answer = await this.#ask(request, this.#limitMs, "SWAP2BOARD", isAnswer);
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      // The command is optional. A new process has no answers to its other lines left to give.
      this.#context.log(
        `It ${error.message}, so it starts again, and plays no part in the opening.`,
      );
      this.#knowsSwap2 = false;
      await this.#process.stop(false);
      this.#context.signal.throwIfAborted();
      this.#process = new EngineProcess(this.#command, this.#context);
      await this.start();
      return undefined;
    }
    const numbers = parseNumbers(answer) ?? [];
    return numbers.flatMap((x, i) => (i % 2 === 0 ? pointAt(game, x, numbers[i + 1]!) : []));
  }

  /** Lines that are no answer are skipped, since real engines print banners and broken messages. */
  async #ask(
    lines: readonly string[],
    limitMs: number,
    what: string,
    isAnswer: (line: string) => boolean = () => true,
  ): Promise<string> {
    const deadline = performance.now() + limitMs;
    this.#owesAnswer = true;
    this.#process.send(lines);
    let skipped = "";
    do {
      const line = await this.#process.nextLine(deadline);
      if (line === undefined) break;
      if (REFUSAL.test(line)) throw new Forfeit(`said: ${line.slice(0, LONGEST_EXCERPT)}`);
      this.#owesAnswer = !isAnswer(line);
      if (!this.#owesAnswer) return line;
      skipped = `, but said ${quote(line)}`;
    } while (performance.now() < deadline);
    throw new Forfeit(`did not answer ${what} within ${limitMs} ms${skipped}`, "time");
  }
}

function pointAt({ board }: Game, x: number, y: number): Point {
  if (board.contains(x, y)) return board.point(x, y);
  throw new Forfeit(`played ${x},${y}, which is off the board`);
}

/** An answer to SWAP2BOARD as actions. SWAP takes black, and one move takes white and plays it. */
function swap2Actions(stones: number, points: readonly Point[]): OpeningAction[] {
  const moves = points.map((point) => ({ type: "place", point }) as const);
  if (stones === 0 && moves.length === 3) return moves;
  if (stones === 3 && moves.length === 2) return [{ type: "defer" }, ...moves];
  if (stones > 0 && moves.length <= 1) {
    const holdsBlack = stones === 5;
    return [{ type: holdsBlack === (moves.length === 0) ? "stay" : "swap" }, ...moves];
  }
  const answer = moves.length === 0 ? "SWAP" : `${moves.length} of its own`;
  throw new Forfeit(`answered SWAP2BOARD of ${stones} stones with ${answer}`);
}

/** The whole position, in the order of play. */
function boardLines({ board, size, setup, moves, toMove }: Game): string[] {
  if (board.isEmpty) return ["BEGIN"];
  const stones = [...setup.black, ...setup.white, ...moves].filter((move) => move !== PASS);
  const fieldOf = (point: number): number =>
    board.cells[point] === CELL[toMove] ? FIELD.own : FIELD.opponent;
  return ["BOARD", ...stones.map((at) => `${formatPoint(at, size)},${fieldOf(at)}`), "DONE"];
}
