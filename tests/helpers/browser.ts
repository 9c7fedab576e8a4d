import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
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

export const cell = (page, name) => page.locator(`[role=gridcell][aria-label^="${name},"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, key) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(key);
export const soon = (read) => expect.poll(read, { timeout: 60_000 });
export const status = (page) => soon(() => page.getByRole("status").textContent());
export const stones = (page) => soon(() => page.locator(".stone").count());
