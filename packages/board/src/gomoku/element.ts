import type { QueenstoneError } from "@queenstone/core";
import {
  type AsyncPlayer,
  type Colour,
  formatMove,
  formatMoves,
  type Move,
  PASS,
  type Point,
  type Rule,
  type Status,
} from "@queenstone/core/gomoku";
import { checkOptions } from "@queenstone/core/internal";
import { html, nothing, render, type TemplateResult } from "lit-html";
import { BoardElement, type Properties } from "../element.js";
import { Grid, picture } from "../grid.js";
import { COORDINATES, InputReader, listOf, MODES, refuse, wholeNumberOf } from "../input-reader.js";
import { type Language, languageOf } from "../language.js";
import { describePicture, describePoint, describeResult, describeStep } from "./descriptions.js";
import { drawBoard, measure, type Scene } from "./drawing.js";
import { type BoardMark, readMarks } from "./marks.js";
import { OpponentTurn } from "./opponent-turn.js";
import { resolvedPalette, THEMED_PALETTE } from "./palette.js";
import { COLOURS, DEFAULT_SIZE, type Position, positionAt, readRecord } from "./position.js";
import { stepButtons } from "./step-buttons.js";
import { STYLES } from "./styles.js";
import { WORDS, type Words } from "./words.js";

/** The events of `<queenstone-board>`. They bubble, also out of shadow roots. */
export interface GomokuBoardEvents {
  /** In the mode `pick`, the visitor chose a point. It may be occupied or forbidden. */
  pick: CustomEvent<{ point: Point; name: string }>;
  /** In the mode `play`, the visitor or the opponent moved. `moves` is the whole game so far. */
  move: CustomEvent<{ point: Move; name: string; colour: Colour; moves: string; status: Status }>;
  /** The visitor stepped through the moves, and `step` of them are now shown. */
  step: CustomEvent<{ step: number }>;
  /** An attribute or a property is wrong, or the opponent failed. The board shows the message. */
  boarderror: CustomEvent<{ error: QueenstoneError }>;
}

const PROPERTIES: Properties = {
  size: { initial: DEFAULT_SIZE, attribute: "number" },
  rule: { initial: "freestyle", attribute: "text" },
  moves: { initial: "", attribute: "text" },
  setupBlack: { initial: "", attribute: "text" },
  setupWhite: { initial: "", attribute: "text" },
  first: { initial: "black", attribute: "text" },
  step: { attribute: "number" },
  numbers: { initial: false, attribute: "boolean" },
  controls: { initial: "auto", attribute: "text" },
  coordinates: { initial: "shown", attribute: "text" },
  mode: { initial: "view", attribute: "text" },
  marks: { initial: Object.freeze([]), attribute: "text" },
  opponentColour: { initial: "white", attribute: "text" },
  opponent: {},
  open: {},
};

/** All of the element's properties, checked. */
interface State extends Scene {
  readonly mode: (typeof MODES)[number];
  readonly hasControls: boolean;
  readonly open: readonly unknown[] | undefined;
  /** Who may play now. Nobody may on a board with an error, whose moves would be lost. */
  readonly mover: "visitor" | "opponent" | undefined;
}

/**
 * `<queenstone-board>`: a gomoku board that shows a game, reports the points that are picked, or
 * can be played on. Properties that are set in one tick are applied together.
 */
export class GomokuBoardElement extends BoardElement<GomokuBoardEvents> {
  /** The number of lines in each direction, from 5 to 22. The default is 15. */
  declare size: number;
  /** It decides the winning line and the forbidden points. The default is `freestyle`. */
  declare rule: Rule;
  /** A text such as `"h8 i9 j10"`, or a list. After a move on the board itself, it is a text. */
  declare moves: string | readonly Move[];
  /** The black stones that stand on the board before the first move. */
  declare setupBlack: string | readonly Point[];
  /** The white stones that stand on the board before the first move. */
  declare setupWhite: string | readonly Point[];
  /** Who makes the first move. The default is black. */
  declare first: Colour;
  /** Whether the stones show the numbers of their moves. */
  declare numbers: boolean;
  /** `auto`, the default, shows step buttons when there are moves or the mode is `play`. */
  declare controls: "auto" | "none";
  /** Whether the lines have their letters and numbers. The default is `shown`. */
  declare coordinates: "shown" | "none";
  /** `view`, the default, is a picture. `pick` only fires events, and `play` plays legal moves. */
  declare mode: "view" | "pick" | "play";
  /** A list, or a text such as `"h8 triangle, i9 label A"`. */
  declare marks: readonly BoardMark[] | string;
  /** The points that invite a click. By default they are the legal points. */
  declare open: readonly Point[] | undefined;
  /** In the mode `play`, the computer that answers the visitor. */
  declare opponent: AsyncPlayer | undefined;
  /** The colour that the opponent plays. The default is white. */
  declare opponentColour: Colour;

  static {
    BoardElement.prepare(GomokuBoardElement, PROPERTIES, STYLES);
  }

  readonly #grid = new Grid(
    (point) => this.#pick(point),
    () => this.requestRender(),
  );
  /** The moves through which the visitor stepped. That step does not carry over to other moves. */
  #steppedMoves: string | undefined;
  #turn: OpponentTurn | undefined;

  /** How many moves are shown. Set it to `undefined`, the default, to show all that there are. */
  get step(): number {
    return this.#read().position.step;
  }

  set step(step: number | undefined) {
    this.#steppedMoves = undefined;
    this.setInput("step", step);
  }

  /**
   * What the board shows, as an SVG document of its own with the colours that it has now.
   *
   * @param options `marks` are drawn in place of the element's own.
   * @throws A `QueenstoneError` for wrong options.
   */
  toSvg(options: { readonly marks?: readonly BoardMark[] } = {}): string {
    checkOptions(options);
    const state = this.#read();
    const { size } = state.position.record;
    const marks = options.marks === undefined ? state.marks : readMarks(options.marks, size);
    const holder = document.createElement("div");
    render(drawBoard({ ...state, marks }, resolvedPalette(this.shadowRoot!)), holder);
    const drawing = holder.firstElementChild!;
    drawing.removeAttribute("aria-hidden");
    // The comments are lit-html's markers.
    return new XMLSerializer().serializeToString(drawing).replace(/<!--.*?-->/g, "");
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#abortTurn();
  }

  /** @internal */
  protected override template(reader: InputReader, language: Language): TemplateResult {
    const state = this.#read(reader);
    const { position, mode, hasControls } = state;
    const words = WORDS[language];
    this.#continueGame(state);
    if (this.#turn?.failure) reader.report("opponent", this.#turn.failure.cause);
    const buttons = hasControls ? stepButtons(position, words, (by) => this.#stepBy(by)) : nothing;
    const status = hasControls && mode === "play" ? this.#status(position, words) : nothing;
    return html`<div class="${position.toMove}-to-move">${this.#board(state, words)}</div>${buttons}${status}`;
  }

  #read(reader = new InputReader()): State {
    const record = readRecord(this, reader);
    const { size, moves } = record;
    const isStale = this.#steppedMoves !== undefined && this.#steppedMoves !== moves.join();
    const wanted = (isStale ? undefined : this.getInput("step")) ?? moves.length;
    const step = reader.attempt("step", () => wholeNumberOf(wanted, 0, Infinity), moves.length);
    const position = positionAt(record, Math.min(step, moves.length), reader);
    const mode = reader.oneOf("mode", this.mode, MODES);
    const controls = reader.oneOf("controls", this.controls, ["auto", "none"]);
    const opponentColour = reader.oneOf("opponent-colour", this.opponentColour, COLOURS);
    const { open, opponent } = this;
    if (opponent !== undefined && typeof opponent.chooseMove !== "function")
      reader.attempt("opponent", () => refuse("a player with chooseMove", opponent), undefined);
    const state = {
      position,
      mode,
      hasControls: controls === "auto" && (moves.length > 0 || mode === "play"),
      numbers: reader.oneOf("numbers", this.numbers, [false, true]),
      coordinates: reader.oneOf("coordinates", this.coordinates, COORDINATES) === "shown",
      marks: reader.attempt("marks", () => readMarks(this.marks, size), []),
      open:
        open === undefined
          ? undefined
          : reader.attempt("open", () => listOf(open, "a list of points"), undefined),
    };
    const isPlaying = mode === "play" && !reader.error && position.game?.status === "playing";
    const mover = opponent && position.toMove === opponentColour ? "opponent" : "visitor";
    return { ...state, mover: isPlaying ? mover : undefined };
  }

  #board(state: State, words: Words): TemplateResult {
    const { position, mode, open, mover } = state;
    const drawing = drawBoard(state, THEMED_PALETTE);
    if (mode === "view") return picture(drawing, describePicture(state, words));
    const { size } = position.record;
    const { margin, side } = measure(state);
    const isAccepting = mode === "pick" || mover === "visitor";
    const openPoints = new Set(open ?? (isAccepting ? position.game?.legalMoves() : []));
    return this.#grid.over(drawing, {
      label: words.board(size),
      size,
      inset: (margin - 0.5) / side,
      describe: (point) => describePoint(point, state, words),
      isOpen: (point) => openPoints.has(point),
    });
  }

  #status(position: Position, words: Words): TemplateResult {
    const turn = this.#turn && !this.#turn.failure ? words.thinking : words.toMove;
    const text = describeResult(position, words) || turn(words.colours[position.toMove]);
    return html`<p class="status" part="status">${text}</p>`;
  }

  #pick(point: Point): void {
    const { position, mode, mover } = this.#read();
    if (mode === "pick")
      this.emit("pick", { point, name: formatMove(point, position.record.size) });
    else if (mover === "visitor" && position.game!.isLegal(point)) this.#play(point, position);
  }

  /** A move from an earlier step replaces the moves that followed. */
  #play(move: Move, { record, step, toMove }: Position): void {
    const moves = formatMoves([...record.moves.slice(0, step), move], record.size);
    this.moves = moves;
    this.step = undefined;
    const { status } = this.#announceStep().game!;
    const name = formatMove(move, record.size);
    this.emit("move", { point: move, name, colour: toMove, moves, status });
  }

  #stepBy(by: number): void {
    const { step: from, record } = this.#read().position;
    const step = Math.max(0, Math.min(from + by, record.moves.length));
    if (step === from) return;
    this.step = step;
    this.#steppedMoves = record.moves.join();
    this.#announceStep();
    this.emit("step", { step });
  }

  #announceStep(): Position {
    const { position } = this.#read();
    this.announce(describeStep(position, WORDS[languageOf(this)]));
    return position;
  }

  /** Makes the moves that need no visitor: the opponent's, and a pass if every point is forbidden. */
  #continueGame({ position, mover }: State): void {
    const { record, step, game } = position;
    const isDue = mover !== undefined && step === record.moves.length;
    const mustPass = isDue && game!.legalMoves()[0] === PASS;
    const player = mustPass ? PASSER : isDue && mover === "opponent" ? this.opponent : undefined;
    if (this.#turn?.isFor(player, record)) return;
    this.#abortTurn();
    if (!player) return;
    const turn = new OpponentTurn(player, record, (move) => {
      // A property may have changed since the last rendering.
      this.#continueGame(this.#read());
      if (this.#turn === turn && move !== undefined) this.#play(move, position);
      else this.requestRender();
    });
    this.#turn = turn;
  }

  #abortTurn(): void {
    this.#turn?.abort();
    this.#turn = undefined;
  }
}

const PASSER: AsyncPlayer = { name: "pass", chooseMove: () => PASS };
