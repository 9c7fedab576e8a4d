import { expect, test } from "vitest";
import { button, cell, field, soon, status, useSite } from "../helpers/browser.js";

const site = useSite();

test("placed queens show attacks and conflicts, until the board is solved", async () => {
  const page = await site.visit("view=queens");
  await page.getByLabel("Queens (n)").selectOption("4");
  await cell(page, "b1").click();
  await soon(() => page.locator(".attacked").count()).toBe(9);
  await cell(page, "c2").click();
  await status(page).toContain("1 conflict: b1–c2");
  await page.reload();
  for (const name of ["c2", "d2", "a3", "c4"]) await cell(page, name).click();
  await status(page).toContain("Solved!");
});

test("the solver completes the visitor's board, or says that nothing can", async () => {
  const page = await site.visit("view=queens&queens=a1b3");
  await button(page, "Complete it").click();
  await status(page).toContain("No solution has these queens");
  for (const name of ["a1", "b3", "b4", "d5"]) await cell(page, name).click();
  await button(page, "Complete it").click();
  await status(page).toContain("Solved!");
  await soon(() => field(page, "queens")).toMatch(/b4d5/);
});

test("backtracking steps with its flags, and runs to each solution and to the end", async () => {
  const page = await site.visit("view=queens&do=watch&n=4");
  for (let step = 0; step < 2; step++) await button(page, "Step").click();
  await status(page).toContain("a2 is attacked");
  const flags = () =>
    page.locator(".flags").evaluateAll((all) => all.map((each) => each.ariaLabel.split(": ")[1]));
  expect(await flags()).toEqual(["0", "3", "0"]);
  await button(page, "Next solution").click();
  await status(page).toContain("c4 completes a solution");
  await button(page, "1000/s").click();
  await button(page, "Run").click();
  await status(page).toContain("b4 completes a solution");
  await button(page, "Run").click();
  await status(page).toMatch(/finished.*2 solutions/);
});

test("all solutions, or the fundamental ones, can be browsed", async () => {
  const page = await site.visit("view=queens&do=browse");
  await button(page, "Last").waitFor();
  await status(page).toContain("Solution 1 of 92 a1 e2 h3");
  await button(page, "Fundamental").click();
  await status(page).toContain("of 12");
  await button(page, "Last").click();
  await status(page).toContain("Solution 12 of 12");
  await page.getByLabel("Queens (n)").selectOption("3");
  await status(page).toContain("No solution");
});

test("the race can be stopped, and then runs every implementation up to n = 14", async () => {
  const page = await site.visit("view=queens&do=race");
  await button(page, "Start the race").click();
  await button(page, "Stop").click();
  await button(page, "Start the race").click();
  await status(page).toMatch(/as fast as the slowest.*365,596 solutions for n = 14/);
  expect(await page.locator(".series > circle").count()).toBe(5 * 9);
});

const queens = (page) => soon(() => page.locator(".queen").count());

test("completing, clearing and a smaller n are undone and redone, by button and by key", async () => {
  const page = await site.visit("view=queens");
  for (const name of ["a1", "e2"]) await cell(page, name).click();
  await button(page, "Complete it").click();
  await status(page).toContain("Solved!");
  await button(page, "Clear").click();
  await button(page, "Undo").click();
  await status(page).toContain("Solved!");
  await page.keyboard.press("Control+z");
  await status(page).toContain("2 of 8");
  await page.getByLabel("Queens (n)").selectOption("4");
  await status(page).toContain("1 of 4");
  await page.keyboard.press("Control+z");
  await status(page).toContain("2 of 8");
  await button(page, "Redo").click();
  await status(page).toContain("1 of 4");
});

test("backtracking steps back, and each of many quick clicks ends on a solution", async () => {
  const page = await site.visit("view=queens&do=watch&n=6");
  await button(page, "Next solution").evaluate((next) => {
    for (let click = 0; click < 3; click++) next.click();
  });
  await status(page).toMatch(/completes a solution.* 3 solutions/);
  await button(page, "Step back").click();
  await status(page).toMatch(/is attacked.* 2 solutions/);
  await button(page, "Previous solution").click();
  await status(page).toMatch(/completes a solution.* 2 solutions/);
  await queens(page).toBe(6);
});

test.each([8, 20])("on a phone, the board of n = %i and its flags fit together", async (n) => {
  const viewport = { width: 360, height: 740 };
  const page = await site.visit(`view=queens&do=watch&n=${n}`, { viewport });
  await button(page, "Step").click();
  const { y, height } = await page.locator(".flags").last().boundingBox();
  expect(y + height + (await page.evaluate("scrollY"))).toBeLessThanOrEqual(viewport.height);
  expect((await page.locator("queenstone-queens").boundingBox()).width).toBeGreaterThan(300);
});

test("any solution is reached by its number, and no total is made up", async () => {
  const page = await site.visit("view=queens&do=browse&n=16&solution=14772512");
  await status(page).toContain("Solution 14,772,512 of 14,772,512 p1 n2");
  await page.getByLabel("Queens (n)").selectOption("20");
  await status(page).toMatch(/^Solution 1 a1 c2/);
  await page.getByLabel("Solution number").fill("123456");
  await page.keyboard.press("Enter");
  await status(page).toMatch(/^Solution 123,456 a1/);
});

test("a solution number beyond the range is said", async () => {
  const page = await site.visit("view=queens&do=browse&solution=93");
  await status(page).toContain("There is no solution 93 The last is number 92.");
  await button(page, "Previous").click();
  await status(page).toContain("Solution 92 of 92");
});

test.each([
  ["place", "自动补全", "完成！"],
  ["browse", undefined, "共 92 组"],
  ["race", "开始竞速", "都得到"],
])(
  "in %s, a worker that does not load is said and can be tried again",
  async (name, start, end) => {
    const page = await site.visit("view=queens&do=watch", { locale: "zh-CN" });
    await status(page).toContain("就绪");
    await page.context().route(/worker-[^/]*\.js$/, (route) => route.abort());
    await page.goto(`${site.url}#view=queens&do=${name}`);
    if (start) await button(page, start).click();
    await status(page).toContain("计算失败");
    expect(await page.getByRole("alert").textContent()).not.toMatch(/[a-z]/i);
    await page.context().unrouteAll();
    await page.getByRole("alert").getByRole("button").first().click();
    await status(page).toContain(end);
  },
);

test("a link to a solution holds nothing else, and leaves the reader's queens", async () => {
  const page = await site.visit("moves=h8i9&white=human");
  await button(page, "Queens").click();
  await cell(page, "a1").click();
  await button(page, "Solutions").click();
  await soon(() => ["do", "moves", "queens"].map((key) => field(page, key))).toEqual([
    "browse",
    null,
    null,
  ]);
  await page.goto(`${site.url}#view=queens&do=browse&solution=5`);
  await status(page).toContain("Solution 5 of 92");
  await button(page, "Place").click();
  await status(page).toContain("1 of 8");
});

test("a link's queens are one Undo away from the reader's own, also after a reload", async () => {
  const page = await site.visit("view=queens");
  await cell(page, "a1").click();
  await page.goto(`${site.url}#view=queens&n=6&queens=b1d2`);
  await status(page).toContain("2 of 6");
  await page.reload();
  await status(page).toContain("2 of 6");
  await button(page, "Undo").click();
  await status(page).toContain("1 of 8");
});
