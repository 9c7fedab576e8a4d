export type FormatName = "columns" | "board" | "json" | "classic";

/** A printed solution is its opening, its queens with a separator between them, and its closing. */
export interface Format {
  /** Solutions are numbered from 1. */
  opening(number: number, n: number): string;
  queen(column: number, n: number): string;
  readonly separator: string;
  readonly closing: string;
}

export const FORMATS: Readonly<Record<FormatName, Format>> = {
  columns: { opening: () => "", queen: (column) => `${column}`, separator: " ", closing: "\n" },
  board: {
    opening: (number) => (number > 1 ? "\n" : ""),
    queen: (column, n) => `${". ".repeat(column)}Q${" .".repeat(n - 1 - column)}`,
    separator: "\n",
    closing: "\n",
  },
  json: {
    opening: (_, n) => `{"n":${n},"columns":[`,
    queen: (column) => `${column}`,
    separator: ",",
    closing: "]}\n",
  },
  classic: {
    // V8 caches what String(number) returns, and millions of those make its heap grow.
    opening: (number) => `第${number.toFixed(0)}组解： `,
    queen: (column) => `${column}`.padStart(3),
    separator: "",
    closing: "\n",
  },
};
