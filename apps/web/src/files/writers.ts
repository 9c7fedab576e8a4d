// The formats other than SGF, which are loaded only when one of them is needed.

export { writeTrees } from "@queenstone/core/gomoku";
