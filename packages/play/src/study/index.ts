export type { Annotation } from "./annotations.js";
export {
  continuationsOf,
  endOf,
  isAnnotated,
  isOnMainLine,
  nodeAtMove,
  recordTo,
} from "./lines.js";
export type { PositionEdit } from "./position-edits.js";
export {
  exportedTree,
  indicesOf,
  nodeAt,
  restoreStudy,
  type SavedStudy,
  saveStudy,
} from "./saved-study.js";
export {
  type GameSettings,
  isBlank,
  type LinearGame,
  linearGameOf,
  newStudy,
  positionAt,
  resultOnBoard,
  type Study,
  studyOfGame,
  studyOfTree,
} from "./study.js";
export { type StudyChange, StudyController, type StudyState } from "./study-controller.js";
