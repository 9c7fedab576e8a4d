import { beforeEach, expect, test, vi } from "vitest";
import { formatQueens, parseQueens, readQueensLink } from "../src/queens/link.js";
import page1 from "./fixtures/page-v1.json";
import queens1 from "./fixtures/queens-v1.json";

let storage;
beforeEach(() => {
  storage = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, value) => storage.set(key, value),
  });
});

const put = (key, value) => storage.set(`queenstone.${key}`, JSON.stringify(value));
const linkOf = (address) => readQueensLink(new URLSearchParams(address));

/** A fresh copy of the module is a new tab, or a reloaded one. */
async function openTab() {
  vi.resetModules();
  const tab = await import("../src/queens/puzzle.js");
  const board = () => `${tab.puzzle.value.n} ${formatQueens(tab.puzzle.value.queens)}`.trim();
  const after = (direction) => () => {
    tab.stepThroughBoards(direction);
    return board();
  };
  return {
    ...tab,
    board,
    undo: after("undo"),
    redo: after("redo"),
    place: (text) => tab.placeQueens(parseQueens(text, tab.puzzle.value.n)),
    open: (address) => tab.openQueensLink(linkOf(address)),
  };
}

const VERSION_1 = {
  ...{ n: 6, activity: "browse", unique: true, solution: 2 },
  queens: parseQueens("b1d2", 6),
};

test("an address of version 1 is read whole, and a wrong value is refused with its cause", () => {
  expect(linkOf(page1.page.address)).toEqual(VERSION_1);
  expect(() => linkOf("n=21")).toThrow("n cannot be");
  expect(() => linkOf("n=4&queens=e1")).toThrow("off the 4x4 board");
});

test.each([
  ["queens", queens1],
  ["page", page1.page],
])("what version 1 stored under %s opens whole", async (key, saved) => {
  put(key, saved);
  expect((await openTab()).puzzle.value).toEqual(VERSION_1);
  storage.delete("queenstone.page");
  expect((await openTab()).puzzle.value).toEqual(VERSION_1);
});

test("the fixture is what this release stores", async () => {
  put("queens", { version: 1, boards: { 8: ["a1"] }, shown: "n=6" });
  const tab = await openTab();
  for (const queens of ["b1", "b1d2"]) tab.place(queens);
  tab.changePuzzle({ activity: "browse", unique: true, solution: 2 });
  expect(JSON.parse(storage.get("queenstone.queens"))).toEqual(queens1);
});

test.each([
  [{ version: 1, shown: "n=99", boards: { 8: ["a1", "z9", null] } }, "8 a1"],
  [{ version: 1, shown: {}, boards: "a1" }, "8"],
  [{ version: 1, boards: { 8: 3 } }, "8"],
  [null, "8"],
])("damaged storage %# keeps what can be read", async (saved, board) => {
  put("queens", saved);
  expect((await openTab()).board()).toBe(board);
});

test("what a later release stored is left alone", async () => {
  put("queens", { version: 2 });
  const tab = await openTab();
  tab.place("a1");
  expect([tab.board(), storage.get("queenstone.queens")]).toEqual(["8 a1", '{"version":2}']);
});

test("a link holds only what the activity shows", async () => {
  const tab = await openTab();
  expect(tab.queensFields.value).toEqual({});
  tab.place("a1");
  tab.changePuzzle({ solution: 5 });
  expect(tab.queensFields.value).toEqual({ queens: "a1" });
  tab.changePuzzle({ activity: "browse" });
  expect(tab.queensFields.value).toEqual({ do: "browse", solution: "5" });
});

test("clearing and a smaller n can be undone and redone, and each n keeps its board", async () => {
  const tab = await openTab();
  tab.place("a1h7");
  tab.resize(4);
  tab.place("");
  expect([tab.undo(), tab.undo(), tab.redo()]).toEqual(["4 a1", "8 a1h7", "4 a1"]);
  tab.resize(8);
  expect([tab.board(), tab.redo()]).toEqual(["8 a1h7", "8 a1h7"]);
});

test.each(["queens=c3", "n=6&queens=c3", "n=6&do=browse&solution=2"])(
  "the visitor's queens are one Undo away from the link %s, also after a reload",
  async (address) => {
    const tab = await openTab();
    tab.place("a1");
    const saved = storage.get("queenstone.queens");
    for (const each of ["queens=d4", address, address]) tab.open(each);
    expect(tab.queensFields.value).toEqual(Object.fromEntries(new URLSearchParams(address)));
    expect(storage.get("queenstone.queens")).toBe(saved);
    const reloaded = await openTab();
    reloaded.open(address);
    expect([reloaded.undo(), tab.undo()]).toEqual(["8 a1", "8 a1"]);
  },
);

test("a link's board that was changed still leads back after a reload", async () => {
  const tab = await openTab();
  tab.place("a1");
  tab.open("queens=c3");
  tab.place("c3d5");
  const reloaded = await openTab();
  expect([reloaded.board(), reloaded.undo(), reloaded.undo()]).toEqual(["8 c3d5", "8 c3", "8 a1"]);
});

test("a link without queens, or the one on show, leaves the board and its history", async () => {
  const tab = await openTab();
  tab.place("a1");
  const shown = tab.puzzle.value;
  tab.open("queens=a1");
  expect(tab.puzzle.value).toBe(shown);
  tab.open("do=browse&solution=7");
  expect([tab.board(), tab.undo()]).toEqual(["8 a1", "8"]);
});

test("two tabs keep each other's boards", async () => {
  const [a, b] = [await openTab(), await openTab()];
  a.resize(6);
  a.place("b1");
  a.resize(8);
  a.place("h8");
  b.place("a1");
  const later = await openTab();
  expect([a.board(), later.board(), later.undo()]).toEqual(["8 h8", "8 a1", "8 h8"]);
  later.resize(6);
  expect(later.board()).toBe("6 b1");
});
