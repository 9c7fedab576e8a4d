import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execaNode } from "execa";
import { describe, expect, test } from "vitest";
import {
  button,
  cell,
  ISOLATING_HEADERS,
  soon,
  status,
  stones,
  useSite,
} from "../helpers/browser.js";
import { CLI, REPOSITORY } from "../helpers/packages.js";
import { scratchFolder } from "../helpers/scratch.js";
import { readFolder, staticHost } from "../helpers/static-host.js";
import { VITE } from "../helpers/vite.js";

const site = useSite();
const CURRENT = readFolder(join(CLI.folder, "dist/web"));
const FIRST_WORKER = readFileSync(new URL("fixtures/first-offline-worker.js", import.meta.url));

/** A release whose scripts all have other names, because they are not minified. */
async function buildOlder() {
  const folder = scratchFolder();
  await execaNode(VITE, ["build", "--minify", "false", "--outDir", folder], {
    cwd: join(REPOSITORY, "apps/web"),
    env: { NODE_ENV: "production" },
  });
  return readFolder(folder);
}

function withFirstWorker(release) {
  const files = ["./", ...Object.keys(release).filter((file) => file.startsWith("assets/"))];
  const worker = `const RELEASE = ${JSON.stringify({ files, version: "first" })};\n${FIRST_WORKER}`;
  return { ...release, "offline-worker.js": worker };
}

async function visitAndKeep({ url }) {
  const page = await site.visit("", { url, serviceWorkers: "allow" });
  await soon(() => page.evaluate("navigator.serviceWorker.controller !== null")).toBe(true);
  return page;
}

/** Has the browser look for a new release, as a visit does. Returns the state its worker ends in. */
function update(page) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state))
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
}

async function newTab(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

const cacheNames = (page) => page.evaluate("caches.keys()");
const expectRelease = async (page, release) =>
  expect(String(release["index.html"])).toContain(
    await page.locator("script[src]").getAttribute("src"),
  );

/** The computer's reply comes from a worker. */
async function expectReply(page) {
  await cell(page, "h8").click();
  await stones(page).toBe(2);
}

async function expectWorking(page) {
  await expectReply(page);
  for (const name of ["Queens", "Solutions"]) await button(page, name).click();
  await status(page).toContain("of 92");
}

/** The page, the engine's worker and a helper that this starts must all be able to share memory. */
async function expectIsolated(page) {
  await expectReply(page);
  const [engine] = page.workers();
  const file = Object.keys(CURRENT).find((name) => name.includes("helper-worker"));
  const url = new URL(file, page.url()).href;
  const [helper] = await Promise.all([
    page.waitForEvent("worker", (worker) => worker.url() === url),
    engine.evaluate((url) => {
      self.helper = new Worker(url, { type: "module" });
    }, url),
  ]);
  for (const scope of [page, engine, helper])
    expect(await scope.evaluate("crossOriginIsolated"), scope.url()).toBe(true);
}

describe("under a sub-path of a plain host", () => {
  test.each([
    ["is gone", (host) => host.shutDown()],
    ["hangs", (host) => (host.fault = () => {})],
    ["answers 503", (host) => (host.fault = (response) => response.writeHead(503).end())],
  ])("the page works when the host %s", async (_, fail) => {
    const host = await staticHost(CURRENT);
    const page = await visitAndKeep(host);
    fail(host);
    for (const address of ["index.html", "?from=mail&x"]) {
      await page.goto(host.url + address);
      await status(page).toContain("Black to move");
    }
    await expectWorking(page);
  });

  test("other files are left to the host, and the notices name Workbox", async () => {
    const host = await staticHost({ ...CURRENT, "a.html": "Sibling", "b/index.html": "Nested" });
    const page = await visitAndKeep(host);
    for (const [address, text] of [
      ["a.html", "Sibling"],
      ["b/", "Nested"],
      ["THIRD-PARTY-NOTICES.txt", "workbox-precaching"],
    ]) {
      await page.goto(host.url + address);
      expect(await page.textContent("body")).toContain(text);
    }
  });
});

describe("a new release", () => {
  test.each([
    ["an older one", (release) => release],
    ["the first one", withFirstWorker],
  ])("replaces %s, whose open tab goes on working", async (_, withWorker) => {
    const older = withWorker(await buildOlder());
    const workers = Object.keys(older).filter((file) => file.startsWith("assets/worker"));
    expect(new Set(workers.map((file) => file in CURRENT))).toEqual(new Set([false]));
    const host = await staticHost(older);
    const oldTab = await visitAndKeep(host);
    const [oldCache] = await cacheNames(oldTab);
    const neighbours = ["../", "below/"].map((path) => `queenstone ${new URL(path, host.url)} 1`);
    for (const name of neighbours) await oldTab.evaluate((name) => caches.open(name), name);

    host.files = CURRENT;
    expect(await update(oldTab)).toBe("activated");
    host.shutDown();
    const tab = await newTab(oldTab, host.url);
    await expectRelease(tab, CURRENT);
    await expectRelease(oldTab, older);
    await expectWorking(oldTab);

    await oldTab.close();
    await tab.reload();
    await soon(() => cacheNames(tab)).not.toContain(oldCache);
    expect(await cacheNames(tab)).toEqual([...neighbours, expect.stringContaining(host.url)]);
    await expectWorking(tab);
  });

  test("is not taken while it is half uploaded, and then comes with reloads alone", async () => {
    const older = await buildOlder();
    const host = await staticHost(older);
    const page = await visitAndKeep(host);
    host.files = { ...CURRENT, "index.html": older["index.html"] };
    expect(await update(page)).toBe("redundant");

    host.files = CURRENT;
    await page.addInitScript("navigator.serviceWorker.oncontrollerchange = () => (self.taken = 1)");
    await page.reload();
    await soon(() => page.evaluate("self.taken")).toBe(1);
    await page.reload();
    await expectRelease(page, CURRENT);
  });

  test("opens from the host if the older copy has been emptied", async () => {
    const host = await staticHost(await buildOlder());
    const page = await visitAndKeep(host);
    await page.evaluate("caches.keys().then(([name]) => caches.delete(name))");
    host.files = CURRENT;
    await page.reload();
    await expectRelease(page, CURRENT);
  });
});

describe("cross-origin isolation", () => {
  test("stays when the page of `queenstone web` comes from the offline copy", async () => {
    const page = await visitAndKeep(site);
    expect((await page.reload()).fromServiceWorker()).toBe(true);
    await expectIsolated(page);
  });

  test("holds offline for a visitor who had cached the same files without it", async () => {
    const host = await staticHost(withFirstWorker(CURRENT));
    host.assetHeaders = { "cache-control": "max-age=31536000, immutable" };
    const page = await visitAndKeep(host);
    expect(await page.evaluate("crossOriginIsolated")).toBe(false);

    Object.assign(host, { files: CURRENT, headers: ISOLATING_HEADERS, assetHeaders: {} });
    expect(await update(page)).toBe("activated");
    host.shutDown();
    await page.reload();
    await expectIsolated(page);
  });
});
