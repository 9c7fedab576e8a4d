import type { Colour } from "@queenstone/core/gomoku";
import type { Language } from "../language.js";
import type { BoardMark } from "./marks.js";

export interface Words {
  readonly board: (size: number) => string;
  readonly colours: Readonly<Record<Colour, string>>;
  readonly shapes: Readonly<Record<BoardMark["shape"], string>>;
  readonly empty: string;
  readonly forbidden: string;
  readonly pass: string;
  readonly moveNumber: (number: number) => string;
  readonly start: string;
  readonly toMove: (colour: string) => string;
  readonly thinking: (colour: string) => string;
  readonly wins: (colour: string) => string;
  readonly draw: string;
  readonly steps: string;
  readonly buttons: Readonly<Record<"first" | "previous" | "next" | "last", string>>;
}

export const WORDS: Readonly<Record<Language, Words>> = {
  en: {
    board: (size) => `Gomoku board, ${size} by ${size}`,
    colours: { black: "Black", white: "White" },
    shapes: {
      circle: "circle",
      square: "square",
      triangle: "triangle",
      cross: "cross",
      label: "label",
      ring: "ring",
      candidate: "candidate",
      dot: "dot",
      black: "black continuation",
      white: "white continuation",
    },
    empty: "empty",
    forbidden: "forbidden",
    pass: "pass",
    moveNumber: (number) => `move ${number}`,
    start: "Before the first move",
    toMove: (colour) => `${colour} to move`,
    thinking: (colour) => `${colour} is thinking…`,
    wins: (colour) => `${colour} wins`,
    draw: "Draw",
    steps: "Step through the moves",
    buttons: { first: "First", previous: "Previous", next: "Next", last: "Last" },
  },
  "zh-Hans": {
    board: (size) => `五子棋棋盘，${size} 路`,
    colours: { black: "黑方", white: "白方" },
    shapes: {
      circle: "圆形",
      square: "方形",
      triangle: "三角形",
      cross: "叉号",
      label: "标注",
      ring: "圆环",
      candidate: "候选点",
      dot: "圆点",
      black: "黑方后续",
      white: "白方后续",
    },
    empty: "空",
    forbidden: "禁手",
    pass: "停一手",
    moveNumber: (number) => `第 ${number} 手`,
    start: "第一手之前",
    toMove: (colour) => `轮到${colour}`,
    thinking: (colour) => `${colour}思考中…`,
    wins: (colour) => `${colour}胜`,
    draw: "和棋",
    steps: "逐手浏览",
    buttons: { first: "最前", previous: "后退", next: "前进", last: "最后" },
  },
  "zh-Hant": {
    board: (size) => `五子棋棋盤，${size} 路`,
    colours: { black: "黑方", white: "白方" },
    shapes: {
      circle: "圓形",
      square: "方形",
      triangle: "三角形",
      cross: "叉號",
      label: "標註",
      ring: "圓環",
      candidate: "候選點",
      dot: "圓點",
      black: "黑方後續",
      white: "白方後續",
    },
    empty: "空",
    forbidden: "禁手",
    pass: "虛手",
    moveNumber: (number) => `第 ${number} 手`,
    start: "第一手之前",
    toMove: (colour) => `輪到${colour}`,
    thinking: (colour) => `${colour}思考中…`,
    wins: (colour) => `${colour}勝`,
    draw: "和棋",
    steps: "逐手瀏覽",
    buttons: { first: "最前", previous: "後退", next: "前進", last: "最後" },
  },
};
