import { Game, readRecords } from "@queenstone/core/gomoku";
import { describe, expect, test } from "vitest";
import {
  button,
  cell,
  field,
  notices,
  PHONE,
  play,
  press,
  saved,
  soon,
  status,
  stones,
  useSite,
} from "../helpers/browser.js";

const site = useSite();

describe("playing", () => {
  test("two people play to a five, undo it, reload and redo it", async () => {
    const page = await site.visit();
    await page.getByLabel("White", { exact: true }).selectOption("human");
    for (const name of "h8 a1 i8 a2 j8 a3 l8 a4 k8 a5".split(" ")) await cell(page, name).click();
    await status(page).toContain("Black wins");
    expect(await page.locator(".stone.winning").count()).toBe(5);
    await stones(page).toBe(9);

    await button(page, "Undo").click();
    await page.reload();
    await stones(page).toBe(8);
    await button(page, "Redo").click();
    await status(page).toContain("Black wins");
  });

  test("the engine beats aimless play, and clicks while it thinks place nothing", async () => {
    const page = await site.visit("white=engine+level+8");
    await cell(page, "a1").evaluate((first) => {
      for (const each of [first, first, first.nextElementSibling]) each.click();
    });
    await status(page).toContain("Black to move");
    await stones(page).toBe(2);
    for (const name of "o1 o15 a15 e1 k1 e15 k15 a8 o8 o5".split(" ")) {
      await cell(page, name).dblclick();
      await status(page).toMatch(/Black to move|White wins/);
    }
    await status(page).toContain("White wins");
    expect(Game.replay([...readRecords(field(page, "moves"))][0]).status).toBe("white");
  });

  test("the keyboard plays, a hint blocks the four, and a resignation outlasts a reload", async () => {
    const page = await site.visit("white=human&moves=h8g8i8a1j8a3");
    await cell(page, "h8").focus();
    for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Enter"])
      await page.keyboard.press(key);
    await button(page, "Hint").click();
    await status(page).toContain("Hint: l8");
    await button(page, "Resign").click();
    await page.reload();
    await status(page).toContain("White resigned");
  });

  test("a finger plays on a phone, and a foul is refused with its name", async () => {
    const page = await site.visit("rule=renju&white=human&moves=f8a1g8a3h6a5h7a7", PHONE);
    expect(await cell(page, "h8").getAttribute("aria-label")).toBe("h8, forbidden");
    await cell(page, "h8").tap();
    await notices(page).toContain("double three");
    await cell(page, "o15").tap();
    await stones(page).toBe(9);
  });

  test("two computers play a small board out", async () => {
    const page = await site.visit("size=5&black=engine+level+6&white=engine+level+6");
    await status(page).toContain("Neither side can make five");
  });

  test("no computer starts while the players are being chosen", async () => {
    const page = await site.visit();
    await page.getByLabel("Black", { exact: true }).selectOption("minimax");
    await status(page).toContain("The computer waits");
    expect(await page.locator(".panel").textContent()).toContain("about as strong as the engine");
    await page.getByLabel("White", { exact: true }).selectOption("human");
    expect(page.workers()).toEqual([]);
    await press(page, "Start");
    await stones(page).toBe(1);
  });

  test("settings change neither a game in progress nor a finished one", async () => {
    const page = await site.visit("white=human&moves=f8a1g8a3h6a5h7a7h8a9");
    await page.getByLabel("Rule", { exact: true }).selectOption("renju");
    await status(page).toContain("Black to move");
    await play(page, "j8 a11 k8 a13 i8");
    await status(page).toContain("Black wins");
    const link = page.url();
    await page.getByLabel("Rule", { exact: true }).selectOption("standard");
    await page.getByLabel("White's level").selectOption("10");
    expect(page.url()).toBe(link);
    await press(page, "New game");
    await soon(() => [field(page, "rule"), field(page, "white")]).toEqual([
      "standard",
      "engine level 10",
    ]);
    await press(page, "Library");
    await soon(() => page.locator(".entry").allInnerTexts()).toEqual([
      expect.stringMatching(/Human – Human\s+Black wins · 15 moves · Freestyle/),
    ]);
  });

  test.each(["black", "white"])(
    "a person who starts as %s plays Soosyrv-8 against the computer",
    async (colour) => {
      const page = await site.visit(
        colour === "white" ? "black=engine+level+5&white=human&paused=true" : "",
      );
      await page.getByLabel("Opening rule").selectOption("soosyrv8");
      if (colour === "white") await press(page, "Start");
      const [choice, point] = [
        page.locator(".decisions button").last(),
        page.locator("[role=gridcell].open").first(),
      ];
      while (field(page, "moves")?.match(/\d+/g)?.length < 7 || !field(page, "moves")) {
        const before = page.url();
        await choice.or(point).first().click();
        await soon(() => page.url()).not.toBe(before);
        await page.reload();
        await status(page).not.toContain("thinking");
      }
      expect(String(await saved(page, "Save SGF"))).toMatch(
        /RU\[renju\].*QO\[1 soosyrv8 (swap|stay) \d (swap|stay)( \w\d+)+\]/s,
      );
    },
  );

  test("after a dropdown, Ctrl-Z undoes and Left steps back", async () => {
    const page = await site.visit("white=human");
    await play(page, "h8 i9 j10");
    await page.getByLabel("Rule", { exact: true }).focus();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Control+z");
    await page.keyboard.press("ArrowLeft");
    await soon(() => ["moves", "at", "rule"].map((key) => field(page, key))).toEqual([
      "h8i9",
      "1",
      null,
    ]);
    expect(await page.getByLabel("Rule", { exact: true }).inputValue()).toBe("standard");
  });

  test("a double click is one action, and the focus stays near a button that has gone", async () => {
    const page = await site.visit("white=human&moves=h8i9j10&at=1");
    await button(page, "Back to the game").dblclick();
    await stones(page).toBe(3);
    await press(page, "Previous");
    await button(page, "Back to the game").press("Enter");
    await soon(() => page.evaluate("document.activeElement.className")).toBe("panel");
    expect(field(page, "moves")).toBe("h8i9j10");
  });

  test("a tap outside a dialog only closes it", async () => {
    const page = await site.visit("white=human", {
      ...PHONE,
      viewport: { width: 412, height: 915 },
    });
    await button(page, "Settings").tap();
    await page.locator("dialog").waitFor();
    const { x, y } = await cell(page, "h15").boundingBox();
    expect(y + 5).toBeLessThan((await page.locator("dialog").boundingBox()).y);
    await page.touchscreen.tap(x + 5, y + 5);
    await soon(() => page.locator("dialog").count()).toBe(0);
    await cell(page, "a1").tap();
    await soon(() => field(page, "moves")).toBe("a1");
  });

  test("a worker that cannot be loaded is explained in the page's language, and tried again", async () => {
    const page = await site.visit("", { locale: "zh-CN" });
    await page.context().route(/worker-/, (route) => route.abort());
    await play(page, "h8");
    await notices(page).toBe("页面的一部分未能载入或已停止运行，请检查网络连接。 重试");
    await page.context().unroute(/worker-/);
    await press(page, "重试");
    await stones(page).toBe(2);
  });

  test("no run of clicks loses a game: the notice, Back and a new visit bring it back", async () => {
    const page = await site.visit("white=human&moves=h8h7i7g9");
    await button(page, "New game").dblclick();
    await press(page, "Bring it back");
    await stones(page).toBe(4);
    await press(page, "20", "New game");
    await soon(() => page.getByRole("gridcell").count()).toBe(400);
    await page.goBack();
    await stones(page).toBe(4);
    await page.goto(`${site.url}?anew#view=queens`);
    await press(page, "Play");
    await soon(() => field(page, "moves")).toBe("h8h7i7g9");
  });

  test("computers can be paused, and moves can need a second tap", async () => {
    const page = await site.visit("black=random&white=random");
    await button(page, "Pause").click();
    await status(page).toContain("to move");
    await page.reload();
    await page.getByRole("button", { name: /^(Go on|Start)$/ }).click();
    await status(page).toContain("thinking");

    await page.goto(`${site.url}#white=human`);
    await button(page, "Settings").click();
    await page.getByLabel("Confirm each move").check();
    await page.keyboard.press("Escape");
    await play(page, "a1 h8");
    await status(page).toContain("Tap h8 again");
    await play(page, "h8");
    await soon(() => field(page, "moves")).toBe("h8");
  });

  test("sound starts only when it is switched on", async () => {
    const page = await site.visit("white=human");
    await page.evaluate(() => {
      window.notes = 0;
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.notes++;
    });
    await cell(page, "h8").click();
    expect(await page.evaluate("notes")).toBe(0);
    await button(page, "Settings").click();
    await page.getByLabel("Stone sounds").check();
    await page.keyboard.press("Escape");
    await cell(page, "h9").click();
    expect(await page.evaluate("notes")).toBeGreaterThan(0);
  });
});
