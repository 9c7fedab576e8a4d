import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../tests/helpers/refusal.js";
import { EVERY_FEATURE } from "../src/gomoku/formats/losses.js";
import { formatOf, readRecords, readTrees, writeTrees } from "../src/gomoku/index.js";
import { QueenstoneError } from "../src/index.js";
import { plain, randomTrees } from "./random-trees.js";
import { events } from "./read-events.js";

fc.configureGlobal({ seed: 13, numRuns: 200 });
const anyTrees = fc
  .constantFrom(5, 15, 22)
  .chain((size) => randomTrees(size, [...EVERY_FEATURE, "passes"]));
const HEAD = "(;FF[4]GM[4]CA[UTF-8]AP[Queenstone:1]SZ[15]";
const write = (trees) => writeTrees(trees, "sgf").content;
const rewritten = (input, options) => write(readTrees(input, options)).replaceAll("\n", "");

describe("going round", () => {
  test.each(["", "a", "ab", "abc", "abcd", "abcde", "abcdef", "abcdefg", "abcdefgh"])(
    "a very long comment keeps its escapes wherever they fall, after %j",
    (start) => {
      const [tree] = readTrees(`(;C[${start}${"\\\\\\]\r\n\\\r\n".repeat(9000)}])`);
      expect(tree.root.comment === start + "\\]\n".repeat(9000)).toBe(true);
      expect([...readTrees(write(tree))][0].root.comment === tree.root.comment).toBe(true);
    },
  );

  test("any collection of trees comes back whole", () => {
    fc.assert(
      fc.property(fc.array(anyTrees, { minLength: 1, maxLength: 2 }), (trees) => {
        const { content, leftOut } = writeTrees(trees, "sgf");
        expect([...readTrees(Buffer.from(content))].map(plain)).toEqual(trees.map(plain));
        expect(leftOut).toEqual([]);
      }),
    );
  });

  test.each([
    "RU[Soosõrv-8]RE[B+Draw]KM[6.5]Private[a\\:b][];B[hh]BL[12.5]AR[aa:bb]",
    "RU[Japanese]PB[]RE[Void]5A[h9 i9, j9];B[hh]LB[zz:off the board]TR[]",
    "BR[3d]RE[W+1]GN[x]EV[Cup]RO[2]DT[2024-03-09]PC[Club]5A[hg];B[hh]C[ two  ]LB[aa:a:b]",
    "(;B[hh]PB[One]RE[B+R])(;B[aa]PB[Two]RE[W+R])",
    ";B[hh];B[ii];AE[hh]AW[aa]PL[B];B[hh];;N[named]",
  ])("keeps %s", (body) => {
    expect(rewritten(`(;${body})`)).toBe(`${HEAD}${body})`);
  });

  test("keeps another game's number, and replaces what describes the file", () => {
    expect(rewritten("(;GM[1]FF[3]CA[latin1]AP[Other:2]SZ[15:15])")).toBe(
      `${HEAD.replace("GM[4]", "GM[1]")})`,
    );
  });

  test("a detail that is changed loses its old spelling", () => {
    const [tree] = readTrees("(;RU[Sakata]RE[W+1]5A[h9])", { rule: "caro" });
    expect(tree.details.offers).toEqual([97]);
    tree.details = { ...tree.details, result: { status: "black" }, offers: [] };
    expect(write(tree)).toBe(`${HEAD}RU[caro]RE[B+])\n`);
  });

  test("another format says what it left out", () => {
    const trees = readTrees("(;EV[x]KM[0]RU[Renju]PB[a]RE[W+1](;B[hh]C[c]LB[aa:A][ab:B])(;B[aa]))");
    expect(writeTrees(trees, "psq").leftOut).toEqual([
      "1 variation",
      "1 comment",
      "2 labels",
      "the event",
      "the SGF property KM",
    ]);
  });
});

describe("details", () => {
  test.each([
    ...["Soosõrv-8", "SOOSYRV8", "Sakata", "Taraguchi-10", "Jönsson", "Рэндзю", "렌주"].map(
      (name) => [name, "renju"],
    ),
    ["Free-style", "freestyle"],
    ["Standard gomoku", "standard"],
  ])("RU[%s] is %s", (name, rule) => {
    expect([...readRecords(`(;RU[${name}])`)][0].rule).toBe(rule);
    expect(events(`(;RU[${name}];B[hh])`)).toEqual(["h8"]);
  });

  test.each(["Swap2", "Long Pro"])("RU[%s] is no rule for winning", (name) => {
    expect(events(`(;RU[${name}];B[hh])`)[0]).toContain(`"${name}" says only how the game opens`);
  });

  test.each(["Freedom", "Pente", "Carolina", "7"])("RU[%s] is named in a warning", (name) => {
    expect(events(`(;RU[${name}];B[hh])`)).toEqual([
      expect.stringContaining(`"${name}" is unknown`),
      "h8",
    ]);
    expect(events(`(;RU[${name}];B[hh])`, { rule: "renju" })).toEqual(["h8"]);
  });

  test("B+Draw is a draw", () => {
    expect([...readRecords("(;RE[B+Draw])")][0].result).toEqual({ status: "draw" });
  });

  test("a set-up during the game starts the record anew", () => {
    const text = "(;B[hh];W[ii];AE[hh]AB[aa];W[hh])";
    expect([...readRecords(text)]).toMatchObject([
      { setup: { black: [0], white: [128] }, first: "white", moves: [112] },
    ]);
    expect(events(text)).toEqual([expect.stringContaining("set up anew after move 2"), "h8"]);
  });
});

describe("damage", () => {
  const game = (moves) => `(;GM[4]${moves})\n`;
  test.each([
    [game(";B[hh];W[hh]"), "line 2, move 2: h8 already holds a stone"],
    [game(";B[hh];B[aa]"), "line 2, move 2: black moves twice in a row"],
    [game("SZ[99]"), "line 2: the board's size must be"],
    [game("(;B[hh]?)(;B[aa])"), 'line 2: unexpected "?"'],
    [game(";B[hh]);W[aa]"), "line 2: a move stands after"],
    ["(;GM[4];B[hh]\n", 'line 3: the game has no closing ")" before the next'],
  ])("a collection goes on after %j", (bad, cause) => {
    const text = game(";B[aa]") + bad + game(";B[bb]") + bad + game(";B[cc]");
    expect(events(text)).toEqual([
      "a15",
      expect.stringContaining(`2 error: ${cause}`),
      "b14",
      expect.stringContaining("4 error"),
      "c13",
    ]);
    expect(() => [...readRecords(text)]).toThrow(cause);
  });

  test("a fault in a variation costs only the rest of that variation", () => {
    const text = "(;B[hh](;W[aa])(;W[bb];B[hh](;W[cc])(;W[dd]))(;W[ee]))";
    expect(rewritten(text)).toBe(`${HEAD};B[hh](;W[aa])(;W[bb])(;W[ee]))`);
    expect(events(text, {}, readTrees)).toEqual([
      expect.stringContaining("move 3: h8 already holds a stone, so the rest"),
      "h8a15",
    ]);
  });

  test("a few bytes cannot set up endless stones", () => {
    const text = `(;SZ[22]${";AB[aa:vv]".repeat(11_000)})`;
    expect(() => [...readTrees(text)]).toThrow(refusal("RECORD_TOO_LARGE"));
  });

  test("a damaged tree is read or refused in one line, and what is read can be written", () => {
    const junk = fc.constantFrom(
      ..."()[];\\:a\n",
      "",
      "(;",
      "AB[",
      "B[aa]",
      "SZ[9]",
      "(;GM[4]",
      "(;B[",
    );
    const cuts = fc.array(fc.tuple(fc.nat(), fc.nat(5), junk), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(anyTrees, cuts, (tree, edits) => {
        let text = write(tree);
        for (const [place, length, insert] of edits) {
          const start = 2 + (place % text.length);
          text = text.slice(0, start) + insert + text.slice(start + length);
        }
        const onError = (error) =>
          expect(error instanceof QueenstoneError && !error.message.includes("\n")).toBe(true);
        for (const each of readTrees(text, { onError })) {
          expect(write(readTrees(write(each)))).toBe(write(each));
        }
      }),
      { numRuns: 600 },
    );
  });
});

describe("encodings whose second bytes look like SGF", () => {
  const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
  describe.each([
    ["gbk", "運", [0xdf, 0x5c]],
    ["gbk", "沒", [0x9b, 0x5d]],
    ["shift_jis", "能", [0x94, 0x5c]],
    ["shift_jis", "評", [0x95, 0x5d]],
    ["big5", "功", [0xa5, 0x5c]],
    ["big5", "也", [0xa4, 0x5d]],
  ])("%s %s", (encoding, character, code) => {
    test.each([
      ["", ";W[aa];B[bb])"],
      ["", "\r\n;W[aa]C[x];B[bb])"],
      ["", "(;W[aa];B[bb])(;W[cc]))"],
      ["", "TR[hh];W[aa];B[bb])"],
      ["CA[UTF-8]", ";W[aa];B[bb])"],
      ["CA[ISO-8859-1]", ";W[aa];B[bb])"],
    ])("with %j, before %j", (declared, rest) => {
      const file = bytes(`(;${declared};B[hh]C[`, code, "]", rest);
      expect(() => [...readRecords(file)]).toThrow("--encoding");
      // A text that has swallowed only a mark gets a warning.
      for (const text of rest.startsWith("TR") ? [] : [`${file}`, file.toString("latin1")]) {
        expect(() => [...readRecords(text)]).toThrow(refusal("INVALID_RECORD"));
        expect(() => [...readRecords(Buffer.from(text))]).toThrow(refusal("INVALID_RECORD"));
      }
      const [record] = readRecords(file, { encoding });
      expect([record.moves.length, record.comments[1]]).toEqual([3, character]);
    });
  });

  test("Windows-1252 is read with a warning, and so is a named encoding that looks damaged", () => {
    expect(events(bytes("(;PB[", [0xe9], "];B[hh])"))).toEqual([
      expect.stringContaining("Windows-1252"),
      "h8",
    ]);
    expect(events(bytes("(;B[hh]C[中\\];W[aa])"), { encoding: "utf-8" })).toEqual([
      expect.stringContaining("a move may be missing"),
      "h8",
    ]);
    expect(events(bytes("(;B[hh]C[[中\\];W[aa\\]])"))).toEqual(["h8"]);
  });

  test("a file of our own may have a comment that looks damaged", () => {
    expect(events(bytes(`${HEAD};B[hh]C[中\\];W[aa])`))).toEqual(["h8"]);
  });

  test("an encoding that is unknown or does not fit is refused", () => {
    const file = bytes("(;PB[", [0xe9], "])");
    expect(() => formatOf(file, { encoding: "klingon" })).toThrow('unknown encoding "klingon"');
    expect(() => formatOf(file, { encoding: "utf-8" })).toThrow("not text in utf-8");
  });
});
