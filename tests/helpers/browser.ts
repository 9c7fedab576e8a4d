import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { CLI } from "./packages.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

export const ISOLATING_HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/** The program that the browser's name in capitals gives, or else the first of `names` on the path. */
export function findBrowser(browser, names) {
  const variable = browser.toUpperCase();
  const places = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const path = process.env[variable] ?? places.find(existsSync);
  if (!path)
    throw new Error(`these tests need ${browser}: install it, or name its program in ${variable}`);
  return path;
}

/** Starts `queenstone web` for the current file's tests, and gives the result its `url`. */
export function useServer() {
  const site = {};
  let server;
  beforeAll(async () => {
    server = spawn(process.execPath, [join(CLI.folder, "bin/queenstone.js"), "web", "--port", "0"]);
    site.url = String((await once(server.stdout, "data"))[0]).trim();
  });
  afterAll(() => server.kill());
  return site;
}

/** Starts `queenstone web`, and Chromium, for the current file's tests. */
export function useSite() {
  const site = useServer();
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findBrowser("Chromium", NAMES) });
  });
  afterAll(() => browser?.close());

  /** A new visitor's page. The test fails if it throws. */
  site.visit = async (address = "", { url = site.url, ...options } = {}) => {
    const context = await browser.newContext({ locale: "en", serviceWorkers: "block", ...options });
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error()));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(`${url}#${address}`);
    return page;
  };
  return site;
}

/** Chromium on a profile that outlasts it, as a visitor's own does. */
export async function launchWithProfile(folder) {
  const executablePath = findBrowser("Chromium", NAMES);
  const context = await chromium.launchPersistentContext(folder, {
    executablePath,
    locale: "en",
    serviceWorkers: "block",
  });
  onTestFinished(() => context.close());
  return context;
}

export async function openTab(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await page.locator("main").waitFor();
  return page;
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

export const cell = (page, name) => page.locator(`[role=gridcell][aria-label^="${name},"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, key) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(key);
export const soon = (read) => expect.poll(read, { timeout: 60_000 });
export const status = (page) => soon(() => page.getByRole("status").textContent());
export const stones = (page) => soon(() => page.locator(".stone").count());
export const notices = (page) => soon(() => page.locator(".notices").textContent());
export const upload = (page, name, content) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

export async function play(page, moves) {
  for (const name of moves.split(" ")) await cell(page, name).click();
}

export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

/** Presses the buttons, and gives the file that the last one saves. */
export async function saved(page, ...names) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, ...names)]);
  return readFileSync(await download.path());
}
