// The entry of the worker that reads files, so that a large one does not hold the page up.

import { serveTasks, type TaskContext } from "@queenstone/wasm/internal";
import { type GameFile, type ReadRequest, readGameFile } from "./reader.js";

const tasks = {
  read: (request: ReadRequest, { onUpdate }: TaskContext<number>): Promise<GameFile> =>
    readGameFile(request, onUpdate),
};

export type FileTasks = typeof tasks;

serveTasks(tasks);
