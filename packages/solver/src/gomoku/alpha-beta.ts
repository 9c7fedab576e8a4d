/** A game for two, seen from the side to move in its current position. */
export interface GameTree<Move> {
  /** Worth trying here, the most promising first. None once the game is over. */
  moves(): readonly Move[];
  play(move: Move): void;
  undo(): void;
  /** How good the position is for the side to move; the opponent sees its negative. */
  value(): number;
}

export interface Choice<Move> {
  readonly value: number;
  /** The first move that reaches the value. Absent at a leaf. */
  readonly move?: Move;
}

/**
 * Minimax to a fixed depth. The side to move is sure of `alpha` by some other line, and the opponent
 * can hold it to `beta`. Once a move reaches `beta`, the opponent will avoid this position, so the
 * remaining moves cannot matter and are cut off.
 */
export function alphaBeta<Move>(
  tree: GameTree<Move>,
  depth: number,
  alpha: number = -Infinity,
  beta: number = Infinity,
): Choice<Move> {
  const moves = depth > 0 ? tree.moves() : [];
  if (moves.length === 0) return { value: tree.value() };

  let best: Choice<Move> = { value: -Infinity };
  for (const move of moves) {
    tree.play(move);
    const value = -alphaBeta(tree, depth - 1, -beta, -Math.max(alpha, best.value)).value;
    tree.undo();
    if (value > best.value) best = { value, move };
    if (value >= beta) break;
  }
  return best;
}
