import type { Point, Rule } from "@queenstone/core/gomoku";
import { quote } from "@queenstone/core/internal";
import manifest from "../../../package.json" with { type: "json" };
import { FIELD, formatPoint, numbersIn } from "../protocol.js";
import { timeLeft } from "./clock.js";
import { describeSearch, Mind, type Turn } from "./mind.js";
import { Refusal } from "./refusal.js";
import type { Request } from "./requests.js";
import { type Info, readInfo, ruleOf } from "./settings.js";
import { Stones } from "./stones.js";

const ABOUT = `name="Queenstone", version="${manifest.version}", author="The Queenstone project"`;
/** What only Yixin's boards say. */
const YIXIN_SPEECH = /^(?:YX|START \d+ +\d|INFO hash_size)/i;
/** Swap2's chooser is shown so many stones. */
const SWAP2_CHOICES = [3, 5];

/** What each command of the Gomocup protocol does. A refused one leaves the board as it was. */
export class Brain {
  readonly #say: (line: string) => void;
  readonly #mind = new Mind();
  readonly #info: Info = {};
  #started: Stones | undefined;
  /** INFO gets no answer, so its fault waits for the next command that does. */
  #fault: Refusal | undefined;
  #yixin = false;
  /** A referee may hold the program back until the first move, and charge its start to that. */
  #startUpMs = performance.now();

  constructor(say: (line: string) => void) {
    this.#say = say;
  }

  async obey(request: Request, signal: AbortSignal): Promise<void> {
    this.#yixin ||= YIXIN_SPEECH.test(`${request.command} ${request.text}`);
    try {
      await this.#dispatch(request, { info: this.#info, since: request.since, signal });
    } catch (error) {
      this.#say(`ERROR ${(error as Error).message}`);
    }
  }

  #dispatch(request: Request, turn: Turn): Promise<void> | void {
    const { command, text, lines } = request;
    if (command === "INFO") return this.#note(text);
    if (command === "YXSTOP" || command === "YXSHOWINFO") return;
    if (command === "YXHASHCLEAR") return this.#mind.newGame();
    const fault = this.#fault ?? request.fault;
    this.#fault = undefined;
    if (fault) throw fault;

    switch (command) {
      case "ABOUT":
        return this.#say(ABOUT);
      case "START":
      case "RECTSTART":
        return this.#start(sidesIn(text));
      case "RESTART":
        return this.#start(this.#stones);
      case "BEGIN":
      case "YXNBEST":
        return this.#move(turn);
      case "TURN":
        this.#stones.add(text, FIELD.opponent);
        return this.#move(turn);
      case "BOARD":
        this.#setBoard(lines);
        return this.#move(turn);
      case "YXBOARD":
        return this.#setBoard(lines);
      case "SWAP2BOARD":
        return lines.length === 0 ? this.#open(turn) : this.#choose(lines, turn);
      case "PLAY":
        return this.#play([this.#stones.pointIn(text)], [FIELD.own]);
      case "TAKEBACK":
        this.#stones.remove(text);
        return this.#say("OK");
      case "YXSHOWFORBID":
        return this.#showForbidden();
      default:
        return this.#say(`UNKNOWN command ${quote(command)}`);
    }
  }

  get #stones(): Stones {
    if (!this.#started) throw new Refusal("there is no board; send START first");
    return this.#started;
  }

  get #rule(): Rule {
    return ruleOf(this.#info.rule ?? 0, this.#yixin);
  }

  #note(text: string): void {
    try {
      Object.assign(this.#info, readInfo(text));
    } catch (error) {
      this.#fault = error as Refusal;
    }
  }

  #start(sides: { width: number; height: number }): void {
    if (this.#started) this.#info.time_left = undefined;
    this.#started = new Stones(sides);
    this.#mind.newGame();
    this.#say("OK");
  }

  #setBoard(lines: readonly string[]): void {
    const stones = new Stones(this.#stones);
    for (const line of lines) stones.addLine(line);
    this.#replaceStones(stones);
  }

  #replaceStones(stones: Stones): void {
    if (stones.hasWalls || this.#stones.hasWalls) this.#mind.newGame();
    this.#started = stones;
  }

  async #move(turn: Turn): Promise<void> {
    const { point } = await this.#think(turn);
    this.#play([point], [FIELD.own]);
  }

  async #think(asked: Turn): Promise<{ point: Point; score: number }> {
    const turn = this.#charged(asked);
    const position = this.#stones.position(this.#rule);
    const thought = await this.#mind.think(position, turn);
    this.#say(`MESSAGE ${describeSearch(thought, position)}`);
    // A manager need not say before every move how much time is left.
    const left = timeLeft(this.#info);
    if (left < Infinity) this.#info.time_left = left - (performance.now() - turn.since);
    return thought;
  }

  #charged(turn: Turn): Turn {
    const since = turn.since - this.#startUpMs;
    this.#startUpMs = 0;
    return { ...turn, since };
  }

  #play(points: readonly Point[], fields: readonly number[]): void {
    const texts = points.map((point) => formatPoint(point, this.#stones.size));
    for (const [index, text] of texts.entries()) this.#stones.add(text, fields[index]!);
    this.#say(texts.join(" "));
  }

  /** Swap2's first three stones. A TURN may follow if the opponent stays white. */
  #open(turn: Turn): void {
    const { width, height } = this.#stones;
    if (width !== height) throw new Refusal("Swap2 needs a square board");
    const points = this.#mind.opening(width, this.#rule, this.#charged(turn));
    this.#replaceStones(new Stones(this.#stones));
    this.#play(points, [FIELD.own, FIELD.opponent, FIELD.own]);
  }

  /** Takes the better side: white, by making its move, or black. */
  async #choose(lines: readonly string[], turn: Turn): Promise<void> {
    if (!SWAP2_CHOICES.includes(lines.length)) {
      throw new Refusal(`SWAP2BOARD takes 0, 3 or 5 stones, not ${lines.length}`);
    }
    const withBlackAs = (black: number, white: number): Stones => {
      const stones = new Stones(this.#stones);
      for (const [index, line] of lines.entries())
        stones.add(line, index % 2 === 0 ? black : white);
      return stones;
    };
    this.#replaceStones(withBlackAs(FIELD.opponent, FIELD.own));
    const { point, score } = await this.#think(turn);
    if (score >= 0) return this.#play([point], [FIELD.own]);
    this.#replaceStones(withBlackAs(FIELD.own, FIELD.opponent));
    this.#say("SWAP");
  }

  #showForbidden(): void {
    const { size } = this.#stones;
    const numbers = this.#stones
      .forbidden(this.#rule)
      .flatMap((point) => [point % size, Math.floor(point / size)]);
    this.#say(`FORBID ${numbers.map((number) => String(number).padStart(2, "0")).join("")}.`);
  }
}

/** Reads `15`, `15 15` or `20,15`. */
function sidesIn(text: string): { width: number; height: number } {
  const [width, height = width, extra] = numbersIn(text) ?? [];
  if (width !== undefined && extra === undefined) return { width, height: height! };
  throw new Refusal(`${quote(text)} is not a board's size`);
}
