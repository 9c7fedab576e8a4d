import { CELL, type Game, type Move, PASS } from "@queenstone/core/gomoku";
import { quote } from "@queenstone/core/internal";
import { FIELD, formatPoint, numbersIn, RULE_NUMBERS, UNLIMITED_MS } from "../protocol.js";
import { type Contestant, Forfeit, type Seating, type Terms } from "./contestant.js";
import { EngineProcess } from "./engine-process.js";

/** Starting is not part of a move's time. It may take this much more than one. */
const START_MS = 5000;
/** As at Gomocup. */
const MEMORY_BYTES = 350 * 2 ** 20;
const COMPLAINT = /^(?:ERROR|UNKNOWN)\b/i;
const SUGGESTION = /^SUGGEST\s/i;
const LONGEST_COMPLAINT = 200;

/** A program that speaks the Gomocup protocol. Each game gets a new process. */
export class ProtocolEngine implements Contestant {
  readonly #process: EngineProcess;
  readonly #terms: Terms;
  #knowsBoard = false;
  #owesAnswer = false;

  constructor(command: readonly string[], terms: Terms, seating: Seating) {
    this.#process = new EngineProcess(command, seating);
    this.#terms = terms;
  }

  async start(): Promise<void> {
    const { size, rule, timeMs, toleranceMs } = this.#terms;
    const isAnswer = (line: string): boolean => /^OK$/i.test(line);
    await this.#ask([`START ${size}`], START_MS + timeMs + toleranceMs, "START", isAnswer);
    const info = {
      rule: RULE_NUMBERS[rule],
      timeout_turn: timeMs,
      timeout_match: 0,
      max_memory: MEMORY_BYTES,
      game_type: 1,
    };
    this.#process.send(Object.entries(info).map(([key, value]) => `INFO ${key} ${value}`));
  }

  async chooseMove(game: Game): Promise<Move> {
    const { size, timeMs, toleranceMs } = this.#terms;
    const last = game.moves.at(-1) ?? PASS;
    const told = this.#knowsBoard && last !== PASS && game.moves.at(-2) !== PASS;
    const lines = told ? [`TURN ${formatPoint(last, size)}`] : boardLines(game);
    this.#knowsBoard = true;
    const request = [`INFO time_left ${UNLIMITED_MS}`, ...lines];
    const isMove = (line: string): boolean => numbersIn(line.replace(SUGGESTION, ""))?.length === 2;
    const answer = await this.#ask(request, timeMs + toleranceMs, "its turn", isMove);

    const suggestion = SUGGESTION.test(answer);
    const [x, y] = numbersIn(answer.replace(SUGGESTION, "")) as [number, number];
    if (!game.board.contains(x, y)) throw new Forfeit(`played ${x},${y}, which is off the board`);
    if (suggestion) await this.#ask([`PLAY ${x},${y}`], timeMs + toleranceMs, "PLAY");
    return game.board.point(x, y);
  }

  end(): Promise<void> {
    return this.#process.stop(!this.#owesAnswer);
  }

  /** Other lines are passed over, since real engines print banners and broken messages. */
  async #ask(
    lines: readonly string[],
    limitMs: number,
    what: string,
    isAnswer: (line: string) => boolean = () => true,
  ): Promise<string> {
    const deadline = performance.now() + limitMs;
    this.#owesAnswer = true;
    this.#process.send(lines);
    let stray = "";
    do {
      const line = await this.#process.nextLine(deadline);
      if (line === undefined) break;
      if (COMPLAINT.test(line)) throw new Forfeit(`said: ${line.slice(0, LONGEST_COMPLAINT)}`);
      this.#owesAnswer = !isAnswer(line);
      if (!this.#owesAnswer) return line;
      stray = `, but said ${quote(line)}`;
    } while (performance.now() < deadline);
    throw new Forfeit(`did not answer ${what} within ${limitMs} ms${stray}`, true);
  }
}

/** The whole position, in the order of play. */
function boardLines({ board, size, setup, moves, toMove }: Game): string[] {
  if (board.isEmpty) return ["BEGIN"];
  const stones = [...setup.black, ...setup.white, ...moves].filter((move) => move !== PASS);
  const fieldOf = (point: number): number =>
    board.cells[point] === CELL[toMove] ? FIELD.own : FIELD.opponent;
  return ["BOARD", ...stones.map((at) => `${formatPoint(at, size)},${fieldOf(at)}`), "DONE"];
}
