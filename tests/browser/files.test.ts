import { GameTree, readRecords, writeTrees } from "@queenstone/core/gomoku";
import { describe, expect, test } from "vitest";
import {
  button,
  cell,
  field,
  notices,
  press,
  saved,
  soon,
  status,
  stones,
  upload,
  useSite,
} from "../helpers/browser.js";

const site = useSite();
const HOSTILE = "<img src=x onerror=throw(1)>";
const SGF = `(;GM[4]SZ[19]RU[renju]PB[${HOSTILE}]PW[李];B[jj];W[aa]C[${HOSTILE} hm])`;

describe("files and links", () => {
  test("a file opens with its names and comments as text, and saves again", async () => {
    const page = await site.visit();
    await upload(page, "game.sgf", Buffer.from(`\ufeff${SGF}`, "utf16le"));
    await stones(page).toBe(2);
    await page.reload();
    await page.locator(".player").first().waitFor();
    expect(await page.locator(".player bdi").allTextContents()).toEqual([HOSTILE, "李"]);
    expect(await page.locator("blockquote").textContent()).toBe(`${HOSTILE} hm`);

    const [original] = readRecords(SGF);
    expect([...readRecords(await saved(page, "Save SGF"))]).toEqual([original]);
    expect([...readRecords(await saved(page, "Save as…", "Piskvork (.psq)"))][0].moves).toEqual(
      original.moves,
    );
    const picture = await saved(page, "Save picture");
    expect([picture.toString("latin1", 1, 4), picture.length > 30_000]).toEqual(["PNG", true]);
  });

  test("a dropped collection offers its games, and pasted moves load", async () => {
    const page = await site.visit();
    const dataTransfer = await page.evaluateHandle(() => {
      const data = new DataTransfer();
      data.items.add(new File(["(;B[hh])(;B[hh];W[aa];B[bb])"], "two.sgf"));
      return data;
    });
    await page.dispatchEvent("body", "drop", { dataTransfer });
    await page.locator(".games button").nth(1).click();
    await stones(page).toBe(3);

    await button(page, "Paste moves").click();
    await page.locator("dialog textarea").fill("1. H8 h8");
    await button(page, "Load").click();
    await soon(() => page.locator(".fault").textContent()).toContain("h8 already holds a stone");
    await page.locator("dialog textarea").fill("1. H8 h9");
    await button(page, "Load").click();
    await soon(() => field(page, "moves")).toBe("h8h9");
  });

  test("binary files open whole, and saving says what a format leaves out", async () => {
    const page = await site.visit();
    expect(await page.locator("input[type=file]").getAttribute("accept")).toBeNull();
    const tree = new GameTree();
    tree.root.addLine(["h8", "h9", "i9"]).comment = "Kagetsu";
    tree.root.addLine(["h8", "i9"]);
    const { content } = writeTrees(tree, "lib");
    await upload(page, "book.lib", content);
    await soon(() => field(page, "moves")).toBe("h8h9i9");
    expect(await saved(page, "Save as…", "RenLib (.lib)")).toEqual(Buffer.from(content));
    await saved(page, "Save as…", "Piskvork (.psq)");
    await notices(page).toContain("Piskvork has no place for this: 1 variation, 1 comment");

    await upload(page, "game.pos", Buffer.from([2, 112, 0]));
    await soon(() => field(page, "moves")).toBe("h8a15");
  });

  test("an opening rule and its offers are shown and saved", async () => {
    const page = await site.visit();
    await upload(
      page,
      "rif.sgf",
      "(;RU[renju]5A[jh]QO[1 rif swap g9 j8];B[hh];W[hg];B[ig];W[gi];B[gg])",
    );
    await soon(() => page.locator(".details").textContent()).toContain("Renju · RIF · Kagetsu");
    expect(String(await saved(page, "Save SGF"))).toMatch(/5A\[jh\].*QO\[1 rif swap g9 j8\]/s);
  });

  test("pasted moves get no names, show their size, and outlast a click outside their dialog", async () => {
    const page = await site.visit("size=20");
    await press(page, "Paste moves");
    await page.locator("dialog textarea").fill("h8 i9 r18 i9");
    await page.mouse.click(5, 300);
    await press(page, "Load");
    await soon(() => page.locator(".fault").textContent()).toContain("i9 already holds a stone");
    await page.locator("dialog textarea").fill("h8 i9 j10");
    await press(page, "Load");
    await notices(page).toContain("20×20");
    await press(page, "Change the size");
    await page.locator("dialog").getByLabel("Board size").selectOption("15");
    await press(page, "Load");
    await notices(page).toContain("15×15");
    expect(String(await saved(page, "Save SGF"))).toMatch(/^(?!.*P[BW]\[).*SZ\[15\]/s);
    await press(page, "Library");
    await soon(() => page.locator(".entry").allInnerTexts()).toEqual([
      expect.stringContaining("15×15"),
    ]);
  });

  test("bare moves open untouched, and the page's own link can be pasted", async () => {
    const page = await site.visit("h8i9j10");
    await status(page).toContain("White to move");
    const link = page.url();
    await press(page, "New game", "Paste moves");
    await page.locator("dialog textarea").fill(link);
    await press(page, "Load");
    await stones(page).toBe(3);
    expect([page.url(), page.workers()]).toEqual([link, []]);
  });

  test("a picture has the engine's hints only on request", async () => {
    const page = await site.visit("h8i9j10");
    const plain = await saved(page, "Save picture");
    await press(page, "Analyse");
    await page.locator(".candidate").first().waitFor();
    expect((await saved(page, "Save picture")).equals(plain)).toBe(true);
    expect((await saved(page, "Save as…", "Picture with the engine's hints")).equals(plain)).toBe(
      false,
    );
  });

  test("a game in which both sides have a five gets a message", async () => {
    const page = await site.visit();
    await upload(page, "two.sgf", "(;B[hh])(;AB[aa][ba][ca][da][ea]AW[ab][bb][cb][db][eb])");
    await page.locator(".games button").nth(1).click();
    await notices(page).toContain("Both sides would have a five");
    await stones(page).toBe(1);
  });

  test("a damaged game is named with its fault, and the others open", async () => {
    const page = await site.visit("", { locale: "zh-TW" });
    const games = ["RU[Mine];B[jj]", ";B[jj];W[jj]", "PB[Ann];B[aa];W[bb]"];
    await upload(
      page,
      "three.sgf",
      Buffer.from(games.map((game) => `(;SZ[19]${game})`).join("\n")),
    );
    await notices(page).toContain("檔案的第 2 局無法讀取");
    await notices(page).toMatch(
      /第 2 局無法讀取.*無法識別規則「Mine」.*game 2: .*line 2, move 2: j10 already holds a stone/,
    );
    await page.getByText("3. Ann – ?").click();
    await stones(page).toBe(2);
  });

  test("a file in another encoding opens once that is chosen", async () => {
    const page = await site.visit();
    // In Shift-JIS, the second byte of this name is a backslash.
    await upload(page, "old.sgf", Buffer.from("(;PB[\x95\\];B[hh];W[aa])", "latin1"));
    await notices(page).toContain("could not be opened");
    await notices(page).not.toContain("--encoding");
    await press(page, "Choose the encoding", "Shift_JIS · Japanese");
    await stones(page).toBe(2);
    expect(field(page, "pb")).toBe("表");
  });

  test("a psq file keeps its move times, and a new move gets none of them", async () => {
    const page = await site.visit("white=human");
    const savedTimes = async () =>
      [...readRecords(await saved(page, "Save as…", "Piskvork (.psq)"))][0].times;
    const psq = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,120\n7,7,3400\n6,6,56\nA\nB\n-1\n";
    await upload(page, "game.psq", Buffer.from(psq));
    await stones(page).toBe(4);
    await page.reload();
    expect(await savedTimes()).toEqual([0, 120, 3400, 56]);

    await press(page, "Previous", "Play from here");
    expect(await savedTimes()).toEqual([0, 120, 3400]);
    await cell(page, "a1").click();
    expect(await savedTimes()).toEqual([0, 120, 3400, 0]);
  });

  test("a striped board shows its forbidden points", async () => {
    const rows = [22, 21, 16, 15, 10, 9, 4, 3];
    const black = rows.flatMap((row) =>
      [..."abcdefghijklmnopqrstuv"].map((letter) => letter + row),
    );
    const page = await site.visit(`size=22&rule=renju&white=human&ab=${black.join("")}`);
    await soon(() => page.locator(".forbidden").count()).toBe(110);
  });

  test("a bad file or link is explained, and the game stays", async () => {
    const page = await site.visit("white=human&moves=h8i9");
    await upload(page, `${HOSTILE}.sgf`, Buffer.from("(;B[hh"));
    await notices(page).toContain(`${HOSTILE}.sgf could not be opened`);
    await page.goto(`${site.url}#moves=z99`);
    await notices(page).toContain("off the 15x15 board");
    await page.goto(`${site.url}?anew#size=3`);
    await notices(page).toContain("link could not be read");
    await stones(page).toBe(2);
    expect(field(page, "moves")).toBe("h8i9");
  });
});
