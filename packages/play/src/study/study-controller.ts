// What the actions on a study do: playing, trying moves, notes and edits. A `GameController` takes the
// turns of its game. A finished game is never changed: an action that would change it gets a copy.

import {
  Game,
  type GameDetails,
  type GameNode,
  type GameRecord,
  type GameTree,
  type Move,
  type OpeningAction,
  type Point,
} from "@queenstone/core/gomoku";
import { type Change, type ControllerOptions, GameController } from "../game-controller.js";
import type { GameState } from "../game-state.js";
import type { Players } from "../players.js";
import { type Annotation, toggleAnnotation } from "./annotations.js";
import { EditHistory } from "./edit-history.js";
import { continuationsOf, endGameAt, endOf, rearrange, recordTo } from "./lines.js";
import {
  canGoOnFrom,
  dropPlayers,
  followGame,
  savedGameOf,
  studyOfShownLine,
  takeUp,
} from "./played-game.js";
import { editedPosition, isBarePosition, type PositionEdit } from "./position-edits.js";
import { copyStudy } from "./saved-study.js";
import { isBlank, positionAt, resultOnBoard, type Study } from "./study.js";

/** Everything that an app draws. */
export interface StudyState {
  /** Later edits change this object and its tree. Change them only through the controller. */
  readonly study: Readonly<Study>;
  /** The line to the position that is shown, with any moves that follow the end of the game. */
  readonly line: GameRecord;
  readonly position: Game;
  /** The game on the main line, if it has players. */
  readonly game: GameState | undefined;
  /** Whether that position is the end of the main line. */
  readonly atEnd: boolean;
  /** Whether the computers wait to be told to go on. */
  readonly paused: boolean;
  readonly canRevert: boolean;
}

/**
 * - `open`: another study took this one's place.
 * - `copy`: the action went into a new study, and left this one as it was.
 * - `edit`: the study changed.
 * - `show`: only what is shown changed, such as the position or the hint.
 * - `error`: a computer failed to move, and the game is paused.
 */
export interface StudyChange {
  readonly type: "open" | "copy" | "edit" | "show" | "error";
  readonly state: StudyState;
  readonly previous: StudyState;
  readonly error?: unknown;
}

/** An action that makes no sense now does nothing. An illegal move or position throws a `QueenstoneError`. */
export class StudyController {
  readonly #options: ControllerOptions;
  readonly #onChange: (change: StudyChange) => void;
  #study: Study;
  #game: GameController | undefined;
  #paused = true;
  #analysing = false;
  readonly #history = new EditHistory();
  /** Whether the study came with a game that had ended on the board, which then counts as finished. */
  #cameEnded = false;
  /** The deepest node on the line that was last visited, which stepping forward follows. */
  #visited: GameNode;
  #state: StudyState;

  /** It starts paused. */
  constructor(study: Study, options: ControllerOptions, onChange: (change: StudyChange) => void) {
    this.#options = options;
    this.#onChange = onChange;
    this.#study = study;
    this.#visited = study.cursor;
    this.#restartGame();
    this.#state = this.#deriveState();
  }

  get state(): StudyState {
    return this.#state;
  }

  open(study: Study, paused = true): void {
    this.#replace("open", study, paused);
  }

  /** No computer moves during an analysis. */
  setAnalysing(analysing: boolean): void {
    if (analysing === this.#analysing) return;
    this.#analysing = analysing;
    this.setPaused(this.#paused);
  }

  setPaused(paused: boolean): void {
    this.#paused = paused;
    this.#game?.setPaused(this.#isHalted);
    this.#publish("show");
  }

  /** A person's move in the game, or in an opening the point to offer or to choose. */
  play(point: Point): void {
    if (this.#isPlaying && this.#game!.state.canPlay) this.#game!.play(point);
  }

  act(action: OpeningAction): void {
    if (this.#isPlaying && this.#game!.state.canPlay) this.#game!.act(action);
  }

  resign(): void {
    if (this.#isPlaying && this.#game!.state.canResign) this.#game!.resign();
  }

  async requestHint(): Promise<void> {
    if (this.#isPlaying && this.#game!.state.canHint) await this.#game!.requestHint();
  }

  /** The moves that it takes back stay as a variation. */
  undo(): void {
    if (this.#analysing || !this.#game?.state.canUndo) return;
    if (!this.#isFinished) return void this.#game.undo();
    const copy = copyStudy(this.#study);
    const game = new GameController(savedGameOf(copy, true)!, this.#options);
    const previous = game.state;
    game.undo();
    game.stop();
    followGame(copy, game.state, previous);
    this.#replace("copy", copy, false);
  }

  redo(): void {
    if (!this.#analysing && !this.#isFinished) this.#game?.redo();
  }

  /** These players go on from the position that is shown. What followed it stays as variations. */
  playFromHere(players: Players): void {
    if (this.#state.position.ending) return;
    const inPlace = !this.#isFinished && canGoOnFrom(this.#study, this.#study.cursor);
    const study = inPlace ? this.#study : studyOfShownLine(this.#study);
    endGameAt(study.tree, study.cursor);
    takeUp(study, players);
    this.#replace(inPlace ? "edit" : "copy", study, false);
  }

  goTo(node: GameNode): void {
    positionAt(this.#study, node);
    this.#study.cursor = node;
    if (!this.#visited.path().includes(node)) this.#visited = node;
    this.#publish("show");
  }

  /** The node that a step forward shows. */
  nextNode(from: GameNode = this.#study.cursor): GameNode | undefined {
    const visited = this.#visited.path().find(({ parent }) => parent === from);
    return visited ?? continuationsOf(from)[0];
  }

  /** Shows the position after these moves, which join the tree if they are new. */
  tryMoves(moves: readonly Move[]): void {
    const study = this.#study;
    const { tree, cursor } = study;
    const position = Game.replay(this.#state.position);
    for (const move of moves) position.play(move);
    const end = endOf(tree);
    const hasNoGame = end === tree.root && !this.#isFinished;
    const extendsGame = cursor === end && (hasNoGame || !(study.play || this.#isFinished));
    const known = moves.reduce<GameNode | undefined>(
      (node, move) =>
        node?.children.find(
          (child) => child.move === move && child.colour === node.toMove && !child.setup,
        ),
      cursor,
    );
    if (known && !extendsGame) {
      this.goTo(known);
      return;
    }
    study.cursor = cursor.addLine(moves);
    if (extendsGame) dropPlayers(study);
    endGameAt(tree, extendsGame ? study.cursor : end);
    this.#replace("edit", study);
  }

  /** Moves the variation that is shown ahead of its alternatives, or all the way to the main line. */
  promote(toMainLine: boolean): void {
    this.#rearrange(({ cursor }) => (toMainLine ? cursor.makeMainLine() : cursor.promote()));
  }

  /** Deletes the move that is shown, and all that follows it. */
  deleteVariation(): void {
    if (!this.#study.cursor.parent) return;
    this.#rearrange((study) => {
      const { cursor } = study;
      study.cursor = cursor.parent!;
      cursor.remove();
    });
  }

  setComment(comment: string): void {
    this.#study.cursor.comment = comment;
    this.#publishEdit();
  }

  annotate(point: Point, annotation: Annotation): void {
    toggleAnnotation(this.#study.cursor, point, annotation);
    this.#publishEdit();
  }

  /** Takes a copy of the tree that has gained notes or variations, such as a review's. */
  setAnnotatedTree(tree: GameTree): void {
    this.#editRevertibly(copyStudy(this.#study, tree));
  }

  /** The result is no detail that can be changed, and neither is the rule of a game that was played. */
  setDetails(change: Omit<GameDetails, "result" | "offers">): void {
    const study = this.#study;
    const { rule = study.rule, ...others } = change;
    const changesRule = rule !== study.rule && !study.play;
    if (changesRule) positionAt({ ...study, rule }, study.cursor);
    study.tree.details = {
      ...study.tree.details,
      ...others,
      ...(changesRule && { rule, ruleName: undefined }),
    };
    if (changesRule) study.rule = rule;
    this.#publishEdit();
  }

  /** A game with moves stays as it is, and so does a position that is cleared. The edit gets a copy. */
  editPosition(edit: PositionEdit): void {
    const before = this.#study;
    const inPlace =
      isBarePosition(before) && !this.#isFinished && (edit.type !== "clear" || isBlank(before));
    if (inPlace) this.#editRevertibly(editedPosition(before, edit));
    else this.#replace("copy", editedPosition(before, edit));
  }

  /** Takes back the last edit, if it removed or rearranged something. */
  revert(): void {
    const before = this.#history.pop();
    if (before) this.#show("edit", before);
  }

  get #isFinished(): boolean {
    return this.#cameEnded || this.#study.tree.details.result !== undefined;
  }

  get #isHalted(): boolean {
    return this.#paused || this.#analysing || this.#isFinished;
  }

  get #isPlaying(): boolean {
    return !!this.#game && !this.#analysing && !this.#isFinished && this.#state.atEnd;
  }

  #rearrange(change: (study: Study) => void): void {
    const study = copyStudy(this.#study);
    const { tree, play } = study;
    const end = endOf(tree);
    rearrange(tree, () => change(study));
    const changesGame = endOf(tree) !== end;
    if (changesGame && play) {
      if (!play.opening && canGoOnFrom(study, endOf(tree))) takeUp(study, play.players);
      else dropPlayers(study);
    }
    if (changesGame && this.#isFinished) {
      tree.details = { ...tree.details, result: undefined };
      this.#replace("copy", study);
    } else this.#editRevertibly(study);
  }

  #editRevertibly(study: Study): void {
    positionAt(study, study.cursor);
    this.#history.push(this.#study);
    this.#paused = true;
    this.#show("edit", study);
  }

  #replace(type: StudyChange["type"], study: Study, paused = this.#paused): void {
    // A position that cannot be shown throws here, before anything has changed.
    positionAt(study, study.cursor);
    if (type !== "edit") this.#cameEnded = type === "open" && resultOnBoard(study) !== undefined;
    this.#history.clear();
    this.#paused = paused;
    this.#show(type, study);
  }

  #show(type: StudyChange["type"], study: Study): void {
    [this.#study, this.#visited] = [study, study.cursor];
    this.#restartGame();
    this.#publish(type);
  }

  #restartGame(): void {
    const saved = savedGameOf(this.#study, this.#isHalted);
    const game = saved && new GameController(saved, this.#options);
    this.#game?.stop();
    this.#game = game;
    game?.subscribe((change) => this.#onGameChange(change));
  }

  #onGameChange({ type, state, previous, error }: Change): void {
    if (type === "game" || type === "error") this.#paused = state.paused;
    if (type === "hint") this.#publish("show");
    if (type === "error") this.#publish("error", error);
    if (type !== "game") return;
    followGame(this.#study, state, previous);
    this.#visited = this.#study.cursor;
    this.#publishEdit();
  }

  #publishEdit(): void {
    this.#history.clear();
    this.#publish("edit");
  }

  #publish(type: StudyChange["type"], error?: unknown): void {
    const previous = this.#state;
    this.#state = this.#deriveState();
    this.#onChange({ type, state: this.#state, previous, error });
  }

  #deriveState(): StudyState {
    const study = this.#study;
    const { tree, cursor, rule } = study;
    const line = { ...recordTo(tree, cursor), rule };
    return {
      ...{ study, line, position: Game.replay(line), game: this.#game?.state },
      ...{ atEnd: cursor === endOf(tree), paused: this.#paused, canRevert: !this.#history.isEmpty },
    };
  }
}
