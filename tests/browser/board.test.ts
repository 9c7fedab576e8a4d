// @queenstone/board as a user gets it: installed from its tarball, in pages of their own.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { preview } from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { button, cell, soon, stones, useSite } from "../helpers/browser.js";
import { LIBRARIES, REPOSITORY } from "../helpers/packages.js";
import { createProject } from "../helpers/project.js";
import { buildPage } from "../helpers/vite.js";
import { wrongValues } from "../publishing/misuse/wrong-values.js";

const site = useSite();
const project = createProject();
const SCRIPT = "node_modules/@queenstone/board/dist/queenstone-board.js";
const TAG = `<script src="${SCRIPT}"></script>`;

beforeAll(() =>
  project.installTarballs(LIBRARIES.filter(({ name }) => /board|core|wasm/.test(name))),
);

const openFile = (path, options) => site.visit("", { url: pathToFileURL(path).href, ...options });

/** A page on file:// with no stated encoding. It records the boards' events in `events`. */
async function open(body, head = TAG) {
  project.write(
    "record.js",
    `events = [];
    for (const type of ["pick", "move", "step", "boarderror"])
      addEventListener(type, ({ detail }) => events.push({ type, ...detail, code: detail.error?.code }));`,
  );
  project.write("page.html", `<!doctype html><script src="record.js"></script>${head}${body}`);
  return openFile(join(project.folder, "page.html"), { viewport: { width: 500, height: 900 } });
}

const events = (page) => soon(() => page.evaluate("events"));
const set = (page, properties) =>
  page
    .locator("queenstone-board")
    .evaluate((board, values) => void Object.assign(board, values), properties);
const labelOf = (page, name) => cell(page, name).getAttribute("aria-label");

test("the script is named for CDNs, is at most 25 kB gzipped, and has no engine", () => {
  const { manifest } = LIBRARIES.find(({ name }) => name === "@queenstone/board");
  const script = readFileSync(join(project.folder, SCRIPT));
  console.info(`the boards' script is ${gzipSync(script).length} bytes gzipped`);
  expect(gzipSync(script).length).toBeLessThanOrEqual(25_000);
  expect(script.includes("WebAssembly")).toBe(false);
  for (const path of [manifest.unpkg, manifest.jsdelivr])
    expect(join("node_modules/@queenstone/board", path)).toBe(join(SCRIPT));
});

test("every entry can be imported on a server", async () => {
  const code = `for (const entry of ["", "/gomoku", "/queens"])
    console.log(Object.keys(await import("@queenstone/board" + entry)).join())`;
  expect((await project.node(["--input-type=module", "-e", code])).stdout).toBe(
    "GomokuBoardElement,QueensBoardElement\nGomokuBoardElement\nQueensBoardElement",
  );
});

test("a game is stepped through, with the script loaded twice under a strict policy", async () => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src file:">`;
  const page = await open(
    '<queenstone-board moves="1. H8 i9 2. j10" mode="pick">',
    policy + TAG + TAG,
  );
  await stones(page).toBe(3);
  const [stone, point] = [page.locator(".last > circle").nth(1), cell(page, "j10")];
  expect((await stone.boundingBox()).x).toBeCloseTo((await point.boundingBox()).x, -1);
  await button(page, "Previous").click();
  await stones(page).toBe(2);
  expect(await page.locator("[aria-live]").textContent()).toBe("i9, White, move 2");
  await page.keyboard.press("Home");
  await events(page).toMatchObject([{ step: 2 }, { step: 0 }]);
  await set(page, { moves: "a1b1" });
  await stones(page).toBe(2);
});

test("it shows forbidden points, the winning line, and moves after the end", async () => {
  const page = await open('<queenstone-board rule="renju" mode="pick" moves="f8a1g8a3h6a5h7a7">');
  expect([await labelOf(page, "h8"), await labelOf(page, "f8")]).toEqual([
    "h8, forbidden",
    "f8, Black, move 1",
  ]);
  await set(page, { moves: "a1b1a2b2a3b3a4b4a5b5c1" });
  await stones(page).toBe(11);
  expect(await page.locator(".winning").count()).toBe(5);
});

test("any point is picked by mouse or key, and a click takes the focus from a dropdown", async () => {
  const page = await open('<select></select><queenstone-board mode="pick" moves="h8">');
  await page.locator("select").focus();
  await cell(page, "h8").click();
  expect(await page.evaluate("document.activeElement.localName")).toBe("body");
  await page.locator("select").focus();
  for (const key of ["Tab", "ArrowUp", "End", "Enter"]) await page.keyboard.press(key);
  await events(page).toMatchObject([
    { type: "pick", point: 112, name: "h8" },
    { type: "pick", point: 104, name: "o9" },
  ]);
  await stones(page).toBe(1);
  await set(page, { open: [0, 1] });
  expect(await page.locator(".open").count()).toBe(2);
});

test("properties count from before the script, and are applied together", async () => {
  const early = `<script>document.querySelector("queenstone-board").moves = [0, 1]</script>`;
  const page = await open(`<queenstone-board moves="h8"></queenstone-board>${early}${TAG}`, "");
  await stones(page).toBe(2);
  await set(page, { moves: "t20", size: 20 });
  await stones(page).toBe(1);
  await events(page).toEqual([]);
});

test("marks are drawn, read out and saved as text, in the page's colours", async () => {
  const marks = "h8 triangle, a1 label <b>&, b1 ring alarm ?";
  const page = await open(
    `<queenstone-board mode="pick" moves="h8" marks="${marks}" style="--queenstone-wood: teal">`,
  );
  expect(await Promise.all(["h8", "a1", "b1"].map((name) => labelOf(page, name)))).toEqual([
    "h8, Black, move 1, triangle",
    "a1, empty, label <b>&",
    "b1, empty, ring ?",
  ]);
  const [own, other] = await page.locator("queenstone-board").evaluate(async (board) => {
    const pictures = [board.toSvg(), board.toSvg({ marks: [{ point: 0, shape: "candidate" }] })];
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(pictures[0])}`;
    await image.decode();
    return pictures;
  });
  expect(own).toMatch(/rgb\(0, 128, 128\).*&lt;b&gt;&amp;.*class="ring"/s);
  expect(other).toContain('class="candidate"');
  expect(other).not.toMatch(/class="ring"|var\(|<!--/);
});

test("it follows its own language, and otherwise the page's", async () => {
  const page = await open('<queenstone-board mode="pick">');
  await page.evaluate('document.documentElement.lang = "zh-TW"');
  expect(await page.getByRole("grid").getAttribute("aria-label")).toBe("五子棋棋盤，15 路");
  await set(page, { lang: "zh" });
  expect(await page.getByRole("grid").getAttribute("aria-label")).toBe("五子棋棋盘，15 路");
});

test("wrong input gets one line and one event, until it is put right", async () => {
  const page = await open('<queenstone-board mode="play" setup-black="a1" moves="h8 z9">');
  expect(await page.getByRole("alert").textContent()).toMatch(/moves: move 2: "z9" is off/);
  await cell(page, "h8").click();
  await stones(page).toBe(1);
  await events(page).toMatchObject([{ type: "boarderror", code: "INVALID_POINT" }]);
  await set(page, { moves: "h8" });
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("no wrong value throws, leaves a board blank, or gives an error that is not ours", async () => {
  const page = await open("<main></main>");
  await page.evaluate(`window.wrongValues = ${wrongValues}`);
  const { faults, refusals } = await page.evaluate(async () => {
    const report = { faults: [], refusals: 0 };
    const judge = (label, error) => {
      const isOurs =
        error.name === "QueenstoneError" && !/Cannot |is not (a f|iter)/.test(error.message);
      if (isOurs) report.refusals++;
      else report.faults.push(`${label}: ${error}`);
    };
    const shapesOf = (wrong) => [
      ...[wrong, [wrong], { row: wrong, column: 0 }, { row: 0, column: 0, action: wrong }],
      ...["point", "shape", "tone", "text"].map((key) => [
        { point: 0, shape: "ring", [key]: wrong },
      ]),
    ];
    const values = window.wrongValues().flatMap(shapesOf);
    for (const tag of ["queenstone-board", "queenstone-queens"]) {
      const members = Object.getOwnPropertyDescriptors(customElements.get(tag).prototype);
      for (const name of Object.keys(members).filter((key) => members[key].set)) {
        const board = Object.assign(document.createElement(tag), { mode: "play", size: 5, n: 4 });
        board.addEventListener("boarderror", ({ detail }) => judge(name, detail.error));
        document.querySelector("main").replaceChildren(board);
        for (const value of values) {
          board[name] = value;
          await Promise.resolve();
          if (!board.shadowRoot.querySelector("svg")) report.faults.push(`${name}: blank`);
        }
      }
    }
    for (const options of values.flatMap((value) => [value, { marks: value }])) {
      try {
        document.createElement("queenstone-board").toSvg(options);
      } catch (error) {
        judge("toSvg", error);
      }
    }
    return report;
  });
  expect(faults).toEqual([]);
  expect(refusals).toBeGreaterThan(100);
});

test("an opponent's late answer is dropped, and an illegal one is an error", async () => {
  const page = await open('<queenstone-board mode="play">');
  await page.evaluate(() => {
    window.asked = [];
    document.querySelector("queenstone-board").opponent = {
      chooseMove: (_, signal) => new Promise((answer) => window.asked.push({ signal, answer })),
    };
  });
  for (const name of ["h8", "a1"]) await cell(page, name).click();
  await soon(() => page.evaluate("asked.length")).toBe(1);
  await set(page, { moves: "i9" });
  await soon(() => page.evaluate("asked.map(({ signal }) => signal.aborted)")).toEqual([
    true,
    false,
  ]);
  await page.evaluate("asked[0].answer(0); asked[1].answer(98)");
  await events(page).toMatchObject([
    { type: "move", name: "h8", colour: "black", moves: "h8", status: "playing" },
    { type: "boarderror", code: "POINT_OCCUPIED" },
  ]);
  await stones(page).toBe(1);
});

test("queens are placed and removed until the board is solved", async () => {
  const page = await open('<queenstone-queens n="4" queens="b1 d2 a1" mode="play" attacks>');
  expect(await labelOf(page, "a1")).toBe("a1, queen, in conflict");
  for (const name of ["a1", "a3", "c4"]) await cell(page, name).click();
  await events(page).toMatchObject([
    { solved: false },
    { solved: false },
    { name: "c4", solved: true },
  ]);
  expect(await page.locator(".attacked").count()).toBe(12);
});

test.each([{}, { forcedColors: "active" }])("the example passes axe with %o", async (options) => {
  const page = await openFile(join(REPOSITORY, "examples/board/index.html"), options);
  await cell(page.locator("#game"), "e5").click();
  await stones(page.locator("#game")).toBe(2);
  await page.locator(".slate").evaluate((board) => board.setAttribute("first", "red"));
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
});

test("through a bundler, the engine answers the visitor", async () => {
  const code = `import "@queenstone/board";
    import { asyncEnginePlayer } from "@queenstone/wasm/engine";
    const board = document.body.appendChild(document.createElement("queenstone-board"));
    Object.assign(board, { mode: "play", opponent: asyncEnginePlayer({ level: 1 }) });`;
  await buildPage(project, "engine", code);
  const root = join(project.folder, "engine");
  const server = await preview({
    root,
    logLevel: "silent",
    preview: { host: "127.0.0.1", port: 0 },
  });
  onTestFinished(() => server.close());
  const page = await site.visit("", { url: server.resolvedUrls.local[0] });
  await cell(page, "h8").click();
  await stones(page).toBe(2);
});

test("a bundle of the queens board has no gomoku code", async () => {
  const code = 'import "@queenstone/board/queens";';
  const script = await buildPage(project, "queens", code, ["--sourcemap", "hidden"]);
  const { sources } = JSON.parse(readFileSync(`${script}.map`, "utf8"));
  expect(sources.join()).toContain("board/dist/queens/element.js");
  expect(sources.filter((path) => path.includes("gomoku"))).toEqual([]);
});
