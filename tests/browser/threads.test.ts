import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, preview } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { ISOLATING_HEADERS, useSite } from "../helpers/browser.js";
import { REPOSITORY } from "../helpers/packages.js";
import { scratchFolder } from "../helpers/scratch.js";

const site = useSite();

const SCRIPT = `
  import { analyzeAsync, Engine } from "@queenstone/wasm/engine";
  const position = { size: 15, rule: "freestyle", cells: new Uint8Array(225).fill(1, 112, 113), toMove: "white" };

  // The page's own thread stands still after depth 2, so the nodes that come after are the helper's.
  window.onPage = async () => {
    const engine = new Engine({ threads: 2 });
    await engine.startThreads();
    let before;
    const onUpdate = ({ depth, nodes }) => {
      if (depth !== 2) return;
      before = nodes;
      for (const end = performance.now() + 2000; performance.now() < end; );
    };
    const { threads, nodes } = engine.analyze(position, { timeMs: 1900, onUpdate });
    engine.dispose();
    return { threads, helped: nodes > before };
  };

  window.onWorker = async () => {
    const stop = new AbortController();
    const onUpdate = ({ threads }) => (threads > 1 || !crossOriginIsolated) && stop.abort();
    const options = { threads: 2, timeMs: 60000, signal: stop.signal, onUpdate };
    return (await analyzeAsync(position, options)).threads;
  };`;

test.each([
  ["two threads on a page that is cross-origin isolated", ISOLATING_HEADERS, 2],
  ["one thread on any other page", {}, 1],
])("the engine has %s", async (_, headers, threads) => {
  const root = scratchFolder();
  const scope = join(root, "node_modules/@queenstone");
  mkdirSync(scope, { recursive: true });
  symlinkSync(join(REPOSITORY, "packages/wasm"), join(scope, "wasm"), "junction");
  writeFileSync(join(root, "index.html"), '<script type="module" src="./main.js"></script>');
  writeFileSync(join(root, "main.js"), SCRIPT);
  const config = { root, logLevel: "silent" };
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0, headers } });
  onTestFinished(() => server.close());

  const page = await site.visit("", { url: server.resolvedUrls.local[0] });
  expect(await page.evaluate("onPage()")).toEqual({ threads, helped: threads > 1 });
  expect(await page.evaluate("onWorker()")).toBe(threads);
});
