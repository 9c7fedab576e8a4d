import { type AsyncPlayer, Game, type GameRecord, type Move } from "@queenstone/core/gomoku";

/** One request to the opponent for a move. */
export class OpponentTurn {
  /** Why the opponent gave no legal move. */
  failure: { readonly cause: unknown } | undefined;
  readonly #player: AsyncPlayer;
  readonly #record: GameRecord;
  readonly #stop = new AbortController();

  /** `onEnd` gets the move, or nothing after a failure. It is not called after `abort`. */
  constructor(player: AsyncPlayer, record: GameRecord, onEnd: (move: Move | undefined) => void) {
    this.#player = player;
    this.#record = record;
    // A player that blocks the thread must not hold up the drawing of the visitor's stone.
    setTimeout(async () => {
      const move = await this.#choose();
      if (!this.#stop.signal.aborted) onEnd(move);
    });
  }

  isFor(player: AsyncPlayer | undefined, record: GameRecord): boolean {
    return player === this.#player && JSON.stringify(record) === JSON.stringify(this.#record);
  }

  abort(): void {
    this.#stop.abort();
  }

  async #choose(): Promise<Move | undefined> {
    try {
      this.#stop.signal.throwIfAborted();
      const move = await this.#player.chooseMove(Game.replay(this.#record), this.#stop.signal);
      // The player may have changed its copy of the game.
      const game = Game.replay(this.#record);
      game.play(move);
      return game.moves.at(-1);
    } catch (cause) {
      this.failure = { cause };
      return undefined;
    }
  }
}
