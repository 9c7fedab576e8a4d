import { readFileSync } from "node:fs";
import { Random } from "@queenstone/core";
import { Game, opponentOf } from "@queenstone/core/gomoku";
import { Engine, winChance } from "@queenstone/wasm/engine";
import { expect, test } from "vitest";
import { shuffle } from "../src/fit.js";
import { LeastSquares } from "../src/least-squares.js";
import { LAYOUT, Network, POLICY_LOSS_WEIGHT } from "../src/network.js";
import { encodeSamples, Samples, sampleFile } from "../src/samples.js";
import { lambdaReturns, SelfPlay } from "../src/self-play.js";
import { fitUncertainty } from "../src/uncertainty.js";
import { drawVariant, positionIn, VARIANTS } from "../src/variants.js";
import { decodeWeights, SHIPPED_WEIGHTS } from "../src/weights.js";

const shipped = readFileSync(SHIPPED_WEIGHTS);
const selfPlay = new SelfPlay(shipped, 300);
/** A game's first random number picks its variant. */
const gamesOf = (variant, count) =>
  [...Array(1000).keys()]
    .filter((seed) => drawVariant(new Random(seed)) === variant)
    .slice(0, count)
    .flatMap((seed) => selfPlay.game(seed));
const samples = [...VARIANTS.keys()].flatMap((variant) => gamesOf(variant, 2));
const samplesOf = (variant) => samples.filter((sample) => sample.variant === variant);

function shippedNetwork(variant) {
  const network = new Network(VARIANTS[variant]);
  const networks = decodeWeights(shipped);
  for (const { index, weights } of network.slots) weights.set(networks[index]);
  return network;
}

test.each([...VARIANTS.keys()])(
  "in variant %i, the floats agree with the quantized engine",
  (variant) => {
    const engine = new Engine();
    const network = shippedNetwork(variant);
    const own = samplesOf(variant);
    expect(own.length).toBeGreaterThan(20);
    for (const { moves } of own) {
      const chance = winChance(engine.evaluate(positionIn(VARIANTS[variant], moves)));
      const logit = Math.log(chance / (1 - chance));
      expect(Math.abs(logit - network.logit(moves))).toBeLessThan(0.06);
    }
  },
);

test.each(["freestyle", "renju"])(
  "in %s, backpropagation agrees with finite differences",
  (rule) => {
    const variant = VARIANTS.findIndex((other) => other.rule === rule);
    const network = shippedNetwork(variant);
    const loss = () => {
      const losses = { value: 0, values: 0, policy: 0, policies: 0 };
      for (const sample of samplesOf(variant).slice(0, 20)) network.backpropagate(sample, losses);
      return losses.value + POLICY_LOSS_WEIGHT * losses.policy;
    };
    loss();
    const starts = Object.entries(LAYOUT)
      .filter(([name]) => /_(EMBEDDINGS|GATES|WEIGHTS|BIASES)$/.test(name))
      .filter(([name]) => name !== "UNCERTAINTY_WEIGHTS")
      .map(([, start]) => start)
      .sort((a, b) => a - b);
    expect(starts).toHaveLength(18);
    const slots = network.slots.map(({ weights, gradients }) => [weights, gradients.slice()]);
    for (const [weights, gradients] of slots) {
      for (const [index, start] of starts.entries()) {
        const part = gradients.subarray(start, starts[index + 1]).map(Math.abs);
        const at = start + part.indexOf(Math.max(...part));
        const weight = weights[at];
        const [below, above] = [-0.001, 0.001].map((step) => {
          weights[at] = weight + step;
          return loss();
        });
        weights[at] = weight;
        expect((above - below) / 0.002 / gradients[at]).toBeCloseTo(1, 0.6);
      }
    }
  },
);

test("least squares finds a line, and counts each row by its weight", () => {
  const line = new LeastSquares(2);
  for (const x of [1, 2, 5]) line.add(Float32Array.of(x, 1), 3 * x - 2, 1);
  expect([...line.solve(1e-9)]).toEqual([expect.closeTo(3), expect.closeTo(-2)]);
  const mean = new LeastSquares(1);
  mean.add(Float32Array.of(1), 10, 3);
  mean.add(Float32Array.of(1), 2, 1);
  expect([mean.solve(1e-9)[0], mean.solve(4)[0]]).toEqual([expect.closeTo(8), expect.closeTo(4)]);
});

test("the uncertainty learns where each of renju's networks errs, and changes nothing else", () => {
  const variant = VARIANTS.findIndex(({ rule }) => rule === "renju");
  const network = shippedNetwork(variant);
  // Black's score is made to err most when it can make a three, and white's when it cannot.
  const cases = gamesOf(variant, 12).map((sample) => {
    const logit = network.logit(sample.moves);
    const [colour, bucket] = [sample.moves.length % 2, network.kernel.threatBucket()];
    const sharp = bucket % 2 !== colour;
    const value = 1 / (1 + Math.exp(-logit - (sharp ? 0.4 : 0.1)));
    return { ...sample, value, logit, colour, bucket, sharp, units: network.units.slice() };
  });
  const before = decodeWeights(shipped);
  const after = fitUncertainty(before, Array(200).fill(cases).flat());
  const scoring = (weights) => Buffer.from(weights.slice(0, LAYOUT.UNCERTAINTY_WEIGHTS).buffer);
  expect(after.map((weights, index) => weights === before[index])).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
  expect(after.every((weights, index) => scoring(weights).equals(scoring(before[index])))).toBe(
    true,
  );
  const open = cases.filter(({ logit }) => Math.abs(logit) < 2);
  expect(open.length).toBeGreaterThan(100);
  const uncertaintyOf = ({ colour, bucket, units }) => {
    const weights = after[network.slots[colour].index].subarray(LAYOUT.UNCERTAINTY_WEIGHTS);
    return units.reduce(
      (sum, unit, at) => sum + unit * weights[at],
      1 + weights[units.length + bucket],
    );
  };
  for (const colour of [0, 1]) {
    const [calm, sharp] = [false, true].map((kind) =>
      open.filter((one) => one.colour === colour && one.sharp === kind).map(uncertaintyOf),
    );
    const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
    // The errors differ fourfold, and the ridge draws the two estimates a little together.
    expect(mean(sharp) / mean(calm)).toBeGreaterThan(3);
    expect(mean(sharp) / mean(calm)).toBeLessThan(4.5);
  }
});

test("one game hardly changes an uncertainty that many games have taught", () => {
  const before = decodeWeights(shipped);
  const [old, fitted] = [before, fitUncertainty(before, gamesOf(0, 1))].map(([freestyle]) =>
    freestyle.subarray(LAYOUT.UNCERTAINTY_WEIGHTS),
  );
  const change = Math.hypot(...fitted.map((weight, at) => weight - old[at]));
  expect(change).toBeGreaterThan(0);
  expect(change).toBeLessThan(0.1 * Math.hypot(...old));
});

test("TD(λ) carries a later result back to earlier values, for alternate sides", () => {
  const game = [0, 0, 29_995].map((score) => ({ score, winIn: score ? 5 : null }));
  const [first, second, last] = lambdaReturns(game);
  expect(last === 1 && second < 0.25 && first > 0.6 && first < 1 - second).toBe(true);
});

test("samples come back from their file, and a damaged one is refused", () => {
  const file = sampleFile([encodeSamples(samples)]);
  const plain = ({ variant, moves, best, value }) => [
    variant,
    [...moves],
    best,
    value === undefined,
  ];
  const read = new Samples().add(file, "f");
  expect(Array.from(read, (_, index) => plain(read.at(index)))).toEqual(samples.map(plain));
  expect(() => new Samples().add(file.subarray(0, -2), "f")).toThrow("cut short");
  for (const value of [-1, 1.05]) {
    const damaged = sampleFile([encodeSamples([{ ...samples[0], value }])]);
    expect(() => new Samples().add(damaged, "f")).toThrow("damaged");
  }
  expect(() => new Samples().add(shipped, "f")).toThrow("not a file of samples");
});

test("no position that faces a four gets a value, also where caro allows several blocks", () => {
  const caro = VARIANTS.findIndex(({ rule }) => rule === "caro");
  const facingFour = gamesOf(caro, 12).filter(({ moves }) => {
    const game = new Game(VARIANTS[caro]);
    for (const move of moves) game.play(move);
    const wins = (point) => !game.board.at(point) && game.wouldWin(point, opponentOf(game.toMove));
    return [...game.board.cells.keys()].some(wins);
  });
  const engine = new Engine();
  const blocks = ({ moves }) =>
    engine.rankMoves(positionIn(VARIANTS[caro], moves)).filter(({ candidate }) => candidate);
  expect(facingFour.some((sample) => blocks(sample).length > 1)).toBe(true);
  expect(facingFour.filter(({ value }) => value !== undefined)).toEqual([]);
});

test("a seed decides the shuffle", () => {
  const shuffled = (seed) => shuffle([...Array(20).keys()], new Random(seed));
  expect(shuffled(1)).toEqual(shuffled(1));
  expect(shuffled(1)).not.toEqual(shuffled(2));
});
