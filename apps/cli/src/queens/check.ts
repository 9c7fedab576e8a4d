import { QueenstoneError } from "@queenstone/core";
import {
  type BoardRecord,
  boardFaults,
  formatSquare,
  MAX_BOARD_FILE_BYTES,
  readBoards,
} from "@queenstone/core/queens";
import { EXIT, Failure, printable } from "@queenstone/terminal";
import { readInput, within } from "../input.js";
import { printAll } from "../output.js";

/** A bad board can have n²/2 conflicts. */
const MOST_NAMED = 100;

/** A fault as `--json` prints it. */
interface Fault {
  readonly line: string;
  readonly rows: readonly number[];
  readonly squares?: readonly string[];
  /** For a picture's row that has none, or several. */
  readonly queens?: number;
}

export async function check(path: string, { json }: { json?: boolean }): Promise<void> {
  const { name, content } = await readInput(path, MAX_BOARD_FILE_BYTES);
  const tally = { boards: 0, invalid: 0, n: 0 };

  function* verdicts(): Iterable<string> {
    for (const board of readBoards(content)) {
      const n = board.columns.length;
      if (tally.boards++ > 0 && n !== tally.n) {
        throw new Failure(
          `${name}: ${board.where} has n = ${n}, and the board before it n = ${tally.n}`,
        );
      }
      tally.n = n;
      const faults = within(`${name}: ${board.where}`, () => faultsOf(board));
      for (const note of board.notes ?? [])
        process.stderr.write(`queenstone: ${printable(`${name}: ${note}`)}\n`);
      const [named, more] = [faults.slice(0, MOST_NAMED), faults.length > MOST_NAMED];
      tally.invalid += Number(faults.length > 0);
      if (json)
        yield `${JSON.stringify({ n, valid: faults.length === 0, conflicts: named, more })}\n`;
      else if (faults.length > 0) {
        const lines = [...named.map(describe), ...(more ? ["and there are more"] : [])];
        yield `Board ${tally.boards} is not valid:\n${lines.map((line) => `  ${line}\n`).join("")}`;
      }
    }
    if (!json) yield `${summaryOf(tally)}\n`;
  }

  await printAll(verdicts()).catch((error) => {
    throw error instanceof QueenstoneError ? new Failure(`${name}: ${error.message}`) : error;
  });
  if (tally.invalid > 0) process.exitCode = EXIT.negative;
}

/** Takes one more than will be named, which shows whether there are more. */
function faultsOf(board: BoardRecord): Fault[] {
  const nameQueen = (row: number): string => formatSquare({ row, column: board.columns[row]! });
  const faults: Fault[] = [];
  for (const fault of boardFaults(board)) {
    const { line, rows } = fault;
    faults.push(line === "row" ? fault : { line, rows, squares: rows.map(nameQueen) });
    if (faults.length > MOST_NAMED) break;
  }
  return faults;
}

function describe({ line, rows, squares, queens }: Fault): string {
  if (!squares) return `row ${rows[0]} has ${queens} queens`;
  return `the queens of rows ${rows.join(" and ")} (${squares.join(", ")}) share ${line.startsWith("a") ? "an" : "a"} ${line}`;
}

function summaryOf({ boards, invalid, n }: { boards: number; invalid: number; n: number }): string {
  if (boards === 1) return `n = ${n}: ${invalid ? "not valid" : "valid"}`;
  return `n = ${n}: ${invalid ? `${invalid} of ${boards} boards not valid` : `all ${boards} boards valid`}`;
}
