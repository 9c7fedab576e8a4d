import type { QueenstoneError } from "@queenstone/core";
import { attackingPairs } from "@queenstone/core/internal";
import { formatSquare, type Square } from "@queenstone/core/queens";
import type { TemplateResult } from "lit-html";
import { BoardElement, type Properties } from "../element.js";
import { Grid, picture } from "../grid.js";
import { COORDINATES, InputReader, MODES, wholeNumberOf } from "../input-reader.js";
import { type Language, languageOf } from "../language.js";
import { drawBoard, isAttacked, measure, queenOn, type Scene, squareAt } from "./drawing.js";
import { type QueensProbe, readProbe, readQueens } from "./position.js";
import { STYLES } from "./styles.js";
import { WORDS, type Words } from "./words.js";

/** The events of `<queenstone-queens>`. They bubble, also out of shadow roots. */
export interface QueensBoardEvents {
  /** In the mode `pick`, the visitor chose a square. */
  pick: CustomEvent<{ square: Square; name: string }>;
  /** In the mode `play`, the visitor placed or removed a queen. `queens` are all that stand now. */
  move: CustomEvent<{ square: Square; name: string; queens: Square[]; solved: boolean }>;
  /** An attribute or a property is wrong. The board shows the message. */
  boarderror: CustomEvent<{ error: QueenstoneError }>;
}

const DEFAULT_N = 8;
const MAX_N = 32;

const PROPERTIES: Properties = {
  n: { initial: DEFAULT_N, attribute: "number" },
  queens: { initial: "", attribute: "text" },
  attacks: { initial: false, attribute: "boolean" },
  coordinates: { initial: "shown", attribute: "text" },
  mode: { initial: "view", attribute: "text" },
  probe: {},
};

/**
 * `<queenstone-queens>`: a chessboard that shows queens and their conflicts, reports the squares
 * that are picked, or can be played on. Properties that are set in one tick are applied together.
 */
export class QueensBoardElement extends BoardElement<QueensBoardEvents> {
  /** The number of rows and of columns, from 1 to 32. The default is 8. */
  declare n: number;
  /**
   * A text such as `"b1 d2"`, a list of squares, or the 0-based column of each row's queen. After a
   * move on the board itself, it is a text.
   */
  declare queens: string | readonly Square[] | readonly number[];
  /** Whether dots mark the squares that are attacked. */
  declare attacks: boolean;
  /** Whether the rows and columns have their numbers and letters. The default is `shown`. */
  declare coordinates: "shown" | "none";
  /** `view`, the default, is a picture. `pick` only fires events, and `play` places and removes queens. */
  declare mode: "view" | "pick" | "play";
  /** The square that a search is looking at. */
  declare probe: QueensProbe | undefined;

  static {
    BoardElement.prepare(QueensBoardElement, PROPERTIES, STYLES);
  }

  readonly #grid = new Grid(
    (cell) => this.#pick(cell),
    () => this.requestRender(),
  );

  /** @internal */
  protected override template(reader: InputReader, language: Language): TemplateResult {
    const scene = this.#read(reader);
    const { n, queens } = scene;
    const words = WORDS[language];
    const label = words.board(n);
    if (reader.oneOf("mode", this.mode, MODES) === "view") {
      const names = queens.map(formatSquare).join(" ");
      return picture(drawBoard(scene), names ? `${label}: ${names}` : label);
    }
    const { margin, side } = measure(scene);
    return this.#grid.over(drawBoard(scene), {
      label,
      size: n,
      inset: margin / side,
      describe: (cell) => describeSquare(squareAt(cell, n), scene, words),
      isOpen: () => true,
    });
  }

  #read(reader: InputReader): Scene {
    const n = reader.attempt("n", () => wholeNumberOf(this.n, 1, MAX_N), DEFAULT_N);
    return {
      n,
      queens: reader.attempt("queens", () => readQueens(this.queens, n), []),
      probe: reader.attempt("probe", () => readProbe(this.probe, n), undefined),
      showsAttacks: reader.oneOf("attacks", this.attacks, [false, true]),
      coordinates: reader.oneOf("coordinates", this.coordinates, COORDINATES) === "shown",
    };
  }

  #pick(cell: number): void {
    const reader = new InputReader();
    const scene = this.#read(reader);
    const square = squareAt(cell, scene.n);
    if (this.mode === "pick") this.emit("pick", { square, name: formatSquare(square) });
    // A move on a board with an error would overwrite the queens that could not be read.
    else if (this.mode === "play" && !reader.error) this.#toggle(square, scene);
  }

  #toggle(square: Square, scene: Scene): void {
    const standing = queenOn(scene, square);
    const queens = standing
      ? scene.queens.filter((queen) => queen !== standing)
      : [...scene.queens, square];
    const solved = queens.length === scene.n && attackingPairs(queens).length === 0;
    const words = WORDS[languageOf(this)];
    this.queens = queens.map(formatSquare).join(" ");
    this.announce(solved ? words.solved : describeSquare(square, { ...scene, queens }, words));
    this.emit("move", { square, name: formatSquare(square), queens, solved });
  }
}

function describeSquare(square: Square, scene: Scene, words: Words): string {
  const attacked = isAttacked(scene, square);
  const states = queenOn(scene, square)
    ? [words.queen, ...(attacked ? [words.inConflict] : [])]
    : [attacked ? words.attacked : words.empty];
  return [formatSquare(square), ...states].join(", ");
}
