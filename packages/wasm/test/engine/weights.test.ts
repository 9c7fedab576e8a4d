import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { RULES } from "@queenstone/core/gomoku";
import { expect, test } from "vitest";
import { refusal } from "../../../../tests/helpers/refusal.js";
import { Engine } from "../../src/engine/index.js";
import { NETWORKS_OF_RULE, readWeights, writeWeights } from "../../src/engine/weights.js";
import {
  BUCKETS,
  FEATURES,
  HIDDEN_WEIGHTS,
  OUTPUT_WEIGHTS,
  UNCERTAINTY_WEIGHTS,
  WEIGHT_COUNT,
} from "../../src/generated/engine-constants.js";
import { played } from "./support.js";

const shipped = readFileSync(new URL("../../weights.bin", import.meta.url));
const version1 = readFileSync(new URL("../fixtures/version-1.weights", import.meta.url));
/** Only its freestyle network is filled in, which keeps the fixture small. */
const version2 = gunzipSync(
  readFileSync(new URL("../fixtures/version-2.weights.gz", import.meta.url)),
);
const scoreOf = (weights, moves, rule) => new Engine({ weights }).evaluate(played(moves, { rule }));

function withWord(index, word) {
  const file = Buffer.from(shipped);
  file.writeInt16LE(word, 2 * index);
  return file;
}

test.each(RULES)("under %s, the embedded weights are those of the file", (rule) => {
  for (const moves of ["h8i9j10", "h8h9h6h10i7j8"]) {
    const analysisWith = (weights) => {
      const { score, pv } = new Engine({ weights }).analyze(played(moves, { rule }), { depth: 6 });
      return { score, pv };
    };
    expect(analysisWith(shipped)).toEqual(analysisWith(undefined));
  }
});

test("a file that is read and written again is the same", () => {
  expect(shipped.equals(writeWeights(readWeights(shipped)))).toBe(true);
});

test("each rule, and each colour in renju, is scored by its own network", () => {
  for (const rule of RULES) {
    for (const [colour, moves] of ["h8i9j10k9", "h8i9j10"].entries()) {
      const own = NETWORKS_OF_RULE[rule].at(-colour);
      const without = readWeights(shipped).map((network, index) =>
        index === own ? network.fill(0) : network,
      );
      expect(scoreOf(shipped, moves, rule)).not.toBe(0);
      expect(scoreOf(writeWeights(without), moves, rule)).toBe(0);
    }
  }
});

test("a sum of features beyond 15 bits does not turn negative", () => {
  const network = new Int16Array(WEIGHT_COUNT);
  // Each empty point adds 100 to one feature, which is all that the score counts.
  for (let row = 0; row < 1024; row++) network[row * FEATURES] = 25;
  network[HIDDEN_WEIGHTS] = 16;
  network[OUTPUT_WEIGHTS] = 256;
  const engine = new Engine({ weights: writeWeights([network]) });
  const [small, large] = [15, 22].map((size) => engine.evaluate(played("h8", { size })));
  expect(small).toBe(Math.floor((((224 * 100 * 16) >> 10) * 200) / 256));
  expect(large).toBeGreaterThan(small);
});

// The engine that version 1 was made for gave these scores, and these logits to its first move.
test.each([
  ["freestyle", "h8i9j10k9", 86, 1452],
  ["standard", "h8h9h6h10i7", -460, 1710],
  ["renju", "h8h9h6h10i7", -455, 1710],
  ["renju", "h8i9j10k9i8j8", 0, 1702],
  ["caro", "h8i9j10k9j9j8", 47, 1687],
])("weights of version 1 judge as they did: %s %s", (rule, moves, score, logit) => {
  const engine = new Engine({ weights: version1 });
  expect(engine.evaluate(played(moves, { rule }))).toBe(score);
  expect(engine.rankMoves(played(moves, { rule }))[0].logit).toBe(logit / 256);
});

// The same for version 2.
test.each([
  ["h8i9j10k9", 221, 1221],
  ["h8h9h6h10i7", -365, 799],
])("weights of version 2 judge as they did: %s", (moves, score, logit) => {
  const engine = new Engine({ weights: version2 });
  expect(engine.evaluate(played(moves))).toBe(score);
  expect(engine.rankMoves(played(moves))[0].logit).toBe(logit / 256);
});

test("each network of version 2 keeps its place, and gets the usual uncertainty", () => {
  const file = Buffer.from(version2);
  file.writeInt16LE(7, file.length - 2);
  const ends = readWeights(file).map((network) => [...network.subarray(UNCERTAINTY_WEIGHTS - 1)]);
  expect(ends.at(-1)[0]).toBe(7);
  expect(new Set(ends.flatMap((end) => end.slice(1)))).toEqual(new Set([0]));
});

test("a search prunes less where its scores are uncertain", () => {
  const nodesWith = (bias) => {
    const networks = readWeights(shipped);
    networks[0].fill(0, UNCERTAINTY_WEIGHTS).fill(bias, -BUCKETS);
    const engine = new Engine({ weights: writeWeights(networks) });
    return ["h8i9j10k9", "h8i9j10", "h8h9h6h10"]
      .map((moves) => engine.analyze(played(moves), { depth: 10 }).nodes)
      .reduce((sum, nodes) => sum + nodes);
  };
  expect(nodesWith(768)).toBeGreaterThan(1.5 * nodesWith(-192));
});

test.each([
  ["another kind of file", shipped.subarray(2), "not a file of weights"],
  ["an empty file", new Uint8Array(), "not a file of weights"],
  ["a file name", "weights.bin", "a file's bytes"],
  ["a later version", withWord(2, 4), "version 4"],
  ["a version that had no header", withWord(2, 1), "damaged"],
  ["another shape", withWord(4, 32), "32 features"],
  ["a file that is cut short", shipped.subarray(0, 1000), "1000 bytes"],
])("%s is refused with the cause", (_, weights, cause) => {
  expect(() => new Engine({ weights })).toThrow(refusal("INVALID_WEIGHTS"));
  expect(() => new Engine({ weights })).toThrow(cause);
});
