import { EXIT, Failure } from "@queenstone/terminal";
import { warn } from "../output.js";

const MOST_ALIKE_WARNINGS = 3;
const MOST_WARNINGS = 20;
const MOST_FAULTS = 100;

/** Reports a file's warnings and damaged games on standard error: the first few, and then a count. */
export class Problems {
  readonly #file: string;
  readonly #chosenGame: number | undefined;
  #game = 1;
  /** Only a collection's games are numbered, so the lines of the first wait for a second game. */
  #waiting: { readonly kind: string; readonly message: string }[] = [];
  /** How often each warning was shown, whatever the numbers in it. */
  readonly #shown = new Map<string, number>();
  #shownWarnings = 0;
  #hiddenWarnings = 0;
  #faults = 0;
  /** The fault of the only game that was asked for, or of the first. */
  #onlyFault: string | undefined;

  constructor(fileName: string | undefined, chosenGame: number | undefined) {
    this.#file = fileName ? `${fileName}: ` : "";
    this.#chosenGame = chosenGame;
  }

  /** Goes on to the game that the next problems belong to. */
  reach(game: number): void {
    if (game > 1 && this.#game === 1) this.#printWaiting("game 1, ");
    this.#game = game;
  }

  addWarning(message: string): void {
    const key = message.replace(/(?<=\b(?:line|move|byte) )\d+|\b[a-z]\d\d?\b/g, "");
    const alike = this.#shown.get(key) ?? 0;
    if (alike === MOST_ALIKE_WARNINGS || this.#shownWarnings === MOST_WARNINGS) {
      this.#hiddenWarnings++;
      return;
    }
    this.#shown.set(key, alike + 1);
    this.#shownWarnings++;
    this.#report("warning: ", message);
  }

  addFault(message: string): void {
    process.exitCode = EXIT.badInput;
    if (this.#game === (this.#chosenGame ?? 1)) this.#onlyFault = message;
    else if (++this.#faults <= MOST_FAULTS) this.#report("", message);
  }

  /** Prints all that was held back. */
  flush(): void {
    this.#printWaiting("");
    const hiddenFaults = this.#faults - MOST_FAULTS;
    if (this.#hiddenWarnings > 0) {
      warn(`warning: ${this.#file}more warnings that are not shown: ${this.#hiddenWarnings}`);
    }
    if (hiddenFaults > 0)
      warn(`${this.#file}more damaged games that are not shown: ${hiddenFaults}`);
  }

  /** Ends the command if its only game was damaged. */
  end(): void {
    if (this.#onlyFault !== undefined) throw new Failure(this.#where() + this.#onlyFault);
    this.flush();
  }

  #report(kind: string, message: string): void {
    if (this.#game === 1) this.#waiting.push({ kind, message });
    else warn(kind + this.#where() + message);
  }

  #where(): string {
    return this.#game > 1 ? `${this.#file}game ${this.#game}, ` : this.#file;
  }

  #printWaiting(game: string): void {
    for (const { kind, message } of this.#waiting) warn(kind + this.#file + game + message);
    if (this.#onlyFault !== undefined) warn(this.#file + game + this.#onlyFault);
    this.#waiting = [];
    this.#onlyFault = undefined;
  }
}
