import type { Language } from "../language.js";

export interface Words {
  readonly board: (n: number) => string;
  readonly queen: string;
  readonly inConflict: string;
  readonly attacked: string;
  readonly empty: string;
  readonly solved: string;
}

export const WORDS: Readonly<Record<Language, Words>> = {
  en: {
    board: (n) => `Chessboard, ${n} by ${n}`,
    queen: "queen",
    inConflict: "in conflict",
    attacked: "attacked",
    empty: "empty",
    solved: "Solved!",
  },
  "zh-Hans": {
    board: (n) => `国际象棋棋盘，${n} 乘 ${n}`,
    queen: "皇后",
    inConflict: "有冲突",
    attacked: "受攻击",
    empty: "空",
    solved: "完成！",
  },
  "zh-Hant": {
    board: (n) => `西洋棋棋盤，${n} 乘 ${n}`,
    queen: "皇后",
    inConflict: "有衝突",
    attacked: "受攻擊",
    empty: "空",
    solved: "完成！",
  },
};
