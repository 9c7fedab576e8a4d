import { once } from "node:events";
import { request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { run, start } from "./run.js";

async function serving() {
  const server = start("web --port 0");
  onTestFinished(() => server.kill());
  return new URL(String((await once(server.stdout, "data"))[0]));
}

/** Unlike fetch, this sends a path as it is written. */
async function statusOf({ hostname, port }, path, method = "GET") {
  const [response] = await once(request({ hostname, port, path, method }).end(), "response");
  return response.resume().statusCode;
}

test("it serves the page and its script on the loopback address", async () => {
  const url = await serving();
  const [, script] = /src="(.+?\.js)"/.exec(await (await fetch(`${url}?x=1`)).text());
  const { headers } = await fetch(new URL(script, url));
  expect([url.hostname, headers.get("content-type")]).toEqual([
    "127.0.0.1",
    "text/javascript; charset=utf-8",
  ]);
});

test("it isolates the page and its workers, so that the engine may use threads", async () => {
  const url = await serving();
  const kept = await (await fetch(`${url}offline-worker.js`)).text();
  const [helper] = /assets\/helper-worker.+?\.js/.exec(kept);
  for (const path of ["", "offline-worker.js", helper]) {
    expect(Object.fromEntries((await fetch(url + path)).headers), path).toMatchObject({
      "cross-origin-opener-policy": "same-origin",
      "cross-origin-embedder-policy": "require-corp",
    });
  }
});

test("it serves nothing else", async () => {
  const url = await serving();
  for (const path of [
    "/../main.js",
    "/%2e%2e/main.js",
    "/..\\main.js",
    "/assets",
    "/%",
    "/main.js",
  ]) {
    expect(await statusOf(url, path), path).toBe(404);
  }
  expect([await statusOf(url, "/", "POST"), await statusOf(url, "/", "HEAD")]).toEqual([405, 200]);
});

test("a port that is taken is refused in one line", async () => {
  const { port } = await serving();
  expect(run(`web --port ${port}`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^.*already in use\n$/),
  });
});
