// A fully connected layer in 16-bit integers.

/** The outputs that are computed at a time, which is as many as stay in registers. */
const BLOCK = 16;

/**
 * Reorders weights from a row for each input to the order in which `applyLayer` reads them: block
 * by block, with the weights of two neighbouring inputs side by side, as a dot product takes them.
 */
export function loadLayer(from: usize, to: usize, inputs: i32, outputs: i32): void {
  for (let input = 0; input < inputs; input++) {
    for (let output = 0; output < outputs; output++) {
      const group = (output / BLOCK) * inputs + (input & ~1);
      const slot = group * BLOCK + 2 * (output % BLOCK) + (input & 1);
      store<i16>(to + 2 * slot, load<i16>(from + 2 * (input * outputs + output)));
    }
  }
}

/** Writes each output's weighted sum, shifted right by `shift`, plus its bias. @inline */
export function applyLayer(
  from: usize,
  to: usize,
  inputs: i32,
  outputs: i32,
  layer: usize,
  biases: usize,
  shift: i32,
): void {
  let weights = layer;
  for (let block = 0; block < 2 * outputs; block += 2 * BLOCK) {
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let at = from; at < from + 2 * inputs; at += 8, weights += 8 * BLOCK) {
      const first = v128.load32_splat(at);
      const second = v128.load32_splat(at, 4);
      a = i32x4.add(a, fourOutputs(first, second, weights));
      b = i32x4.add(b, fourOutputs(first, second, weights + 16));
      c = i32x4.add(c, fourOutputs(first, second, weights + 32));
      d = i32x4.add(d, fourOutputs(first, second, weights + 48));
    }
    v128.store(to + block, i16x8.add_sat_s(narrowed(a, b, shift), v128.load(biases + block)));
    const high = i16x8.add_sat_s(narrowed(c, d, shift), v128.load(biases + block, 16));
    v128.store(to + block, high, 16);
  }
}

/** What two pairs of inputs add to four outputs. @inline */
function fourOutputs(a: v128, b: v128, weights: usize): v128 {
  const first = i32x4.dot_i16x8_s(a, v128.load(weights));
  const second = i32x4.dot_i16x8_s(b, v128.load(weights, 4 * BLOCK));
  return i32x4.add(first, second);
}

/** @inline */
function narrowed(low: v128, high: v128, shift: i32): v128 {
  return i16x8.narrow_i32x4_s(i32x4.shr_s(low, shift), i32x4.shr_s(high, shift));
}
