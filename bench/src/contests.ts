import type { Rule } from "@queenstone/core/gomoku";
import { IMPLEMENTATIONS, type Implementation } from "@queenstone/jobs";
import { coldEntrant } from "./cold-entrant.js";
import type { Contest, Entrant } from "./entrant.js";
import { hostedEntrant } from "./hosted-entrant.js";
import { type Peer, peerEntrant } from "./peer.js";
import type { Suite } from "./results.js";
import { PLAYERS, type PlayerName, SCORERS } from "./workloads/workload.js";

/** What the user chose to measure. */
export interface Selection {
  readonly suites: readonly Suite[];
  /** Absent for all that finish in seconds. */
  readonly impls: readonly string[] | undefined;
  readonly sizes: readonly number[];
  readonly threads: number;
  readonly peers: readonly Peer[];
}

/** Past these sizes one call takes too long to repeat, unless the implementation is named. */
const PATIENCE: Readonly<Record<Implementation | "list", number>> = {
  backtrack: 14,
  bitboard: 15,
  symmetric: 17,
  "wasm-scalar": 17,
  wasm: 20,
  list: 14,
};
/** Only `wasm` counts larger boards. */
const LARGEST_FOR_ALL = 18;
const THREADS_FROM_N = 16;
const SCORED_SIZES = [15, 20];
const GAME_SIZE = 15;
const ENGINE_RULES = ["freestyle", "renju"] as const;
const ENGINE_NODES = 50_000;
const COLD_N = 8;
const COLD_SIZE = 15;

export function chooseContests({ suites, impls, sizes, threads, peers }: Selection): Contest[] {
  const chosen = (impl: string, byDefault = true): boolean => impls?.includes(impl) ?? byDefault;
  const scorers = SCORERS.filter((impl) => chosen(impl));

  function counting(n: number): Contest {
    const entrants: Entrant[] = IMPLEMENTATIONS.filter(
      (impl) => chosen(impl, n <= PATIENCE[impl]) && (impl === "wasm" || n <= LARGEST_FOR_ALL),
    ).map((impl) => hostedEntrant(impl, { kind: "count", impl, n }));
    if (n >= THREADS_FROM_N && threads > 1 && chosen("wasm")) {
      entrants.push(
        hostedEntrant(`wasm, ${threads} threads`, { kind: "count", impl: "wasm", n, threads }),
      );
    }
    entrants.push(...peers.map((peer) => peerEntrant(peer, n)));
    return { suite: "count", name: `n=${n}`, entrants };
  }

  // The iterator is the bitboard search, made to pause.
  function listing(n: number): Contest {
    const entrants = [
      hostedEntrant("bitboard", { kind: "list", n, unique: false }),
      hostedEntrant("bitboard, unique", { kind: "list", n, unique: true }),
    ];
    return {
      suite: "list",
      name: `n=${n}`,
      entrants: chosen("bitboard", n <= PATIENCE.list) && n <= LARGEST_FOR_ALL ? entrants : [],
    };
  }

  function scoring(size: number): Contest {
    const entrants = scorers.map((impl) => hostedEntrant(impl, { kind: "score", impl, size }));
    return { suite: "score", name: `${size}x${size}`, entrants };
  }

  function playing(player: PlayerName): Contest {
    const entrants = scorers.map((impl) =>
      hostedEntrant(impl, { kind: "game", impl, size: GAME_SIZE, player }),
    );
    return { suite: "game", name: player, entrants };
  }

  function searching(rule: Rule): Contest {
    const entrant = hostedEntrant("wasm", { kind: "engine", rule, nodes: ENGINE_NODES });
    return { suite: "engine", name: rule, entrants: chosen("wasm") ? [entrant] : [] };
  }

  const coldStarts: Contest[] = [
    {
      suite: "cold",
      name: `count n=${COLD_N}`,
      entrants: IMPLEMENTATIONS.filter((impl) => chosen(impl)).map((impl) =>
        coldEntrant(impl, { kind: "count", impl, n: COLD_N }),
      ),
    },
    {
      suite: "cold",
      name: `score ${COLD_SIZE}x${COLD_SIZE}`,
      entrants: scorers.map((impl) => coldEntrant(impl, { kind: "score", impl, size: COLD_SIZE })),
    },
  ];

  return [
    ...sizes.map(counting),
    ...sizes.map(listing),
    ...SCORED_SIZES.map(scoring),
    ...PLAYERS.map(playing),
    ...ENGINE_RULES.map(searching),
    ...coldStarts,
  ].filter(({ suite, entrants }) => suites.includes(suite) && entrants.length > 0);
}
