import { readTrees } from "@queenstone/core/gomoku";
import { expect, test } from "vitest";
import version1 from "../../apps/web/test/fixtures/page-v1.json";
import {
  button,
  field,
  launchWithProfile,
  notices,
  openTab,
  play,
  press,
  saved,
  soon,
  status,
  stones,
  upload,
  useSite,
} from "../helpers/browser.js";
import { scratchFolder } from "../helpers/scratch.js";

const site = useSite();
const entries = (page) =>
  soon(() =>
    page.locator(".entry queenstone-board").evaluateAll((all) => all.map(({ moves }) => moves)),
  );

test("two tabs' games and settings are all there after a restart of the browser", async () => {
  const profile = scratchFolder();
  const first = await launchWithProfile(profile);
  const a = await openTab(first, `${site.url}#white=human`);
  const b = await openTab(first, `${site.url}#white=human`);
  await play(a, "h8 h9");
  await play(b, "a1");
  // This one opens the game that was played last, and follows it.
  const c = await openTab(first, site.url);
  await play(b, "b2");
  await stones(c).toBe(2);
  await play(c, "c3");
  await stones(b).toBe(3);
  await a.getByLabel("Rule", { exact: true }).selectOption("renju");
  await b.getByLabel("White", { exact: true }).selectOption("random");
  await press(a, "Settings", "Dark");
  await a.keyboard.press("Escape");
  await a.getByLabel("Language").selectOption("zh-Hans");
  await press(b, "设置");
  await b.getByLabel("显示手数").check();
  await a.reload();
  await soon(() => field(a, "moves")).toBe("h8h9");
  await first.close();

  const page = await openTab(await launchWithProfile(profile), site.url);
  await page.locator("queenstone-board").waitFor();
  const settings = () => [
    document.documentElement.dataset.theme,
    document.querySelector("queenstone-board").numbers,
  ];
  expect(await page.evaluate(settings)).toEqual(["dark", true]);
  await press(page, "棋谱库");
  await entries(page).toEqual(["a1b2c3", "h8h9"]);
  await press(page, "对弈", "新对局");
  await soon(() => [field(page, "rule"), field(page, "white")]).toEqual(["renju", "random"]);
});

test("games that begin alike are all kept, and can be named, found, deleted, exported and imported", async () => {
  const page = await site.visit("white=human");
  for (const moves of ["h8", "h8 h9 i8 i9"]) {
    await play(page, moves);
    await press(page, "Resign", "New game");
  }
  await play(page, "h8 h9 i8 i9 j8");
  await press(page, "Library");
  const all = ["h8h9i8i9j8", "h8h9i8i9", "h8"];
  await entries(page).toEqual(all);

  await button(page, "Rename").last().click();
  await page.getByRole("textbox", { name: "Name" }).fill("Très short");
  await page.keyboard.press("Enter");
  await page.getByLabel("Search").fill("TRES black wins");
  await entries(page).toEqual(["h8"]);
  await press(page, "Delete");
  await entries(page).toEqual([]);
  await press(page, "Undo");
  await page.getByLabel("Search").fill("");
  await entries(page).toEqual(all);

  const file = await saved(page, "Export all");
  await upload(page, "games.sgf", file);
  await notices(page).toContain("Imported 0 games");
  const other = await site.visit("view=library");
  await upload(other, "games.sgf", file);
  await entries(other).toEqual(all);
  await other.getByText("Très short").click();
  await status(other).toContain("White resigned");

  await button(page, "Delete").first().click();
  await press(page, "Deleted", "Delete for good", "Yes, delete");
  await entries(page).toEqual([]);
  await press(page, "Games");
  await entries(page).toEqual(all.slice(1));
  await press(page, "Play");
  await page.reload();
  await press(page, "Library");
  await entries(page).toEqual(all.slice(1));
});

test("a collection is searched and outlasts a reload, and only a changed game joins the library", async () => {
  const page = await site.visit("white=human&moves=h8");
  const games = Array.from(
    { length: 1200 },
    (_, index) => `(;RU[renju]PB[Player ${index + 1}];B[hh];W[aa])`,
  );
  await upload(page, "big.sgf", games.join("\n"));
  await page.getByText("1–10 of 1,200").waitFor();
  for (const game of await page.locator(".games button").all()) await game.click();
  await page.getByLabel("Search").fill("player 1187");
  await page.getByText("1187. Player 1187").click();
  await soon(() => field(page, "pb")).toBe("Player 1187");
  await page.reload();
  await soon(() => page.locator(".games [aria-current]").textContent()).toContain("Player 1187");
  await play(page, "c3");
  for (const number of [1188, 1187]) await page.getByText(`${number}. Player`).click();
  await stones(page).toBe(3);
  await press(page, "Library");
  await entries(page).toEqual(["h8a15c3", "h8"]);
  await press(page, "Remove from this browser", "Undo");
  await page.getByText("1,200 games").click();
  await soon(() => field(page, "pb")).toBe("Player 1");
});

test("with full storage the page says so, keeps the game over a reload, and stores it later", async () => {
  const page = await site.visit("white=human");
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await play(page, "h8 i9");
  await press(page, "Analyse", "Notes");
  await page.getByLabel("Comment on this position").fill("x".repeat(200_000));
  await notices(page).toContain("storage is full");
  await page.reload();
  await soon(
    async () => (await page.getByLabel("Comment on this position").inputValue()).length,
  ).toBe(200_000);

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await press(page, "Try again");
  await notices(page).toBe("");
  expect(await page.evaluate("Object.keys(localStorage).join()")).not.toContain("unsaved");
  await entries(await openTab(page.context(), `${site.url}#view=library`)).toEqual(["h8i9"]);
});

test("with no storage at all the page works, says so, and exports its games", async () => {
  const page = await site.visit();
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("refused", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await page.goto(`${site.url}?anew#white=human`);
  await play(page, "h8");
  await notices(page).toContain("will not store your games");
  await press(page, "New game");
  await play(page, "a1 a2");
  await press(page, "Library");
  await entries(page).toEqual(["a1a2", "h8"]);
  expect([...readTrees(await saved(page, "Export all"))]).toHaveLength(2);
});

test("the storage of version 1 opens where it was left, with its earlier games and its queens", async () => {
  const page = await site.visit("", { url: `${site.url}icon.svg` });
  await page.evaluate((items) => {
    for (const [key, value] of Object.entries(items))
      localStorage.setItem(`queenstone.${key}`, JSON.stringify(value));
  }, version1);
  await page.goto(site.url);
  const kept = [
    "view",
    "size",
    "rule",
    "first",
    "ab",
    "aw",
    "moves",
    "undone",
    "at",
    "line",
    "result",
    "black",
    "white",
    "pb",
    "pw",
  ];
  const before = new URLSearchParams(version1.page.address);
  await soon(() => kept.map((key) => field(page, key))).toEqual(kept.map((key) => before.get(key)));
  await page.reload();
  await stones(page).toBe(4);
  await press(page, "棋譜庫");
  await entries(page).toEqual(["e5e6f5", "h8i9"]);
  await page.locator(".entry-opener").last().click();
  await press(page, "後退");
  await soon(() => page.locator("blockquote").textContent()).toBe("good");
  await press(page, "N 皇后", "擺放");
  await soon(() => field(page, "queens")).toBe("b1d2");
});

test("a link of version 1 with both queens and a game replaces nothing, and offers the game", async () => {
  const page = await site.visit("white=human&moves=h8");
  await stones(page).toBe(1);
  await page.goto(`${site.url}#v=1&view=queens&do=browse&moves=a1a2a3`);
  await notices(page).toContain("also holds a game");
  await press(page, "Open", "Library");
  await entries(page).toEqual(["a1a2a3", "h8"]);
});
