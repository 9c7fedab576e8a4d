import { readTrees } from "@queenstone/core/gomoku";
import { describe, expect, test } from "vitest";
import {
  button,
  cell,
  field,
  notices,
  play,
  press,
  saved,
  soon,
  status,
  stones,
  upload,
  useSite,
} from "../helpers/browser.js";

const site = useSite();

describe("analysing", () => {
  test("lines are drawn as the search deepens, and stay after Stop", async () => {
    const page = await site.visit("view=analyse&moves=h8i9j10");
    const depth = async () => Number((await page.locator(".depth").textContent()).match(/\d+/));
    await soon(depth).toBeGreaterThan(8);
    await button(page, "Stop").click();
    const stoppedAt = await depth();
    await page.waitForTimeout(1500);
    expect([await depth(), await page.locator(".lines li").count()]).toEqual([stoppedAt, 3]);
    expect(await page.locator(".candidate").count()).toBeGreaterThan(0);
  });

  test("a variation leaves the game alone", async () => {
    const page = await site.visit("view=analyse&moves=h8i9j10");
    await page.getByText("Move 3 of 3").waitFor();
    await page.keyboard.press("ArrowLeft");
    for (const name of ["a1", "a2"]) await cell(page, name).click();
    for (const name of ["Previous", "Next"]) await button(page, name).click();
    await page.reload();
    await stones(page).toBe(4);
    await button(page, "Back to the game").click();
    await soon(() => [field(page, "moves"), field(page, "line")]).toEqual(["h8i9j10", null]);
  });

  test("a review finds the move that threw a won game away, and the better one", async () => {
    const page = await site.visit("view=analyse&moves=a1h8a2i8a3j8o15k8g8l8");
    await button(page, "Review the game").click();
    await soon(() => page.locator(".mistakes .decisive").textContent()).toMatch(
      /was lost here.* was better/,
    );
    await soon(() => page.locator(".ring").count()).toBe(2);
    expect(Number(field(page, "at")) % 2).toBe(0);
    // The engine's card tells the review's story, and no other.
    const [, before, after] = /(\d+%) → (\d+%)/.exec(
      await page.locator(".mistakes .decisive").textContent(),
    );
    expect(await page.locator(".lines .score").allTextContents()).toEqual([before, after]);
    expect(String(await saved(page, "Add the review to the game", "Save SGF"))).toContain(
      "lost the game at move",
    );
  });

  test("a review calls a loss without a proof only probable", async () => {
    const page = await site.visit("view=analyse&rule=renju&moves=a1h8");
    await button(page, "Review the game").click();
    await soon(() => page.locator(".mistakes .decisive").textContent()).toMatch(
      /^1\. a1 The game was probably lost here/,
    );
  });

  test("the solvers find a win, which joins the moves, or prove that there is none", async () => {
    const page = await site.visit("v=2&view=analyse&ab=h8i8k9k10&aw=a1o1a15o15");
    await press(page, "By fours (VCF)");
    await soon(() => page.locator(".solution").textContent()).toContain(
      "Black has no win by fours",
    );
    await press(page, "By threats (VCT)");
    await soon(() => page.locator(".solution").textContent()).toContain("Black wins by threats");
    await press(page, "Add this line to the moves", "Last");
    await status(page).toContain("Black wins");
  });

  test("the engine searches on two threads", async () => {
    const page = await site.visit("");
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }),
    );
    await page.goto(`${site.url}?anew#v=2&view=analyse&moves=h8i9`);
    await press(page, "Settings");
    await page.getByLabel("Engine threads").selectOption("2");
    await soon(() => page.locator(".analysis").textContent()).toContain("2 threads");
  });
});

describe("the tree", () => {
  const SGF =
    "(;RU[renju]EV[Cup]DT[2020-01-02]XY[kept];B[hh]LB[aa:one](;W[hg]C[main]TR[hg])(;W[ig]))";
  const savedTree = async (page) => [...readTrees(await saved(page, "Save SGF"))][0];

  test("a file keeps all that it had, and gains a line, a comment and marks", async () => {
    const page = await site.visit();
    await upload(page, "game.sgf", SGF);
    await stones(page).toBe(2);
    await page.getByRole("img", { name: "has a comment" }).waitFor();
    await press(page, "Previous");
    await play(page, "a1 a2");
    await press(page, "Notes", "Square");
    await play(page, "a2");
    await page.getByLabel("Comment on this position").fill("mine");
    await page.reload();

    const { details, root } = await savedTree(page);
    expect([details.event, details.date, root.properties, root.firstChild.labels[0].text]).toEqual([
      "Cup",
      "2020-01-02",
      [{ id: "XY", values: ["kept"] }],
      "one",
    ]);
    const [main, other, added] = root.firstChild.children;
    expect([main.comment, main.marks.length, other.move]).toEqual(["main", 1, 98]);
    expect([added.firstChild.comment, added.firstChild.marks]).toEqual([
      "mine",
      [{ point: 195, shape: "square" }],
    ]);
  });

  test("a variation is reached by keys, promoted, deleted and brought back", async () => {
    const page = await site.visit();
    await upload(page, "game.sgf", SGF);
    await page.locator(".moves [aria-current]").press("ArrowDown");
    await press(page, "Make this the main line");
    await soon(() => field(page, "moves")).toBe("h8i9");
    await button(page, "Delete from this move on").dblclick();
    await soon(() => field(page, "moves")).toBe("h8h9");
    await page.keyboard.press("Control+z");
    await soon(() => field(page, "moves")).toBe("h8i9");
  });

  test("moves on the empty board of an analysis are a game like any other", async () => {
    const page = await site.visit("view=analyse");
    await play(page, "h8 i9 j10");
    const tree = await savedTree(page);
    expect([tree.toRecord().moves, tree.details.names?.black]).toEqual([[112, 98, 84], undefined]);
    await press(page, "New game", "Library");
    await soon(() => page.locator(".entry").allInnerTexts()).toEqual([
      expect.stringContaining("3 moves"),
    ]);
  });

  test("the editor makes a position of its own, which can be played", async () => {
    const page = await site.visit("view=analyse&moves=h8i9");
    await press(page, "Set up");
    await play(page, "a1 b1");
    await press(page, "Erase");
    await play(page, "h8");
    await page.getByRole("group", { name: "To move" }).getByText("White").click();
    await press(page, "Mirror", "Turn", "Turn", "Turn", "Undo", "Undo");
    await soon(() => ["ab", "aw", "first"].map((key) => field(page, key))).toEqual([
      "a2a1",
      "i9",
      "white",
    ]);
    await press(page, "Play from here");
    await play(page, "h8");
    await stones(page).toBe(5);
    await press(page, "Library");
    await soon(() => page.locator(".entry").count()).toBe(2);
  });
});

test("at 320 px, a long variation and a notice leave every control in reach", async () => {
  const page = await site.visit(
    "v=2&view=analyse&moves=h8&at=0&line=a1a3a5a7a9a11a13a15c1c3c5c7c9c11c13c15e1e3e5e7e9",
    { viewport: { width: 320, height: 640 } },
  );
  await upload(page, "bad.sgf", "(;B[hh");
  await notices(page).toContain("could not be opened");
  expect(await page.locator(".page").evaluate((box) => box.scrollWidth)).toBe(320);
  for (const name of ["Last", "20", "Save SGF"]) {
    await button(page, name).scrollIntoViewIfNeeded();
    const [{ x, y, width, height }, notice] = [
      await button(page, name).boundingBox(),
      await page.locator(".notice").boundingBox(),
    ];
    expect([x + width <= 320, y + height <= notice.y], name).toEqual([true, true]);
  }
  await press(page, "20");
});
