/**
 * What Queenstone's trainer needs of the engine besides its public face. It may change.
 * @internal
 * @module
 */
export { Kernel } from "./kernel.js";
export { balancedOpening } from "./openings.js";
export { settingsOf } from "./options.js";
export { Search } from "./search.js";
export { NETWORKS, NETWORKS_OF_RULE, readWeights, writeWeights } from "./weights.js";
