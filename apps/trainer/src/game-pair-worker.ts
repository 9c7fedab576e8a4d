// The entry of the workers that `tuneParameters` starts.

import { workerData } from "node:worker_threads";
import { serveTasks } from "@queenstone/wasm/internal";
import { gamePairTasks } from "./game-pair.js";

serveTasks(gamePairTasks(workerData));
