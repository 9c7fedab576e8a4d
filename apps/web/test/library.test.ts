import { formatMoves, readTrees, writeTrees } from "@queenstone/core/gomoku";
import { newStudy, restoreStudy, studyOfTree } from "@queenstone/play/study";
import { afterEach, expect, test, vi } from "vitest";
import { readGameFile } from "../src/files/reader.js";
import { migrate } from "../src/library/migration.js";
import { storedGameOf, treeToExport } from "../src/library/stored-game.js";
import entryOfVersion1 from "./fixtures/library-v1.json";
import version1 from "./fixtures/page-v1.json";
import { HUMAN, newBrowser, SETTINGS } from "./tabs.js";

afterEach(() => vi.unstubAllGlobals());

const movesOf = ({ summary }) => new URLSearchParams(summary.link).get("moves");
const gamesIn = async (library) => (await library.entries()).map(movesOf).sort();
const read = (content, sizes = [undefined, 15]) =>
  readGameFile({ content, sizes, assumedRule: "freestyle" }, () => {});

/** Two tabs that both have the same stored game open. */
async function twoTabs() {
  const browser = newBrowser();
  const [a, b] = [browser.newTab(), browser.newTab()];
  a.controller.play(112);
  await a.save();
  await b.open(a.autosave.slot.id);
  return { browser, a, b, id: a.autosave.slot.id };
}

test("a record of version 1 opens whole, and is written as it was", async () => {
  const browser = newBrowser();
  await (await browser.connect()).put("games", entryOfVersion1);
  const { controller, open } = browser.newTab();
  await open("first");
  const { study, game } = controller.state;
  expect([study.cursor.comment, game.phase.swapped, game.canRedo]).toEqual(["good", true, true]);
  expect(storedGameOf(study)).toEqual({
    study: entryOfVersion1.study,
    summary: entryOfVersion1.summary,
  });
});

test("two tabs that go on from one game each keep theirs, once", async () => {
  const { a, b } = await twoTabs();
  for (const [tab, point] of [
    [a, 0],
    [b, 1],
    [b, 2],
    [a, 3],
  ]) {
    tab.controller.play(point);
    await tab.save();
  }
  expect(await gamesIn(a.library)).toEqual(["h8a15d15", "h8b15c15"]);
  expect([a, b].map(({ events }) => events.filter((type) => type === "copy").length)).toEqual([
    0, 1,
  ]);
});

test("playing on brings back a game that another tab has deleted", async () => {
  const { a, b, id } = await twoTabs();
  await b.library.setDeleted(id, true);
  a.controller.play(0);
  await a.save();
  await b.library.purge([id]);
  expect(await b.library.entries()).toMatchObject([{ id, deleted: false }]);
  await b.library.setDeleted(id, true);
  await b.library.purge([id]);
  expect(await a.library.entries()).toEqual([]);
});

test("undo and redo on a finished game leave one record, and another move makes a second", async () => {
  const { controller, library, save } = newBrowser().newTab();
  for (const point of [0, 15, 1, 16, 2, 17, 3, 18, 4]) controller.play(point);
  for (const action of ["undo", "redo", "undo", "undo", "redo", "redo"]) {
    controller[action]();
    await save();
  }
  expect(await gamesIn(library)).toHaveLength(1);
  controller.undo();
  controller.play(100);
  expect(await gamesIn(library)).toHaveLength(2);
});

test("the same game by other players does not take a finished one's place", async () => {
  const { controller, library, save } = newBrowser().newTab();
  controller.resign();
  controller.playFromHere({ black: HUMAN, white: { name: "random" } });
  controller.resign();
  await save();
  const opponents = (await library.entries()).map(({ study }) => study.play.players.white.name);
  expect(opponents.toSorted()).toEqual(["human", "random"]);
});

test("games that the browser refuses stay listed, and are stored once it allows that", async () => {
  const browser = newBrowser();
  const { controller, library, save } = browser.newTab();
  browser.refuses = true;
  controller.play(112);
  controller.open(newStudy(SETTINGS));
  controller.play(0);
  await save();
  expect([library.fault.message, await gamesIn(library)]).toEqual(["refused", ["a15", "h8"]]);
  browser.refuses = false;
  await save();
  expect([library.fault, await gamesIn(browser.newTab().library)]).toEqual([
    undefined,
    ["a15", "h8"],
  ]);
});

test("an export brings everything into another browser, and adds nothing to its own", async () => {
  const browser = newBrowser();
  await (await browser.connect()).put("games", entryOfVersion1);
  const [own, other] = [browser.newTab().library, newBrowser().newTab().library];
  const exported = async (library) =>
    writeTrees((await library.entries()).map(treeToExport), "sgf").content;
  const { games } = await read(await exported(own));
  expect([(await own.add(games)).added, (await other.add(games)).added]).toEqual([0, 1]);
  expect(await exported(other)).toBe(await exported(own));
  expect((await other.entries())[0]).toMatchObject({
    summary: entryOfVersion1.summary,
  });
});

test("an unknown rule keeps its name, and moves get no names", async () => {
  const [tree] = readTrees("(;RU[Mine];B[hh])");
  expect(treeToExport(storedGameOf(studyOfTree(tree, "renju"))).details.ruleName).toBe("Mine");
  const { content } = writeTrees(treeToExport((await read("h8 i9 j10")).games[0]), "sgf");
  expect(content).not.toMatch(/P[BW]\[/);
});

test.each([
  ["h8 i9 r18 i9", [20, undefined], "i9 already holds"],
  ["h8 i9 r18 i9", [undefined, 20], "i9 already holds"],
  ["(;SZ[19];B[aa];W[aa])", [15, undefined], "a19 already holds"],
  ["h8 r18", [15, undefined], "off the 15x15 board"],
])("%s on %j is refused with its real fault", async (content, sizes, fault) => {
  expect((await read(content, sizes)).faults[0].message).toContain(fault);
});

test("version 1 migrates whole, once, and keeps its storage until the library has it", async () => {
  const broken = { address: "moves=z9" };
  const games = [...version1.shelf.games, { address: "v=1&moves=h8i9", times: [0, 120] }, broken];
  const items = new Map(
    [
      ["page", version1.page],
      ["shelf", { games }],
    ].map(([key, value]) => [`queenstone.${key}`, JSON.stringify(value)]),
  );
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  });
  const browser = newBrowser();
  browser.refuses = true;
  await migrate(browser.newTab().library);
  expect(items.size).toBe(2);

  browser.refuses = false;
  const [{ library }, other] = [browser.newTab(), browser.newTab()];
  const [last] = await Promise.all([migrate(library), migrate(other.library)]);
  const entries = await library.entries();
  expect([...items.values()].map((value) => JSON.parse(value).games)).toEqual([[broken]]);
  expect([entries.length, entries[0].id]).toEqual([3, last.id]);
  const [page, commented, timed] = entries.map(({ study }) => restoreStudy(study));
  expect(page.tree.toRecord()).toMatchObject({
    ...{
      size: 9,
      rule: "renju",
      first: "white",
      setup: { black: [72], white: [73] },
      moves: [40, 31, 41],
    },
    ...{
      names: { black: "李 & co", white: "W" },
      result: { status: "black", reason: "resignation" },
    },
    comments: ["", "good", "", ""],
  });
  expect(page.play).toEqual({
    players: { black: { name: "minimax", level: 3 }, white: { name: "human" } },
    undone: [32],
  });
  expect(formatMoves(page.tree.toRecord(page.cursor).moves, 9)).toBe("e5d4");
  expect([commented.tree.toRecord().comments[1], timed.tree.toRecord().times]).toEqual([
    "good",
    [0, 120],
  ]);
});
