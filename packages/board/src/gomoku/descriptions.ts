// The board in words, mostly for screen readers.

import { formatMove, PASS, type Point } from "@queenstone/core/gomoku";
import type { Scene } from "./drawing.js";
import type { CheckedMark } from "./marks.js";
import { COLOURS, colourAfter, type Position } from "./position.js";
import type { Words } from "./words.js";

function describeMark({ shape, text }: CheckedMark, words: Words): string {
  return `${words.shapes[shape]} ${text}`.trim();
}

/** Such as `h8, Black, move 1, triangle`. */
export function describePoint(point: Point, { position, marks }: Scene, words: Words): string {
  const stone = position.stones.get(point);
  const vacancy = position.forbidden.includes(point) ? words.forbidden : words.empty;
  return [
    formatMove(point, position.record.size),
    stone ? words.colours[stone.colour] : vacancy,
    ...(stone?.number ? [words.moveNumber(stone.number)] : []),
    ...marks.filter((mark) => mark.point === point).map((mark) => describeMark(mark, words)),
  ].join(", ");
}

/** All that a board without cells shows. */
export function describePicture({ position, marks }: Scene, words: Words): string {
  const { size } = position.record;
  const stones = COLOURS.map((colour) => {
    const own = [...position.stones.values()].filter((stone) => stone.colour === colour);
    const names = own.map(({ point }) => formatMove(point, size)).join(" ");
    return names && `${words.colours[colour]}: ${names}`;
  });
  const marked = marks.map(
    (mark) => `${formatMove(mark.point, size)}, ${describeMark(mark, words)}`,
  );
  const sentences = [words.board(size), ...stones, ...marked, describeResult(position, words)];
  return sentences.filter(Boolean).join(". ");
}

/** The last move that is shown, and the result if there is one. */
export function describeStep(position: Position, words: Words): string {
  const { record, step } = position;
  if (step === 0) return words.start;
  const move = record.moves[step - 1]!;
  const parts = [
    move === PASS ? words.pass : formatMove(move, record.size),
    words.colours[colourAfter(record, step - 1)],
    words.moveNumber(step),
    describeResult(position, words),
  ];
  return parts.filter(Boolean).join(", ");
}

/** It is empty while the game goes on. */
export function describeResult({ game }: Position, words: Words): string {
  const status = game?.ending?.status;
  if (!status) return "";
  return status === "draw" ? words.draw : words.wins(words.colours[status]);
}
