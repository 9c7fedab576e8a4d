// What a mark is, and how marks are read.

import { MARK_SHAPES, PASS, type Point, parseMove } from "@queenstone/core/gomoku";
import { choiceOf, listOf, refuse, wholeNumberOf } from "../input-reader.js";

/** Something that is drawn on a point, over any stone. */
export interface BoardMark {
  /** A point's number, or a name such as `"h8"`. A mark on a pass is left out. */
  readonly point: Point | string;
  /**
   * - `circle`, `square`, `triangle` and `cross` are SGF's shapes.
   * - `label` is the text alone.
   * - `ring` goes around the point, and `candidate` is a filled disc. Both may hold a text.
   * - `dot` is a small dot.
   * - `black` and `white` are the small translucent stones of a continuation, with their text.
   */
  readonly shape:
    | "circle"
    | "square"
    | "triangle"
    | "cross"
    | "label"
    | "ring"
    | "candidate"
    | "dot"
    | "black"
    | "white";
  /** A long text is drawn smaller and cut short. Screen readers get all of it. */
  readonly text?: string;
  /** Its colour. The default is `advice` for a candidate, and `plain` for the rest. */
  readonly tone?: "advice" | "alarm" | "plain" | "faint";
}

/** @internal */
export interface CheckedMark extends Required<BoardMark> {
  readonly point: Point;
}

const SHAPES = [...MARK_SHAPES, "label", "ring", "candidate", "dot", "black", "white"] as const;
const TONES = ["advice", "alarm", "plain", "faint"] as const;

/** A point, a shape, perhaps a tone, and perhaps a text. */
const WRITTEN_MARK = new RegExp(
  `^(\\S+)\\s+(\\S+)(?:\\s+(${TONES.join("|")})(?!\\S))?\\s*(.*)$`,
  "s",
);

/**
 * Takes a list, or the attribute's form: `h8 triangle, i9 label A, j10 ring alarm ?`.
 * @internal
 */
export function readMarks(marks: unknown, size: number): CheckedMark[] {
  const list = typeof marks === "string" ? parseMarks(marks) : listOf(marks, "a list of marks");
  return list.map((mark) => checkMark(mark, size)).filter(({ point }) => point !== PASS);
}

function parseMarks(written: string): unknown[] {
  const entries = written.split(",").map((entry) => entry.trim());
  return entries.filter(Boolean).map((entry) => {
    const [, point, shape, tone, text] =
      WRITTEN_MARK.exec(entry) ?? refuse('a point and a shape, such as "h8 circle"', entry);
    return { point, shape, tone, text };
  });
}

function checkMark(mark: unknown, size: number): CheckedMark {
  if (typeof mark !== "object" || mark === null) refuse("a mark with a point and a shape", mark);
  const { point, shape, tone, text = "" } = mark as BoardMark;
  if (typeof text !== "string" && typeof text !== "number") refuse("a text", text);
  return {
    point:
      typeof point === "string"
        ? parseMove(point, size)
        : wholeNumberOf(point, PASS, size * size - 1),
    shape: choiceOf(shape, SHAPES),
    tone: choiceOf(tone ?? (shape === "candidate" ? "advice" : "plain"), TONES),
    // XML, and so a saved picture, cannot hold these.
    text: String(text).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " "),
  };
}
