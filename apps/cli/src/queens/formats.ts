export type FormatName = "columns" | "board" | "json" | "classic";

/** Prints one solution, with its line ends. Solutions are numbered from 1. */
type Format = (columns: readonly number[], number: number) => string;

export const FORMATS: Readonly<Record<FormatName, Format>> = {
  columns: (columns) => `${columns.join(" ")}\n`,
  board: (columns, number) => (number > 1 ? "\n" : "") + drawBoard(columns),
  json: (columns) => `{"n":${columns.length},"columns":[${columns.join(",")}]}\n`,
  classic: (columns, number) =>
    `第${number}组解： ${columns.map((column) => String(column).padStart(3)).join("")}\n`,
};

function drawBoard(columns: readonly number[]): string {
  const last = columns.length - 1;
  return columns.map((column) => `${". ".repeat(column)}Q${" .".repeat(last - column)}\n`).join("");
}
