// The rules of a game between people and computers, for the terminal and the page alike. An app
// draws `state` and calls the actions. Core's `Session` takes the turns; this adds the players,
// hints and pausing.

import {
  type AsyncPlayer,
  type Colour,
  Game,
  type Move,
  type OpeningAction,
  OpeningPhase,
  type Point,
  Session,
} from "@queenstone/core/gomoku";
import type { Computer } from "./computers.js";
import { type GameState, restoreGame, type SavedGame, savedPlay, swappedIf } from "./game-state.js";
import type { PlayerConfig } from "./players.js";

export interface ControllerOptions {
  /** Makes the computer players, and the one that gives hints. */
  readonly createPlayer: (computer: Computer) => AsyncPlayer;
  /** Makes the computers' play repeatable. Each new game takes the next seed. */
  readonly seed?: number;
  /** Who starts a new game. Black by default. */
  readonly first?: Colour;
  /** The moves with which a new game starts, such as a named opening's. */
  readonly moves?: readonly Move[];
  /** The least time that a computer takes for a move, so that people can follow the game. */
  readonly paceMs?: number;
}

/**
 * - `game`: a move, an opening action, an undo, a redo or a resignation.
 * - `replace`: another game took this one's place.
 * - `pause`: the game was paused, or goes on.
 * - `hint`: a hint was asked for, or has come.
 * - `error`: a computer failed to move, and the game is paused.
 */
type ChangeType = "game" | "replace" | "pause" | "hint" | "error";

export interface Change {
  readonly type: ChangeType;
  readonly state: GameState;
  readonly previous: GameState;
  readonly error?: unknown;
}

/** An action that is not allowed throws a `QueenstoneError`, unless it returns whether it acted. */
export class GameController {
  readonly #options: ControllerOptions;
  readonly #listeners = new Set<(change: Change) => void>();
  #saved: SavedGame;
  #seed: number | undefined;
  #session: Session;
  #hint: OpeningAction | "pending" | undefined;
  #state: GameState;

  /** A computer whose turn it is starts at once, but no listener is called before this returns. */
  constructor(game: SavedGame, options: ControllerOptions) {
    this.#options = options;
    this.#saved = game;
    this.#seed = options.seed;
    this.#session = this.#startSession(game);
    this.#state = this.#deriveState();
  }

  get state(): GameState {
    return this.#state;
  }

  /** Listeners are called after each change, in the order in which they were added. */
  subscribe(listener: (change: Change) => void): void {
    this.#listeners.add(listener);
  }

  /** Drops whatever a computer is thinking about. Call it when the app ends. */
  stop(): void {
    this.#session.stop();
  }

  /** A person's move, or in an opening the point to offer or to choose. */
  play(point: Point): void {
    this.#session.play(point);
  }

  /** A person's action under an opening rule, such as a swap. */
  act(action: OpeningAction): void {
    this.#session.act(action);
  }

  /** Takes back a resignation, or else a person's last action and any reply, also after the end. */
  undo(): boolean {
    return this.#session.undo();
  }

  /** Plays what `undo` took back, up to a person's next turn. */
  redo(): boolean {
    return this.#session.redo();
  }

  /** The person to move gives up, or the one who waits for the computer. */
  resign(): void {
    this.#session.resign();
  }

  /** Asks the strongest player for `state.hint`. It does nothing while a hint is pending. */
  async requestHint(): Promise<void> {
    if (this.#hint === "pending") return;
    const advice = this.#session.hintAction(this.#options.createPlayer({}));
    if (this.#state.canHint) this.#setHint("pending");
    try {
      const action = await advice;
      if (action) this.#setHint(action);
    } catch (error) {
      this.#setHint(undefined);
      throw error;
    }
  }

  /** A new game for the same players, with the colours they began with. */
  newGame(): void {
    const { record, opening, players } = this.#saved;
    const { first, moves = [] } = this.#options;
    const start = { size: record.size, rule: record.rule, first, moves };
    const game = opening ? new OpeningPhase(opening.openingRule, start) : Game.replay(start);
    if (this.#seed !== undefined) this.#seed = (this.#seed + 1) % Number.MAX_SAFE_INTEGER;
    const { swapped } = this.#session.opening ?? {};
    this.#restart("replace", {
      ...savedPlay(game),
      players: swappedIf(swapped, players),
      paused: false,
    });
  }

  /** A pause also ends with a person's move, undo, redo or resignation. */
  setPaused(paused: boolean): void {
    this.#restart("pause", { ...this.#saved, paused });
  }

  #setHint(hint: OpeningAction | "pending" | undefined): void {
    this.#hint = hint;
    this.#publish("hint");
  }

  #restart(type: ChangeType, game: SavedGame, error?: unknown): void {
    // A game that cannot be replayed throws here, before anything has changed.
    const session = this.#startSession(game);
    this.#session.stop();
    this.#session = session;
    this.#commit(type, game, error);
  }

  #startSession(game: SavedGame): Session {
    const start = restoreGame(game);
    const { black, white } = swappedIf(
      start instanceof OpeningPhase && start.swapped,
      game.players,
    );
    const session = new Session(start, {
      computers: { black: this.#computerFor(black), white: this.#computerFor(white) },
      result: game.record.result,
      onChange: () => this.#followSession(),
      onError: (error) => this.#restart("error", { ...this.#saved, paused: true }, error),
    });
    if (!game.paused) session.start();
    return session;
  }

  #computerFor({ name, level }: PlayerConfig): AsyncPlayer | undefined {
    if (name === "human") return undefined;
    // Without a seed these two play like the classic programs. The others vary, so that one
    // winning line does not beat them every time.
    const classic = name === "wintable" || name === "reinforced";
    const seed = this.#seed ?? (classic ? undefined : Math.floor(Math.random() * 2 ** 32));
    const player = this.#options.createPlayer({ name, level, seed });
    const { paceMs } = this.#options;
    return paceMs ? paced(player, paceMs) : player;
  }

  /** A result that a file recorded gives way here to the result of the game as it is played. */
  #followSession(): void {
    const { game, opening: phase } = this.#session;
    const { undone, opening } = savedPlay(phase ?? game);
    const players = swappedIf(phase?.swapped !== this.#state.phase?.swapped, this.#saved.players);
    const record = this.#session.toRecord();
    this.#commit("game", { record, undone, opening, players, paused: false });
  }

  #commit(type: ChangeType, game: SavedGame, error?: unknown): void {
    this.#saved = game;
    this.#hint = undefined;
    this.#publish(type, error);
  }

  #publish(type: ChangeType, error?: unknown): void {
    const previous = this.#state;
    const state = this.#deriveState();
    this.#state = state;
    for (const listener of this.#listeners) listener({ type, state, previous, error });
  }

  #deriveState(): GameState {
    const { record, undone, opening, players, paused } = this.#saved;
    const { status, resigned, thinking, canUndo, canRedo, hasPerson } = this.#session;
    const canPlay = status === "playing" && !thinking;
    const phase = opening && OpeningPhase.replay({ ...record, ...opening });
    const advice = this.#hint === "pending" ? undefined : this.#hint;
    return {
      ...{ record, undone, opening, players, paused },
      ...{ phase, status, resigned, hasPerson, canPlay, canUndo, canRedo },
      position: Game.replay(record),
      computerToMove: thinking,
      toAct: phase?.turn?.colour ?? this.#session.game.toMove,
      hint:
        this.#hint === "pending"
          ? "pending"
          : advice && "point" in advice
            ? advice.point
            : undefined,
      hintedDecision: advice && "point" in advice ? undefined : advice,
      canHint: canPlay && this.#hint !== "pending",
      canResign: status === "playing" && hasPerson,
    };
  }
}

/** The same player, taking at least `ms` for each move or action. */
function paced(player: AsyncPlayer, ms: number): AsyncPlayer {
  async function slowly<Answer>(
    answer: Answer | Promise<Answer>,
    signal: AbortSignal,
  ): Promise<Answer> {
    const pause = new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, ms);
      // A timer that is left running would keep a program alive.
      signal.addEventListener("abort", () => resolve(clearTimeout(timer)));
    });
    return (await Promise.all([answer, pause]))[0];
  }
  return {
    name: player.name,
    chooseMove: (game, signal) => slowly(player.chooseMove(game, signal), signal),
    chooseAction: (opening, signal) => slowly(player.chooseAction?.(opening, signal), signal),
  };
}
