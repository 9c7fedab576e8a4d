import fc from "fast-check";
import { expect, test } from "vitest";
import {
  Game,
  PASS,
  RECORD_FORMATS,
  RULES,
  readRecords,
  writeRecord,
} from "../src/gomoku/index.js";
import { QueenstoneError } from "../src/index.js";

fc.configureGlobal({ seed: 15, numRuns: 300 });
const NO_SETUP = { black: [], white: [] };
const colours = fc.constantFrom("black", "white");
const names = fc
  .string({ unit: fc.constantFrom(..."a1,]\\[();:棋 -") })
  .map((name) => name.trim() || undefined);

const plainGames = fc.integer({ min: 5, max: 22 }).chain((size) =>
  fc.record({
    size: fc.constant(size),
    rule: fc.constantFrom(...RULES),
    setup: fc.constant(NO_SETUP),
    first: fc.constant("black"),
    moves: fc.uniqueArray(fc.nat(size * size - 1), { maxLength: 25 }),
    names: fc.record({ black: names, white: names }),
    result: fc.option(fc.record({ status: fc.constantFrom("black", "white", "draw") }), {
      nil: undefined,
    }),
  }),
);

/** With set-up stones, passes, and either side first. */
const anyGames = fc
  .tuple(plainGames, fc.nat(4), fc.nat(4), colours, fc.nat(30))
  .map(([game, black, white, first, pass]) => ({
    ...game,
    setup: { black: game.moves.slice(0, black), white: game.moves.slice(black, black + white) },
    first,
    moves: game.moves.slice(black + white).map((move, i) => (i === pass ? PASS : move)),
  }));

const throughFormat = (record, format) => [
  ...readRecords(Buffer.from(writeRecord(record, format)), { size: record.size }),
];

function finalPosition({ setup, first, moves }) {
  const turns = first === "black" ? ["black", "white"] : ["white", "black"];
  const stones = (colour) =>
    [
      ...setup[colour],
      ...moves.filter((move, i) => move !== PASS && turns[i % 2] === colour),
    ].sort();
  return [stones("black"), stones("white"), turns[moves.length % 2]];
}

test.each(RECORD_FORMATS)("%s keeps every move of a plain game", (format) => {
  fc.assert(
    fc.property(plainGames, (record) => {
      expect(throughFormat(record, format)).toMatchObject([
        { moves: record.moves, first: "black", setup: NO_SETUP },
      ]);
    }),
  );
});

test.each(RECORD_FORMATS)(
  "%s keeps the stones and the turn of any game, or refuses it",
  (format) => {
    let kept = 0;
    fc.assert(
      fc.property(anyGames, (record) => {
        let copy;
        try {
          [copy] = throughFormat(record, format);
        } catch (error) {
          return error.code === "UNSUPPORTED_RECORD" && (format === "psq" || format === "triples");
        }
        kept++;
        expect(finalPosition(copy)).toEqual(finalPosition(record));
      }),
    );
    expect(kept).toBeGreaterThan(20);
  },
);

test("sgf keeps everything", () => {
  fc.assert(
    fc.property(anyGames, (record) => void expect(throughFormat(record, "sgf")).toEqual([record])),
  );
});

test("psq keeps the rule, and a result that the board does not decide", () => {
  fc.assert(
    fc.property(plainGames, (record) => {
      fc.pre(Game.replay(record).status === "playing");
      const [copy] = throughFormat(record, "psq");
      expect([copy.rule, copy.result?.status]).toEqual([record.rule, record.result?.status]);
    }),
  );
});

function readsOrRefuses(input) {
  try {
    for (const record of readRecords(input)) Game.replay(record);
  } catch (error) {
    if (!(error instanceof QueenstoneError) || error.message.includes("\n")) throw error;
  }
}

test.each(RECORD_FORMATS)(
  "damaged %s is read or refused in one line, and never crashes",
  (format) => {
    const junk = fc.oneof(
      fc.string({ unit: "binary", maxLength: 3 }),
      fc.constantFrom(..."()[];\\:,\n-09az", "AB[", "SZ[", "pass", "99999999999999999999"),
    );
    const cuts = fc.array(fc.tuple(fc.nat(), fc.nat(5), junk), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(format === "sgf" ? anyGames : plainGames, cuts, (record, edits) => {
        let text = writeRecord(record, format);
        for (const [place, length, insert] of edits) {
          const start = place % (text.length + 1);
          text = text.slice(0, start) + insert + text.slice(start + length);
        }
        readsOrRefuses(text);
      }),
      { numRuns: 2000 },
    );
  },
);

test("any bytes are read or refused", () => {
  fc.assert(fc.property(fc.uint8Array(), readsOrRefuses), { numRuns: 1000 });
});
