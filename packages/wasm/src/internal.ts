/**
 * How Queenstone's own packages, which pin this one's version, call workers. It may change.
 * @internal
 * @module
 */
export { addressSpaceMb, NODE_WORKER_OPTIONS } from "./workers/address-space.js";
export { coreCount } from "./workers/endpoint.js";
export { WorkerPool } from "./workers/pool.js";
export { serveTasks, type TaskContext } from "./workers/tasks.js";
