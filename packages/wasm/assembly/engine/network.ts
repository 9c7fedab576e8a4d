// The layout of a network's weights, and the operations that its parts have in common.
//
// The accumulator (accumulator.ts) and the threat graphs (message-passing.ts) feed one hidden layer,
// from which come the position's score (evaluation.ts), that score's uncertainty (uncertainty.ts) and
// the moves' logits (policy.ts).
//
// An *embedding* table has a row of `FEATURES` numbers for each pair of shapes. A point's features
// are the ReLU of the sum of its four pairs' rows.
//
// A network sees the board as one colour does. Renju has one for each colour, and under the other
// rules both colours use the same one. The offsets here count weights, not bytes, since the search
// reads them as quantized 16-bit integers and the trainer as floats.

import { DISTANCES } from "./offsets";
import { PAIRS, pairOf, ROW_SHIFT } from "./pairs";
import { hasThreat, toMove } from "./position";
import { BLACK, hasFouls } from "./rules";
import { SHAPE_BITS } from "./shapes";
import { ANY_FOUR, ANY_THREE, FORK, WINNING_FOUR } from "./threats";

export const QUANTIZATION_SHIFT = 8;
/** The integer that stands for 1 in weights and logits. @shared */
export const QUANTIZATION_SCALE: i32 = 1 << QUANTIZATION_SHIFT;
/** The features of a point, for one colour. @shared */
export const FEATURES = 16;
/** The accumulator, the threat graph's sums and its maxima: each the mover's, and then the enemy's. */
export const INPUTS = 6 * FEATURES;
/** The inputs are scaled down by this many bits on their way into the hidden layer. */
export const INPUT_SHIFT = 2;
/** The units of the hidden layer. @shared */
export const HIDDEN = 64;
/** The units of a second hidden layer, which the policy does not read. @shared */
export const SECOND_HIDDEN = 16;
/** A move's own features, and its point's state in the mover's threat graph and in the enemy's. @shared */
export const POLICY_INPUTS = 3 * FEATURES;
/** @shared */
const BUCKETS = 16;

/**
 * Eight tables, each with a row of `FEATURES` for each two shapes; see `rowOf`. Those are the own
 * shape and the enemy's for embeddings, and the joint shape and the own one for gates.
 */
const TABLE = PAIRS * FEATURES;
export const VALUE_EMBEDDINGS = 0;
export const POLICY_EMBEDDINGS = TABLE;
export const MESSAGE_EMBEDDINGS = 2 * TABLE;
export const STATE_EMBEDDINGS = 3 * TABLE;
export const SUPPORT_EMBEDDINGS = 4 * TABLE;
export const SENDING_GATES = 5 * TABLE;
export const RECEIVING_GATES = 6 * TABLE;
export const SUPPORT_GATES = 7 * TABLE;
/** `HIDDEN` for each input. @shared */
export const HIDDEN_WEIGHTS = 8 * TABLE;
/** `HIDDEN` for each bucket. @shared */
export const HIDDEN_BIASES = HIDDEN_WEIGHTS + INPUTS * HIDDEN;
/** @shared */
export const OUTPUT_WEIGHTS = HIDDEN_BIASES + BUCKETS * HIDDEN;
/** @shared */
export const OUTPUT_BIASES = OUTPUT_WEIGHTS + HIDDEN;
/** `POLICY_INPUTS` for each hidden unit. */
export const POLICY_WEIGHTS = OUTPUT_BIASES + BUCKETS;
/** `POLICY_INPUTS` for each bucket. @shared */
export const POLICY_BIASES = POLICY_WEIGHTS + HIDDEN * POLICY_INPUTS;
/** `DISTANCES` from the enemy's last move, and as many from one's own. @shared */
export const DISTANCE_BIASES = POLICY_BIASES + BUCKETS * POLICY_INPUTS;
/** `SECOND_HIDDEN` for each unit of the first hidden layer. */
export const SECOND_WEIGHTS = DISTANCE_BIASES + 2 * DISTANCES;
/** `SECOND_HIDDEN` for each bucket. */
export const SECOND_BIASES = SECOND_WEIGHTS + HIDDEN * SECOND_HIDDEN;
export const SECOND_OUTPUT_WEIGHTS = SECOND_BIASES + BUCKETS * SECOND_HIDDEN;
/** One for each unit of both hidden layers, and then a bias for each bucket. @shared */
export const UNCERTAINTY_WEIGHTS = SECOND_OUTPUT_WEIGHTS + SECOND_HIDDEN;
export const UNCERTAINTY_BIASES = UNCERTAINTY_WEIGHTS + HIDDEN + SECOND_HIDDEN;
/** The weights of one network. @shared */
export const WEIGHT_COUNT = UNCERTAINTY_BIASES + BUCKETS;

/** The host writes the rule's one or two networks here. */
export const WEIGHTS: usize = memory.data(2 * 2 * WEIGHT_COUNT, 64);

/** Which of the rule's networks is a colour's. @inline */
export function networkOf(colour: i32): i32 {
  return colour & i32(hasFouls(BLACK));
}

/** @inline */
export function weightAt(colour: i32, offset: i32): usize {
  return WEIGHTS + ((networkOf(colour) * WEIGHT_COUNT + offset) << 1);
}

/** @inline */
export function rowOf(first: i32, second: i32): i32 {
  return ((first << SHAPE_BITS) | second) * FEATURES;
}

/**
 * Chooses among the `BUCKETS` sets of biases: by the enemy's strongest threat (four levels), and by
 * whether the mover can make a four, and a three. @inline
 */
export function threatBucket(): i32 {
  const enemy = toMove ^ 1;
  const pressure =
    i32(hasThreat(enemy, ANY_THREE | ANY_FOUR)) +
    i32(hasThreat(enemy, FORK | WINNING_FOUR)) +
    i32(hasThreat(enemy, WINNING_FOUR));
  return (
    (pressure << 2) | (i32(hasThreat(toMove, ANY_FOUR)) << 1) | i32(hasThreat(toMove, ANY_THREE))
  );
}

export const ROW_BYTES = 2 * FEATURES;
/** The search's tables hold two rows at each pair's own offset, which is one cache line. */
export const EMBEDDINGS_BYTES = PAIRS << ROW_SHIFT;

/** Copies a colour's rows of a table to `to`, each at its pair's offset. */
export function loadEmbeddings(table: i32, colour: i32, to: usize): void {
  for (let own = 0; own < 1 << SHAPE_BITS; own++) {
    for (let enemy = 0; enemy < 1 << SHAPE_BITS; enemy++) {
      const pair = colour === BLACK ? pairOf(own, enemy) : pairOf(enemy, own);
      copyRow(weightAt(colour, table + rowOf(own, enemy)), to + pair);
    }
  }
}

/** @inline */
function copyRow(from: usize, to: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
}

/** The sum of four rows, in the eight lanes at the byte offset `lanes`. @inline */
export function sumOfRows(lanes: usize, a: usize, b: usize, c: usize, d: usize): v128 {
  const first = i16x8.add(v128.load(lanes + a), v128.load(lanes + b));
  return i16x8.add(first, i16x8.add(v128.load(lanes + c), v128.load(lanes + d)));
}

/** @inline */
export function relu(features: v128): v128 {
  return i16x8.max_s(features, i16x8.splat(0));
}

/** The dot product of sixteen features, in two halves, and a row of weights. @inline */
export function dotWithRow(low: v128, high: v128, row: usize): i32 {
  const lanes = i32x4.add(
    i32x4.dot_i16x8_s(low, v128.load(row)),
    i32x4.dot_i16x8_s(high, v128.load(row, 16)),
  );
  const halves = i32x4.add(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(i32x4.add(halves, i32x4.shuffle(halves, halves, 1, 0, 3, 2)), 0);
}
