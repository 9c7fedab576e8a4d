import { counted } from "../wording.js";
import type { Terms } from "./contestant.js";
import type { Sprt } from "./rating.js";
import type { ForfeitNote, Standing } from "./standing.js";

export interface Summary {
  readonly names: readonly [string, string];
  readonly terms: Terms;
  readonly seed: number;
  readonly standing: Standing;
}

/** A move is worth a remark if it takes this much longer than it should. */
const LATE = { times: 1.2, besidesMs: 200 };

export function summaryAsJson({ names, terms, seed, standing }: Summary): string {
  const { wins, draws, losses, games, rating, forfeits, test } = standing;
  const tenths = (elo: number | undefined): number | null =>
    elo === undefined ? null : Number(elo.toFixed(1));
  const result = {
    ...{ wins, draws, losses, elo: tenths(rating?.elo), margin: tenths(rating?.margin) },
    ...{ low: tenths(rating?.low), high: tenths(rating?.high), games, players: names },
    ...{ size: terms.size, rule: terms.rule, seed, forfeits, sprt: test ?? null },
    repeats: standing.repeats,
    longestMs: standing.longestMs.map(Math.round),
  };
  return `${JSON.stringify(result)}\n`;
}

export function summaryAsText({ names, terms, seed, standing }: Summary): string {
  const { wins, draws, losses, games, share, rating, forfeits, test } = standing;
  const { rule, size, timeMs } = terms;
  const lines = [
    `${names[0]} against ${names[1]}`,
    `${rule}, ${size}x${size}, ${timeMs} ms a move, seed ${seed}`,
  ];
  if (!rating) return `${lines.join("\n")}\nNo game was finished.\n`;

  const interval =
    wins === games
      ? `${signed(rating.low)} or more (95%)`
      : losses === games
        ? `${signed(rating.high)} or less (95%)`
        : `${signed(rating.elo)} (95%: ${signed(rating.low)} to ${signed(rating.high)})`;
  lines.push(
    `${counted(games, "game")}: ${wins} won, ${draws} drawn, ${losses} lost (${(100 * share).toFixed(1)}%)`,
    `Elo ${interval}`,
  );
  if (test) lines.push(describeTest(test));
  for (const [side, ms] of standing.longestMs.entries()) {
    if (ms > LATE.times * timeMs + LATE.besidesMs)
      lines.push(`${names[side]} took up to ${Math.round(ms)} ms for a move.`);
  }
  if (standing.repeats > 0) {
    lines.push(
      `${counted(standing.repeats, "game")} repeated an earlier one, so the interval is too narrow; use more openings.`,
    );
  }
  return `${[...lines, ...describeForfeits(forfeits)].join("\n")}\n`;
}

/** For the progress bar. */
export function describeStanding({ wins, draws, losses, rating, test }: Standing): string {
  const elo = rating ? `, Elo ${signed(rating.elo)} ±${Math.round(rating.margin)}` : "";
  return `+${wins} =${draws} -${losses}${elo}${test ? `, LLR ${test.llr.toFixed(2)}` : ""}`;
}

function describeTest({ elo0, elo1, llr, bound, accepted }: Sprt): string {
  const [taken, other] = (accepted === "elo1" ? [elo1, elo0] : [elo0, elo1]).map(signed);
  const verdict = accepted
    ? `${taken} Elo, rather than ${other}`
    : `no decision between ${taken} and ${other} Elo`;
  return `SPRT: ${verdict} (LLR ${llr.toFixed(2)}, bounds ±${bound.toFixed(2)})`;
}

/** Games that were forfeited alike share a line. */
function describeForfeits(forfeits: readonly ForfeitNote[]): string[] {
  const gamesByFault = new Map<string, number[]>();
  for (const { game, player, reason } of forfeits.toSorted((a, b) => a.game - b.game)) {
    const fault = `${player} ${reason}`;
    gamesByFault.set(fault, [...(gamesByFault.get(fault) ?? []), game]);
  }
  return [...gamesByFault].map(([fault, [first, ...more]]) => {
    return `Forfeit in game ${first}${more.length > 0 ? ` and ${more.length} more` : ""}: ${fault}`;
  });
}

function signed(elo: number): string {
  return `${Math.round(elo) > 0 ? "+" : ""}${Math.round(elo) || 0}`;
}
