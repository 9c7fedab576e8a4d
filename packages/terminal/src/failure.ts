export const EXIT = {
  success: 0,
  negative: 1,
  badInput: 2,
  undecided: 3,
  interrupted: 130,
} as const;

/** Ends a program with one line on standard error. */
export class Failure extends Error {
  readonly status: number;

  constructor(message: string, status: number = EXIT.badInput) {
    super(message);
    this.status = status;
  }
}

/** Outside text as one line that cannot steer a terminal. */
export function printable(text: string): string {
  return text
    .trim()
    .replace(/[\r\n\t]+/g, " ")
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}
