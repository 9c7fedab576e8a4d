import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { AsyncPlayer, Move } from "@queenstone/core/gomoku";
import type { Computer } from "../computers.js";
import type { Question } from "./thinker-worker.js";

/** Lets computer players think on a worker thread, so the terminal stays alive meanwhile. */
export class Thinker {
  /** Idle workers do not keep the program alive. */
  readonly #idle: Worker[] = [];

  /** The player takes at least `leastMs` for a move, which lets people follow the game. */
  player(computer: Computer, leastMs = 0): AsyncPlayer {
    return {
      name: computer.name,
      chooseMove: async (game, signal) => {
        const question = { computer, record: game.toRecord() };
        const [move] = await Promise.all([
          this.#ask(question, signal),
          sleep(leastMs, 0, { signal }),
        ]);
        return move;
      },
    };
  }

  async #ask(question: Question, signal: AbortSignal): Promise<Move> {
    const worker = this.#idle.pop() ?? new Worker(new URL("./thinker-worker.js", import.meta.url));
    try {
      worker.ref();
      worker.postMessage(question);
      const [move] = await once(worker, "message", { signal });
      worker.unref();
      this.#idle.push(worker);
      return move;
    } catch (error) {
      void worker.terminate();
      throw error;
    }
  }
}
