export type { RedisOptions } from "./connection.js";
export { cancelOnRedis, countOnRedis, type RedisCountJob } from "./submit.js";
export { type FinishedCount, type WorkOptions, workOnRedis } from "./work.js";
