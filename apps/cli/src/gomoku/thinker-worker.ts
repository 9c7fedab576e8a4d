// The entry of the thread on which computer players think.
import { parentPort } from "node:worker_threads";
import { Game, type GameRecord } from "@queenstone/core/gomoku";
import { type Computer, createComputer } from "../computers.js";

export interface Question {
  readonly computer: Computer;
  readonly record: GameRecord;
}

parentPort!.on("message", ({ computer, record }: Question) => {
  parentPort!.postMessage(createComputer(computer).chooseMove(Game.replay(record)));
});
