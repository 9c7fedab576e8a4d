import { expect, test } from "vitest";
import { refusal } from "../../../tests/helpers/refusal.js";
import { boardFaults, MAX_BOARD_FILE_BYTES, readBoards } from "../src/queens/index.js";

const columnsIn = (text) => Array.from(readBoards(text), ({ columns }) => columns);
const notesOn = (text) => [...readBoards(text)].flatMap(({ notes = [] }) => notes);
const faultsIn = (text) => Array.from(readBoards(text), (board) => [...boardFaults(board)]);

test.each([
  "1,3,0,2",
  "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n",
  "\ufeff1;3;0;2\r\n\r\n",
  "1\n3\n0\n2\n",
  "[1, 3, 0, 2]",
  '{\n "columns": [\n 1, 3,\n 0, 2 ], "n": 4 }',
  ".q..\r\n...q\r\n\r\nq...\r\n..q.",
  "4 . . Q .\n3 Q . . .\n2 . . . Q\n1 . Q . .\n  a b c d",
  Buffer.from("\ufeff第1组解：   1  3  0  2\r\n", "utf16le"),
])("reads a board however it was saved (%#)", (input) => {
  expect(Array.from(readBoards(input), ({ columns }) => columns)).toEqual([[1, 3, 0, 2]]);
  expect(faultsIn(input)).toEqual([[]]);
});

const ROWS = [".Q..", "...Q", "Q...", "..Q."];
const MIRRORED = ROWS.toReversed();
/** Draws the rows with other marks, between `left` and `right`. */
const draw = ([queen, empty], between, left = "", right = left, rows = ROWS) =>
  rows.map(
    (row) => left + [...row].map((mark) => (mark === "Q" ? queen : empty)).join(between) + right,
  );
const ruled = (rows, rule) => [rule, ...rows.flatMap((row) => [row, rule])];
const ranked = (rows) => rows.map((row, at) => `${at + 1} ${row} ${at + 1}`).toReversed();
/** Draws a ruled grid whose dark and light cells differ. */
const chequered = (dark, light, queen = " Q ") =>
  ruled(
    ROWS.map(
      (row, y) =>
        `|${[...row].map((mark, x) => (mark === "Q" ? queen : (x + y) % 2 ? dark : light)).join("|")}|`,
    ),
    "+---+---+---+---+",
  );
const numbered = (rows, from, after = " ") => rows.map((row, at) => at + from + after + row);
const markdown = (marks, label = String) => [
  "|   | a | b | c | d |",
  "|---|:-:|:-:|:-:|:-:|",
  ...draw(marks, " | ", "| ", " |")
    .map((row, at) => `| ${label(at + 1)} ${row}`)
    .reverse(),
];

test.each(
  [
    ...["■□", "□■", "⬛⬜", "█░", "■○", "•·", "■.", "⚫⚪", "●○"].map((marks) => draw(marks, " ")),
    draw("■□", ""),
    draw("■ ", " | ", "| ", " |"),
    [". Q . #", "# . # Q", "Q # . #", "# . Q ."],
    ...["###", " # ", " . ", ":::", "░░░", "XXX"].map((dark) => chequered(dark, "   ")),
    chequered("###", " . "),
    chequered("###", "   ", "#Q#"),
    chequered("###", "   ", " X "),
    ...["Q.", "Q ", "10", "■□"].map((marks) => markdown(marks)),
    markdown("Q.", (rank) => `**${rank}**`),
    draw("Q.", " | ", "| ", " |").map((row, at) => `| ${at} ${row} ${at} |`),
    draw("Q0", " | ", "| ", " |"),
    ["  0 1 2 3", ...numbered(draw("10", " "), 0)],
    ["  1 2 3 4", ...numbered(draw("10", " "), 1)],
    ["    1 2 3 4", "  +--------", ...numbered(draw("10", " "), 1, " | ")],
    [",0,1,2,3", ...numbered(draw("10", ","), 0, ",")],
    ["   0 1 2 3", ...numbered(draw("10", " "), 0, ": ")],
    [...numbered(draw("10", " "), 1).reverse(), "  a b c d"],
    numbered(draw("10", " "), 0),
    ["0 1 2 3", ...draw("10", " ")],
    [...draw("10", " "), "1 2 3 4"],
    ["0123", ...ROWS],
    ...[
      "The board (Q = queen):",
      "Queens (Q = queen, . = empty)",
      "Queens [Q = queen]",
      "Q1. Eight queens",
      "Legend: Q - queen, . - empty",
      "A queen is shown as Q.",
      "♛ marks a queen",
    ].map((title) => [title, ...ROWS]),
    "q1,q2,q3,q4\n2,4,1,3",
    "| Q1 | Q2 | Q3 | Q4 |\n|---|---|---|---|\n| 2 | 4 | 1 | 3 |",
    ["col0,col1,col2,col3", ...draw("10", ",")],
    "(0 1) (1 3) (2 0) (3 2)",
    "((0 1) (1 3)\n (2 0) (3 2))",
    "0,1 1,3 2,0 3,2",
    "(1) (3) (0) (2)",
    "[0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]",
    '["2413"]',
    "{0: 1, 1: 3, 2: 0, 3: 2}",
    '{"3": 2, "1": 3, "2": 0, "0": 1}',
    "{'Q1': 2, 'Q2': 4, 'Q4': 3, 'Q3': 1}",
    "{0=1, 1=3, 2=0, 3=2}",
    "{0 => 1, 1 => 3, 2 => 0, 3 => 2}",
    "{ n: 4, columns: [ 1, 3, 0, 2 ] }",
    JSON.stringify([1, 3, 0, 2].map((col, row) => ({ row, col }))),
    "2 4 1 3",
    "2413",
    "1302",
    "2\n4\n1\n3",
    "01\n03\n00\n02",
    "1;\n;\n3;\n0;\n2;",
    "(\n1,\n3,\n0,\n2\n)",
    "2-4-1-3",
    "{1, 3, 0, 2}",
    "row,column\n0,1\n1,3\n2,0\n3,2",
    "Q1: (1,2)\nQ2: (2,4)\nQ3: (3,1)\nQ4: (4,3)",
    "Queen 1 at b1\nQueen 2 at d2\nQueen 3 at a3\nQueen 4 at c4",
    draw(["True", "False"], ", ", "[", "]"),
    draw(["true", "false"], ",", "[", "]"),
    "1.0,3.0,0.0,2.0",
    "1.00e+00 3.00e+00 0.00e+00 2.00e+00",
    "1 -> 3 -> 0 -> 2",
    "2, 4, 1, 3.",
    "２，４，１，３",
    "(2, 4, 1, 3)",
    "[1 3 0 2]",
    "[\n  1, 3,\n  0, 2,\n]",
    "queens = [1, 3, 0, 2];",
    "The solution is (2, 4, 1, 3)",
    "array([1, 3, 0, 2])",
    '{"n": 4, "board": [".Q..", "...Q", "Q...", "..Q."]}',
    "b1 d2 a3 c4",
    "C4, A3, B1, D2",
    "b1d2a3c4",
    "Qb1 Qd2 Qa3 and Qc4.",
    "b1\nd2\n\na3\nc4",
    "['b1', 'd2', 'a3', 'c4']",
    "(0, 1) (1, 3) (2, 0) (3, 2)",
    "[(4, 3), (1, 2), (2, 4), (3, 1)]",
    "(1,2)\n(2,4)\n(3,1)\n(4,3)",
    "0: 1\n1: 3\n3: 2\n2: 0",
    ["2", "4", "1", "3"].map((column, at) => `Queen ${at + 1}: row ${at + 1}, column ${column}`),
    "[[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]]",
    "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]",
    draw("10", ", ", "[", "]"),
    draw("10", ""),
    draw("10", " | ", "| ", " |"),
    draw(["'Q'", "'.'"], ", ", "[", "]"),
    draw("Q-", " "),
    draw("Q0", " "),
    draw("QX", " "),
    draw("Q*", ""),
    draw("X.", " "),
    draw("*-", " "),
    draw("XO", " "),
    draw("♛□", ""),
    draw(["👑", "⬜"], ""),
    draw("Q ", "][", "[", "]"),
    draw(["Q", ""], ","),
    draw(["Q", ""], "\t"),
    draw(["Q", "."], ",", "", ",,").join("\n,,,,,\n"),
    draw("Q ", " | ").join("\n--+---+---+--\n"),
    [" _ _ _ _", ...draw("Q_", "|", "|")],
    ruled(draw("Q ", " | ", "| ", " |"), "-----------------"),
    ruled(draw("Q.", "|", "|"), "+-+-+-+-+"),
    [
      "┌───┬───┬───┬───┐",
      draw("♛ ", " │ ", "│ ", " │").join("\n├───┼───┼───┼───┤\n"),
      "└───┴───┴───┴───┘",
    ],
    [
      "    A   B   C   D",
      ...ruled(ranked(draw("Q ", " | ", "| ", " |")), "  +---+---+---+---+"),
      "    A   B   C   D",
    ],
    ["  0 1 2 3", ...draw("Q.", " ").map((row, at) => `${at} ${row}`)],
    ["| a | b | c | d |", "|---|---|---|---|", ...draw("Q ", " | ", "| ", " |")],
    ["One solution for 4 queens", "=========", "```", ...ROWS, "```"],
    ["4-Queens (n = 4), 2026-01-31", "[INFO] solving", "1 3 0 2", "Time: 0.25 s", "Nodes: 2057"],
  ].map((text) => [text].flat().join("\n")),
)("reads %j", (text) => {
  for (const saved of [text, `\ufeff${text.replaceAll("\n", "\r\n")}\r\n\r\n`]) {
    expect(columnsIn(saved)).toEqual([[1, 3, 0, 2]]);
    expect(faultsIn(Buffer.from(saved))).toEqual([[]]);
  }
});

test.each([
  "1 3 0 2\n2 0 3 1\nTotal: 2",
  "2413\n3142\n2 solutions",
  "2413, 3142",
  '["2413","3142"]',
  "[2413, 3142]",
  '["1 3 0 2", "2 0 3 1"]',
  "((1 3 0 2) (2 0 3 1))",
  "((1 3 0 2)\n (2 0 3 1))",
  "(2 4 1 3) (3 1 4 2)",
  "Solutions: (2 4 1 3), (3 1 4 2)",
  "1 3 0 2; 2 0 3 1",
  "1,3,0,2 2,0,3,1",
  '"2,4,1,3","3,1,4,2"',
  "[2 4 1 3; 3 1 4 2]",
  "[{0: 1, 1: 3, 2: 0, 3: 2}, {0: 2, 1: 0, 2: 3, 3: 1}]",
  '{"1": [1, 3, 0, 2], "2": [2, 0, 3, 1]}',
  "q1,q2,q3,q4\n2,4,1,3\n3,1,4,2",
  '"id";"row 0";"row 1";"row 2";"row 3";"ms"\n1;1;3;0;2;15\n2;2;0;3;1;9',
  ",c1,c2,c3,c4\n0,2,4,1,3\n1,3,1,4,2",
  ",0,1,2,3\n0,1,3,0,2\n1,2,0,3,1",
  [ROWS, MIRRORED]
    .flatMap((rows) => ["  0 1 2 3", ...numbered(draw("10", " ", "", "", rows), 0)])
    .join("\n"),
  "1. 2 4 1 3\n2. 3 1 4 2\nNumber of solutions = 2",
  "1) 1 3 0 2\n2) 2 0 3 1",
  "#1: 1302\n#2: 2031",
  "No.1: 2 4 1 3\nNo.2: 3 1 4 2",
  "Found 2 solutions\nSolution 1: [1, 3, 0, 2]\nSolution 2: [2, 0, 3, 1]",
  "Solution 1: b1 d2 a3 c4\nSolution 2: c1 a2 d3 b4",
  "b1\nd2\na3\nc4\n\nc1\na2\nd3\nb4",
  "第1组解：   1  3  0  2\n第2组解：   2  0  3  1\n共有2组解",
  "[(1, 3, 0, 2), (2, 0, 3, 1)]",
  "((1, 3, 0, 2), (2, 0, 3, 1))",
  "[1,3,0,2] [2,0,3,1]",
  '{"solutions": [[1, 3, 0, 2], [2, 0, 3, 1]]}',
  JSON.stringify([ROWS, MIRRORED]),
  `Input: n = 4\nOutput: ${JSON.stringify([ROWS, MIRRORED], null, 2)}`,
  JSON.stringify([ROWS, MIRRORED].map((rows) => rows.map((row) => [...row]))).replaceAll('"', "'"),
  `[[${ROWS.join(", ")}], [${MIRRORED.join(", ")}]]`,
  ["Solution #1:", ...ROWS, "********", "Solution #2:", ...MIRRORED, "----"].join("\n"),
])("reads both boards of %j", (text) => {
  expect(columnsIn(text)).toEqual([
    [1, 3, 0, 2],
    [2, 0, 3, 1],
  ]);
  expect(notesOn(text).filter((note) => !note.includes("counting from 1"))).toEqual([]);
});

test.each([
  ["2 4 1 3\n3 1 4 2", "line 1: the columns are read as counting from 1"],
  ["1 1 2 3", "could count from 0 or from 1; the squares are named as if from 0"],
  ["(1,2) (2,4) (3,1) (4,3)", "read as row and column, counting from 1"],
  ["b1 d2 a3", "n is taken to be the larger"],
  ["1 3 0 2\nTotal: 1,024", "line 2 gives a total of 1024, but the boards above it number 1"],
  ["1 3 0 2\nKilled", 'line 2: "Killed" is skipped'],
])("says once how it has read %j", (text, note) => {
  expect(notesOn(text)).toEqual([expect.stringContaining(note)]);
});

test.each([
  "-Q--\n----\nQ---\n--Q-",
  "| |Q| | |\n| | | | |\n|Q| | | |\n| | |Q| |",
  ",Q,,\n,,,\nQ,,,\n,,Q,",
  "b1 a3 c4",
])("the empty row of %j is a fault, not a ruled line", (text) => {
  expect(faultsIn(text)).toEqual([[{ line: "row", rows: [1], queens: 0 }]]);
});

test.each([
  [
    "0 1 2 3\n1 3 0 2",
    [
      [0, 1, 2, 3],
      [1, 3, 0, 2],
    ],
  ],
  ["1 5 8 6 | 3 7 2 4", [[0, 4, 7, 5, 2, 6, 1, 3]]],
  ["1 3 0 2 2 0 3 1", [[1, 3, 0, 2, 2, 0, 3, 1]]],
  ["a1,a2,a3,a4", [[0, 0, 0, 0]]],
  ["□■□■\n■□■□\n□■□■\n■□■□", [[-1, -1, -1, -1]]],
  ["□■□□\n□□□□\n■□□■\n□□■□", [[1, -1, 0, 2]]],
  ["  0 1 2 3\n0 0 1 0 0\n1 0 0 0 0\n2 1 0 0 0\n3 0 0 1 0", [[1, -1, 0, 2]]],
])("does not take a part of %j for a label or a separator", (text, boards) => {
  expect(columnsIn(text)).toEqual(boards);
});

test("a board that is built by hand counts from 0", () => {
  expect(() => boardFaults({ columns: [2, 4, 1, 3] })).toThrow("columns count from 0");
});

// A quadratic reader would take minutes.
test.each([
  ["0 1 0 0", "\n", "", 1],
  ["0 1 0 0", " ", "\n", 1],
  ["1", ",", "3 0 2", 1],
  ["", " ", "Q", 1],
  ["1 3 0 2", "\n--", "", 1],
  ["(1 3 0 2)", " ", "(2 0 3 1)", 2],
  ["1 3 0 2", " ", "; 2 0 3 1", 2],
  ["", "1 3 0 2 ", "; 1", 1],
  ["q1,q2,q3,q4", "\n", "1,3,0,2", 1],
])("reads %j, then 200,000 times %j", (start, part, end, boards) => {
  let count = 0;
  for (const _ of readBoards(start + part.repeat(200_000) + end)) count++;
  expect(count).toBe(boards);
});

test("gives the boards before a damaged one, each with its place", () => {
  const boards = readBoards("1 3 0 2\n\n2 0 3 1\n1 x");
  expect([boards.next().value.where, boards.next().value.where]).toEqual(["line 1", "line 3"]);
  expect(() => boards.next()).toThrow('line 4: "x" does not belong');
});

test("faults are attacking queens, or a picture's rows without exactly one queen", () => {
  expect(faultsIn("0 2 1 3")).toEqual([
    [
      { rows: [1, 2], line: "anti-diagonal" },
      { rows: [0, 3], line: "diagonal" },
    ],
  ]);
  expect(faultsIn("Q Q\n. .")).toEqual([
    [2, 0].map((queens, row) => ({ line: "row", rows: [row], queens })),
  ]);
});

test.each([
  ["1 3 0 2\n2 4 1 3", "line 2 counts its columns from 1, but line 1 from 0"],
  ["2 4 1 3\n3 1 5 2", "run from 1 to 4, so 5 is off the board"],
  ["2468101357911", "split into columns in several ways"],
  ["1 3 0 2\n2 0 3 1\n2", "could be a size, a total or a board that is cut short"],
  ["a2 b4 c d3", '"c" is not a square'],
  ["a2 b4000", "only 2 of them are given"],
  ["No solution exists", "holds no board"],
  ["{0: 1, 1: 3, 3: 2}", "the keys number the rows, but 2 is missing"],
  ["{0: 0, 0: 1, 1: 3, 2: 0, 3: 2}", 'the key "0" twice'],
  ["{0: 1, 1: 3, 2:}", "is not JSON"],
  ["q1,q2,q3,q4", "holds no board"],
  ["q1,q2,q3,q4\nabout 2,4,1,3", 'line 2: "about" does not belong'],
  ["  0 1 2 3\n0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0", "3 of its 4 rows"],
  ["1 3 0 2\nthe next board . Q . .", "is no row of Q and dots"],
  // None of these may pass for a title or a total.
  ["1 3 0 2\n2 0 three 1", '"three" does not belong'],
  ["1 3 0 2\n2 oops", '"oops" does not belong'],
  ["two 0 3 1\n1 3 0 2", '"two" does not belong'],
  ["1 3 0 2\nSegmentation fault\n2 0 3 1", "could be a title or a damaged board"],
  ["Solution 1: 1 3 0 2\nSolution 2: 2 x", '"x" does not belong'],
  ["Solution 1: 1 3 0 2\nSolution 2: 2", "cut short"],
  ["Solution 1: 1 3 0 2\nSolution 2:", 'no board follows "Solution 2:"'],
  ["Solution: 1\nSolution: 2 0 3 1", "no board follows"],
  ["Result 1: 1302\nResult 2: 203", "row 2 needs a column"],
  ["Solution 1\nSolution 2\n1 3 0 2", 'no board follows "Solution 1"'],
  ["1 3 0 2\nSolution: [2, 0, 3", "cut short"],
  ["[1, 3, 0, 2] 2 0", "does not belong after a list"],
  ["a2 b4 c1 d3\nalso a3 b1", "does not belong"],
  [".Q..\nlost\nQ...\n..Q.", "1 of its 4 rows"],
  [".Q..\n.X.Q\nQ...\n..Q.", "is no row of Q and dots"],
  ['[[".Q..","...Q","Q..."],["..Q."]]', "3 of its 4 rows"],
  ["[[[[[[[[1]]]]]]]]", "no list of columns"],
  ["0 9 1 3", "row 1 needs a column from 0 to 3, not 9"],
  ['[1,"3",0,2]', 'board 1: row 1 needs a column from 0 to 3, not "3"'],
  ['{"columns":[1,3,0,2],"n":8}', "n is 8"],
  ['{"columns":[1,3,0,2]}\n0 1 2 3', "line 2 is not JSON"],
  ["[[0,1],[1,3],[2,0],[3,2]]", "pairs"],
  ['{"n":8,"columns":null}', "no list of columns"],
  ["1 3 0 -2", '"-2" does not belong'],
  [" \n", "holds no board"],
  [". Q . .\n. . . Q", "2 of its 4 rows"],
])("refuses %j with its cause", (text, cause) => {
  expect(() => faultsIn(text)).toThrow(refusal("INVALID_BOARD"));
  expect(() => faultsIn(text)).toThrow(cause);
});

test("refuses an oversized file", () => {
  expect(() => faultsIn(new Uint8Array(MAX_BOARD_FILE_BYTES + 1))).toThrow("256 MB at most");
});

test("a run of comments keeps the line numbers, and hides nothing that concerns a board", () => {
  const comments = "#\n# Some queens\r\n\n  ## \n# follow.\n";
  expect(
    [...readBoards(`${comments}1 3 0 2\n${comments}2 0 3 1`)].map(({ where }) => where),
  ).toEqual(["line 6", "line 12"]);
  expect(columnsIn(`${comments}# . . Q\n. Q . #\n# . Q .\nQ # . #`)).toEqual([[3, 1, 2, 0]]);
  expect(columnsIn(`${comments}# . . .\n. . # .\n. # . .\n. . . #`)).toEqual([[0, 2, 1, 3]]);
  expect(columnsIn(`${comments}# board: [1, 3, 0, 2]`)).toEqual([[1, 3, 0, 2]]);
  expect(notesOn(`1 3 0 2\n${comments}# Total: 2`)).toEqual([
    "line 7 gives a total of 2, but the boards above it number 1",
  ]);
  for (const line of ["# was . Q . .", "# Solution 2", `# ${"long ".repeat(50)}`]) {
    expect(() => columnsIn(`1 3 0 2\n${comments}${line}\n`)).toThrow("line 7");
  }
});
