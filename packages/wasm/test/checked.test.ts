// The kernels as `build:checked` compiles them, with their assertions. Each must pass those, and give
// the results of the kernel that is shipped.

import { readFileSync } from "node:fs";
import { Random } from "@queenstone/core";
import { Board, Game, RULES, Weights } from "@queenstone/core/gomoku";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { SIZES, stonesOn, weightLists } from "../../../tests/helpers/positions.js";
import { PUBLISHED } from "../../../tests/helpers/published.js";
import { Engine, WALL } from "../src/engine/index.js";
import { Kernel } from "../src/engine/kernel.js";
import { positionOf } from "../src/engine/position.js";
import { INFINITE } from "../src/generated/engine-constants.js";
import { wasmScorer } from "../src/gomoku/index.js";
import { wasmColours } from "../src/queens/colours.js";
import { wasmFrames, wasmJoin, wasmScalar } from "../src/queens/index.js";
import { solutionBatches } from "../src/solutions/index.js";
import { gamesOn, played } from "./engine/support.js";

const { Instance, Module } = WebAssembly;
const QUIET = "h8i9j8g8i7";

/** A failed assertion throws an error such as `assembly/engine/checks.ts:41: the Zobrist key is wrong`. */
function checkedInstance(name, imports = {}) {
  // An AssemblyScript string is UTF-16, and its length in bytes stands before it.
  const stringAt = (address) => {
    const memory = Buffer.from(instance.exports.memory.buffer);
    return memory.toString("utf16le", address, address + memory.readUInt32LE(address - 4));
  };
  const abort = (message, file, line) => {
    throw new Error(`${stringAt(file)}:${line}: ${stringAt(message)}`);
  };
  const bytes = readFileSync(new URL(`../build/checked/${name}.wasm`, import.meta.url));
  const instance = new Instance(new Module(bytes), { ...imports, env: { abort } });
  return instance;
}

/** Runs `create`, and gives it the checked build in place of the one kernel that it instantiates. */
function withChecked(name, create) {
  const spy = vi.spyOn(WebAssembly, "Instance").mockImplementation(
    class {
      constructor(_shipped, imports) {
        this.exports = checkedInstance(name, imports).exports;
      }
    },
  );
  try {
    const created = create();
    expect(spy).toHaveBeenCalledOnce();
    return created;
  } finally {
    spy.mockRestore();
  }
}

/** The error must name the file and the line that hold the assertion with this message. */
function expectAssertion(act, file, message) {
  const source = readFileSync(new URL(`../assembly/${file}`, import.meta.url), "utf8");
  const start = source.lastIndexOf("assert(", source.indexOf(`"${message}"`));
  const line = source.slice(0, start).split("\n").length;
  expect(act).toThrow(`assembly/${file}:${line}: ${message}`);
}

describe("the engine", () => {
  const shipped = new Engine({ hashMb: 1 });
  const checked = withChecked("engine", () => new Engine({ hashMb: 1 }));

  /** A search pauses every 1,024 nodes. Returns how many it made. */
  function expectSameSearch(position, options) {
    const [actual, expected] = [checked, shipped].map((engine) => ({
      ...engine.analyze(position, options),
      ms: 0,
    }));
    expect(actual).toEqual(expected);
    return actual.nodes;
  }

  /** A few stones near the middle, and walls on a share of the other points. */
  function opening(size, rule, wallShare) {
    const random = new Random(size, [RULES.indexOf(rule)]);
    const cells = new Uint8Array(size * size).map(() => (random.fraction() < wallShare ? WALL : 0));
    const middle = (size >> 1) * (size + 1);
    const stones = [middle, middle + 1, middle + size, middle - size - 1];
    for (const [index, point] of stones.entries()) cells[point] = 1 + (index % 2);
    return { size, rule, cells, toMove: "black", recent: stones.slice(-2) };
  }

  test.each(RULES)("keeps its state right while it solves by threats in %s", (rule) => {
    const game = Game.replay({ rule, moves: "h8 h9 i8 g8 i7 i9 j9 g6 j6".split(" ") });
    const [actual, expected] = [checked, shipped].map((engine) => ({
      ...engine.solve(game, { by: "threats", nodes: 3000 }),
      ms: 0,
    }));
    expect(actual).toEqual(expected);
    expect(actual.nodes).toBeGreaterThan(100);
  });

  test.each(RULES)("keeps its state right in %s, through pauses and with walls", (rule) => {
    for (const [size, wallShare] of [
      [7, 0],
      [15, 0],
      [15, 0.1],
      [22, 0],
      [20, 0.05],
    ]) {
      const nodes = expectSameSearch(opening(size, rule, wallShare), { nodes: 4000, seed: size });
      expect(nodes).toBeGreaterThan(2048);
    }
  });

  test("keeps its state right on crowded boards, with their fours, fouls and draws", () => {
    fc.assert(
      fc.property(gamesOn([5, 6, 9, 15], [0.15, 0.3, 0.6]), (game) => {
        expectSameSearch(game, { nodes: 2000, lines: 3 });
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  const flipBytes = (name, length) => (exports) => {
    const bytes = new Uint8Array(exports.memory.buffer, exports[name].value, length);
    for (const index of bytes.keys()) bytes[index] ^= 1;
  };
  const flipGlobal = (name, bit) => (exports) => {
    exports[name].value ^= bit;
  };

  test.each([
    ["a bitboard is wrong", "checks", flipBytes("LINES", 8)],
    ["a point's shapes are wrong", "checks", flipBytes("PAIRS_OF_POINT", 1)],
    ["a point's threats are wrong", "checks", flipBytes("THREATS", 1)],
    ["the board's threats are wrong", "checks", flipGlobal("threatsOnBoard", 1)],
    ["the count of empty points is wrong", "checks", flipGlobal("emptyPoints", 1)],
    ["the Zobrist key is wrong", "checks", flipGlobal("zobristKey", 1n)],
    ["the accumulator is wrong", "accumulator", flipBytes("ACCUMULATORS", 2048)],
    ["an edge is missing", "graph-checks", flipBytes("LINE_NUMBERS", 4 * 112)],
  ])("notices after a pause that %s", (message, file, corrupt) => {
    const kernel = withChecked("engine", () => new Kernel());
    const position = positionOf(played(QUIET));
    kernel.begin(position, 0, 0);
    const [{ point }] = kernel.open(position);
    const search = kernel.resumable(() =>
      kernel.exports.searchRootMove(point, 20, 0, 0, -INFINITE, INFINITE),
    );
    const searchUntil = (nodes) => {
      kernel.exports.pauseAt(nodes);
      return search.next().done;
    };
    expect([searchUntil(100), searchUntil(200)]).toEqual([false, false]);
    corrupt(kernel.exports);
    expectAssertion(() => searchUntil(300), `engine/${file}.ts`, message);
  });
});

describe.each([
  ["queens-simd", wasmFrames, "queens/frames.ts", "no such class is listed"],
  ["queens-scalar", wasmScalar, "queens/frames.ts", "no such class is listed"],
  ["queens-colours", wasmColours, "colours/units.ts", "no such unit is listed"],
  ["queens-join", wasmJoin, "join/units.ts", "no such unit is listed"],
])("%s", (name, shipped, file, unlisted) => {
  test("counts as published", () => {
    const { listUnits, countUnits } = checkedInstance(name).exports;
    for (const { n, total } of PUBLISHED.slice(0, 14)) {
      expect(countUnits(0, listUnits(n))).toBe(total);
    }
  });

  // A whole count of these sizes takes too long. The join's first units are its smallest.
  test("counts units of its largest sizes as the shipped kernel does", () => {
    const { listUnits, countUnits } = checkedInstance(name).exports;
    for (let n = 15; n <= shipped.maxSize; n++) {
      const plan = shipped.plan(n);
      expect(listUnits(n)).toBe(plan.units);
      const units = n <= 19 ? [0, plan.units >> 1, plan.units - 1] : [0, 1, 2];
      if (shipped === wasmColours) units.push(Math.floor(plan.units / 3), plan.units - 2);
      for (const unit of units) expect(countUnits(unit, unit + 1)).toBe(plan.countUnit(unit));
    }
  });

  test("notices a size or a unit that is out of range", () => {
    const { listUnits, countUnits } = checkedInstance(name).exports;
    expectAssertion(() => listUnits(shipped.maxSize + 1), file, "the size is out of range");
    const units = listUnits(8);
    expectAssertion(() => countUnits(units + 1, units + 2), file, unlisted);
  });
});

describe.each([
  [
    "queens-listing",
    [5, 10, 13, { n: 16, given: [0, 1, 2].map((row) => ({ row, column: 2 * row })) }],
  ],
  [
    "queens-listing-wide",
    [{ n: 17, given: [3, 9, 13].map((row) => ({ row, column: (2 * row) % 17 })) }],
  ],
])("%s", (name, boards) => {
  test("lists as the shipped kernel does", async () => {
    vi.resetModules();
    const checked = await import("../src/solutions/index.js");
    withChecked(name, () => [...checked.solutionBatches(boards[0])]);
    for (const board of boards) {
      for (const unique of [false, true]) {
        const [actual, expected] = [checked.solutionBatches, solutionBatches].map((list) =>
          Buffer.concat([...list(board, { unique })]),
        );
        expect(actual.equals(expected)).toBe(true);
      }
    }
  });
});

describe("scoring", () => {
  test("scores every size as the shipped kernel does", async () => {
    vi.resetModules();
    const core = await import("@queenstone/core/gomoku");
    const { wasmScorer: checked } = await import("../src/gomoku/index.js");
    withChecked("scoring", () => checked.score(new core.Board(15)));
    const scoresOf = (scorer, classes, size, stones, weights) => {
      const board = new classes.Board(size);
      for (const stone of stones) board.place(...stone);
      const { black, white } = scorer.score(board, new classes.Weights(weights));
      return `${black} ${white}`;
    };
    for (const size of SIZES) {
      fc.assert(
        fc.property(stonesOn(size), weightLists, (...input) => {
          expect(scoresOf(checked, core, size, ...input)).toBe(
            scoresOf(wasmScorer, { Board, Weights }, size, ...input),
          );
        }),
        { seed: size, numRuns: 5 },
      );
    }
  });

  test("notices a cell that is neither empty nor a stone", () => {
    const { memory, CELLS, score } = checkedInstance("scoring").exports;
    new Uint8Array(memory.buffer)[CELLS.value + 7] = WALL;
    expectAssertion(() => score(15), "gomoku/scoring.ts", "a cell is neither empty nor a stone");
  });
});
