import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { expect, test } from "vitest";
import { status, upload, useSite } from "../helpers/browser.js";

const site = useSite();
const click = (selector) => (page) => page.locator(selector).first().click();

/** Each view, and what fills it. */
const VIEWS = [
  ["white=human&rule=renju&moves=f8a1g8a3h6a5h7a7&at=4", async () => {}],
  ["white=human&moves=h8a1i8a2j8a3k8a4l8", click(".masthead .bare")],
  ["white=human&moves=h8", click(".files .button:nth-of-type(2)")],
  ["moves=h8h8", (page) => page.locator(".notice").waitFor()],
  [
    "view=analyse&pb=A&moves=a1h8a2i8a3j8o15k8g8l8",
    async (page) => {
      await page.locator(".review header button").click();
      await page.locator(".mistakes").waitFor();
      await page.locator(".lines").waitFor();
    },
  ],
  ["v=2&view=analyse&moves=h8i9&at=1&line=a1a2", click(".panel > .segments button:nth-child(2)")],
  ["v=2&view=analyse&moves=h8i9", click(".panel > .segments button:nth-child(3)")],
  [
    "v=2&moves=h8h9i9&opening=1+swap2&black=human&white=human",
    (page) => page.locator(".decisions").waitFor(),
  ],
  [
    "v=2",
    async (page) => {
      await upload(page, "many.sgf", "(;PB[A]PW[B];B[hh])".repeat(12));
      await page.locator(".games").waitFor();
    },
  ],
  ["v=2&view=library", (page) => page.locator(".entry").first().waitFor()],
  ["view=queens&queens=a1b2", async () => {}],
  ["view=queens&do=watch&n=20", click(".playback .button:nth-child(4)")],
  ["view=queens&do=browse", (page) => page.locator(".queen").first().waitFor()],
  ["view=queens&do=race", async () => {}],
];

test.each([
  { width: 360, height: 740, colorScheme: "light", locale: "en" },
  { width: 360, height: 740, colorScheme: "dark", locale: "zh-TW" },
  { width: 1280, height: 720, colorScheme: "dark", locale: "en" },
  { width: 3840, height: 2160, colorScheme: "light", locale: "zh-CN" },
])(
  "at $width px, $colorScheme, $locale, every view fits and passes axe",
  async ({ width, height, ...options }) => {
    const page = await site.visit("", {
      viewport: { width, height },
      reducedMotion: "reduce",
      ...options,
    });
    for (const [index, [address, fill]] of VIEWS.entries()) {
      await page.goto(`${site.url}?${index}#${address}`);
      await page.locator(".panel, .library").waitFor();
      await fill(page);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() =>
        window.axe.run({ resultTypes: ["violations"] }),
      );
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        address,
      ).toEqual([]);
      const overflows = () =>
        [...document.querySelectorAll("html, .page, .panel")].some(
          (box) => box.scrollWidth > box.clientWidth,
        );
      expect(
        [await page.evaluate(overflows), await page.evaluate("document.getAnimations().length")],
        address,
      ).toEqual([false, 0]);
    }
  },
);

test("the language comes from the browser, and a choice outlasts a reload", async () => {
  const page = await site.visit("", { locale: "zh-HK" });
  await status(page).toContain("輪到黑方");
  await page.getByLabel("語言").selectOption("zh-Hans");
  await page.reload();
  await status(page).toContain("轮到黑方");
  expect(await page.locator("html").getAttribute("lang")).toBe("zh-Hans");
});

test("the first view is under 100 kB gzipped, and has no engine", async () => {
  const page = await site.visit();
  await status(page).toContain("Black to move");
  const urls = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  const files = await Promise.all(
    [site.url, ...urls].map(async (url) => Buffer.from(await (await fetch(url)).arrayBuffer())),
  );
  const bytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  console.info(`the first view is ${bytes} bytes gzipped`);
  expect([
    files.length > 2,
    bytes < 100_000,
    files.some((file) => file.includes("WebAssembly.Module")),
  ]).toEqual([true, true, false]);
});
