// Playwright needs its own build of Firefox, so Puppeteer drives the stock one over WebDriver BiDi.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "puppeteer-core";
import { expect, onTestFinished } from "vitest";
import { findBrowser, soon } from "./browser.js";
import { scratchFolder } from "./scratch.js";

const NAMES = ["firefox-esr", "firefox", "firefox.exe"];
const CHOSEN_FOLDER = 2;

/** Opens `url` in a new Firefox that lasts as long as the test. The test fails if the page throws. */
export async function visitInFirefox(url) {
  const downloads = scratchFolder();
  const browser = await launch({
    browser: "firefox",
    executablePath: findBrowser("Firefox", NAMES),
    defaultViewport: { width: 1280, height: 900 },
    extraPrefsFirefox: {
      "intl.accept_languages": "en",
      "browser.download.folderList": CHOSEN_FOLDER,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
    },
  });
  const errors = [];
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  const page = await browser.newPage();
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(url);

  /** The saved file with this extension. Until its `.part` file is moved there, it is empty. */
  async function downloaded(extension) {
    const read = () => {
      const name = readdirSync(downloads).find((file) => file.endsWith(extension));
      return name && readFileSync(join(downloads, name));
    };
    await soon(() => read()?.length ?? 0).toBeGreaterThan(0);
    return read();
  }
  return { page, downloaded };
}
