import { appendFileSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "@queenstone/core";
import { Game } from "@queenstone/core/gomoku";
import { expect, test } from "vitest";
import { refusal } from "../../../tests/helpers/refusal.js";
import { scratchFolder } from "../../../tests/helpers/scratch.js";
import { playTournament } from "../src/index.js";

const FIXTURE = new URL("fixtures/tournament-v1.jsonl", import.meta.url);
const SETTINGS = { games: 4, size: 7, openings: ["d4", "a1b2"], seed: 3 };
const PLAYERS = ["a", "b", "c"].map((name) => ({
  name,
  create({ seed }) {
    const random = new Random(seed);
    const pick = (list) => list[random.below(list.length)];
    return {
      chooseMove: (game) => pick(game.legalMoves()),
      chooseAction: ({ turn }) => pick(turn.actions),
    };
  },
}));

const play = (options, players = PLAYERS) => playTournament(players, { ...SETTINGS, ...options });
const untimed = (result) => ({
  ...result,
  standings: result.standings.map(({ longestMs, ...standing }) => standing),
});
const newPath = () => join(scratchFolder(), "state.jsonl");

test("all meet all in each opening with both colours", async () => {
  const { records } = await play({ concurrency: 3 });
  const games = records.map(({ names, moves }) => `${names.black}${names.white} ${moves[0]}`);
  const pairs = ["ab", "ac", "ba", "bc", "ca", "cb"];
  expect(games.sort()).toEqual(pairs.flatMap((pair) => [`${pair} 24`, `${pair} 42`]));
});

test("the cross table is borne out by the games, also when players swap colours", async () => {
  const { records, standings } = await play({
    games: 8,
    openings: undefined,
    openingRule: "swap2",
  });
  expect(records.some(({ actions }) => actions.some(({ type }) => type === "swap"))).toBe(true);
  const wins = (one, other) =>
    records.filter((record) => {
      const { names } = record;
      return names[Game.replay(record).status] === one && Object.values(names).includes(other);
    }).length;
  for (const { name, against } of standings) {
    for (const [place, { name: other }] of standings.entries()) {
      if (other === name) continue;
      const [won, lost] = [wins(name, other), wins(other, name)];
      expect(against[place]).toEqual({ wins: won, draws: 8 - won - lost, losses: lost });
    }
  }
});

test("in a gauntlet only the first player meets the others, and a forfeit is one loss", async () => {
  const stubborn = { name: "a", chooseMove: () => -5 };
  const { standings, forfeits } = await play({ gauntlet: true }, [stubborn, ...PLAYERS]);
  expect(standings.map(({ name, wins, losses }) => [name, wins, losses])).toEqual([
    ["a (A)", 0, 12],
    ["a (B)", 4, 0],
    ["b", 4, 0],
    ["c", 4, 0],
  ]);
  expect(forfeits.map(({ player }) => player)).toEqual(Array(12).fill("a (A)"));
});

test("wherever the state file is cut off, the tournament ends as an unbroken one does", async () => {
  const state = newPath();
  const whole = untimed(await play({ state, concurrency: 4 }));
  const saved = readFileSync(state);
  for (let bytes = saved.indexOf("\n") + 1; bytes < saved.length; bytes += 701) {
    writeFileSync(state, saved.subarray(0, bytes));
    let games = 0;
    const onResume = (records) => (games += records.length);
    const resumed = await play({ state, seed: undefined, onResume, onProgress: () => games++ });
    expect([untimed(resumed), games]).toEqual([whole, 12]);
    expect(untimed(await play({ state }))).toEqual(whole);
  }
  expect(readdirSync(join(state, ".."))).toEqual(["state.jsonl"]);
});

test("a state file of version 1 goes on", async () => {
  const state = newPath();
  copyFileSync(FIXTURE, state);
  const played = [];
  const resumed = await play({ state, onProgress: ({ game }) => played.push(game) });
  expect(played).toEqual([4, 6, 7, 8, 9, 10, 11, 12]);
  // The file's games are from before openings were marked, and stay as they were saved.
  const fresh = untimed(await play());
  const records = fresh.records.map((record, index) =>
    played.includes(index + 1) ? record : { ...record, comments: undefined },
  );
  expect(untimed(resumed)).toEqual({ ...fresh, records });
});

test.each([
  ["games", { games: 6 }],
  ["seed", { seed: 4 }],
  ["schedule", { gauntlet: true }],
  ["rule", { rule: "renju" }],
  ["openings", { openings: ["d4", "a1b3"] }],
  ["time controls", { clock: { baseMs: 1000 } }],
  ["players", {}, PLAYERS.toReversed()],
  ["players", {}, PLAYERS.map((player) => ({ ...player, id: "another" }))],
])("a state file is refused and kept if it differs in its %s", async (name, options, players) => {
  const state = newPath();
  copyFileSync(FIXTURE, state);
  await expect(play({ state, ...options }, players)).rejects.toThrow(`differs in its ${name}`);
  expect(readFileSync(state)).toEqual(readFileSync(FIXTURE));
});

test.each([
  ["not a tournament's", () => "my notes"],
  ["a newer version", (text) => text.replace('"version":1', '"version":2')],
  ["line 3 of", (text) => text.replace('"game":2', '"game":1')],
  ["line 2 of", (text) => text.replace('"game":1', '"game":13')],
  ["line 2 of", (text) => text.replace(/"moves":\[\d+/, '"moves":[99')],
])("a damaged state file is refused and kept: %s", async (cause, damage) => {
  const state = newPath();
  const text = damage(readFileSync(FIXTURE, "utf8"));
  writeFileSync(state, text);
  await expect(play({ state })).rejects.toThrow(cause);
  expect(readFileSync(state, "utf8")).toBe(text);
});

test("a second tournament cannot use the state file of a running one", async () => {
  const state = newPath();
  let second: unknown;
  async function onProgress() {
    second ??= await play({ state }).catch((error) => error);
  }
  expect((await play({ state, onProgress })).games).toBe(12);
  expect(second).toEqual(refusal("CHECKPOINT_IN_USE"));
}, 30_000);

test("a tournament stops if something else writes to its state file", async () => {
  const state = newPath();
  const tournament = play({ state, onProgress: () => appendFileSync(state, "\n") });
  await expect(tournament).rejects.toEqual(refusal("CHECKPOINT_IN_USE"));
});
