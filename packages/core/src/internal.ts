// For Queenstone's own packages, which pin this one's version. Any release may change these.
export { quote } from "./error.js";
export { type Dice, diceFor } from "./gomoku/dice.js";
export { decodeRecord, linesOf } from "./gomoku/records/text.js";
export { countFundamental } from "./queens/fundamental.js";
export { checkSize } from "./queens/size.js";
