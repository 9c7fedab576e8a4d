import { layOutLines } from "./lines";
import { tabulatePairs } from "./pairs";
import { layOutNearness } from "./policy";
import { chooseRules } from "./rules";
import { tabulateShapes } from "./shapes";
import { tabulateThreats } from "./threats";

/** Derives every table that depends on the board's size or the rule; see rules.ts for its bits. */
export function setRules(size: i32, rule: i32): void {
  chooseRules(size, rule);
  tabulateShapes();
  tabulatePairs();
  tabulateThreats();
  layOutLines();
  layOutNearness();
}
