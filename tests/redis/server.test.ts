// Servers as they are set up in production: with permissions, an eviction policy or TLS.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createServer } from "node:tls";
import { countOnRedis, workOnRedis } from "@queenstone/jobs/redis";
import { expect, onTestFinished, test } from "vitest";
import { PASSWORD, queens, soon, startRedis } from "../helpers/redis.js";
import { scratchFolder } from "../helpers/scratch.js";

/** Counts n = 8 with one worker, and returns the notices of both ends. It rejects if either does. */
async function countTogether(workerUrl, submitterUrl = workerUrl) {
  const [stop, notices] = [new AbortController(), []];
  const options = { signal: stop.signal, onNotice: (line) => notices.push(line) };
  const ends = [
    workOnRedis({ ...options, url: workerUrl, threads: 1 }),
    countOnRedis(8, { ...options, url: submitterUrl }),
  ];
  try {
    expect(await Promise.race(ends)).toEqual({ total: 92n });
    return notices;
  } finally {
    stop.abort();
    await Promise.allSettled(ends);
  }
}

const refusal = (reason) => ({ code: "REDIS_FAILED", message: expect.stringMatching(reason) });

test("a worker that may not run scripts ends with one line", async () => {
  const redis = await startRedis();
  const { status, stderr } = await queens(`worker --redis ${redis.limitedUrl("-@scripting")}`)
    .ended;
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^queenstone: cannot use Redis at .*: NOPERM .*'eval' command\n$/),
  ]);
});

test.each([
  ["worker", "-zpopmin", /script/],
  ["worker", "-hset", /'hset'/],
  ["worker", "resetkeys ~queenstone:1:heartbeat ~queenstone:1:totals:*", /NOPERM .*key/],
  ["submitter", "-zadd", /script/],
  ["submitter", "resetkeys ~queenstone:1:counts:*", /NOPERM .*key/],
])("a %s with the rule %s ends with the reason, and others finish", async (role, rules, reason) => {
  const redis = await startRedis();
  const limited = redis.limitedUrl(...rules.split(" "));
  // Whichever end comes first writes this from a script, and a script's refusal names no command.
  redis.ask("hset", "queenstone:1:counts:meta", "opts.maxLenEvents", "10000");
  const urls = role === "worker" ? [limited, redis.url] : [redis.url, limited];
  await expect(countTogether(...urls)).rejects.toMatchObject(refusal(reason));
  // This saves the wait for the worker's locks to expire.
  redis.ask("del", "queenstone:1:counts:active");
  for (const lock of redis.ask("keys", "*:lock").split("\n")) redis.ask("del", lock);
  await countTogether(redis.url);
});

test.each([
  ["setuser limited -bzpopmin", /'bzpopmin'/],
  ["deluser limited", /refused the user/],
])("an idle worker ends after ACL %s", async (command, reason) => {
  const [redis, notices] = [await startRedis(), []];
  const onNotice = (line) => notices.push(line);
  const ended = workOnRedis({ url: redis.limitedUrl(), threads: 1, onNotice }).catch((e) => e);
  await soon(() => notices).toEqual([expect.stringContaining("working for")]);
  redis.ask("acl", ...command.split(" "));
  // This wakes the worker, which would otherwise wait for a job for two more seconds.
  redis.ask("zadd", "queenstone:1:counts:marker", "0", "0");
  expect(await ended).toMatchObject(refusal(reason));
});

test("the permissions that the manual lists are enough", async () => {
  const manual = readFileSync(new URL("../../docs/long-counts.md", import.meta.url), "utf8");
  const rules = /^ACL SETUSER queens on >PASSWORD (.*)/m.exec(manual)[1].split(" ");
  const url = (await startRedis()).limitedUrl("resetkeys", "resetchannels", "-@all", ...rules);
  expect(await countTogether(url)).toEqual([expect.stringContaining("working for")]);
});

test.each([
  ["CONFIG", 2],
  ["INFO", 2],
  ["CONFIG INFO PING", 0],
])("on a server that evicts and has no %s, %i ends warn", async (commands, warnings) => {
  const disabled = commands.split(" ").flatMap((name) => ["--rename-command", name, ""]);
  const redis = await startRedis({ flags: ["--maxmemory-policy", "allkeys-lru", ...disabled] });
  const notices = await countTogether(redis.url);
  expect(notices.filter((line) => /"allkeys-lru".*noeviction/.test(line))).toHaveLength(warnings);
});

test("a submitter waits while a restarted server loads its data", async () => {
  // The server takes a second to load its keys, and answers LOADING meanwhile.
  const slow = "--key-load-delay 50000 --loading-process-events-interval-bytes 1024";
  const [redis, notices] = [await startRedis({ flags: slow.split(" ") }), []];
  const counted = countOnRedis(8, { url: redis.url, onNotice: (line) => notices.push(line) });
  await soon(() => redis.ask("exists", "queenstone:1:counts:prioritized")).toBe("1");
  redis.ask("config", "set", "rdbcompression", "no");
  for (let i = 0; i < 16; i++) redis.ask("set", `filler${i}`, "x".repeat(2000));
  redis.ask("save");
  await redis.kill();
  await redis.start();
  await soon(() => notices.join()).toContain("is back");
  expect(redis.ask("info", "errorstats")).toContain("LOADING");
  await countTogether(redis.url);
  expect(await counted).toEqual({ total: 92n });
  expect(notices.filter((line) => line.includes("has gone"))).toHaveLength(1);
});

test("rediss:// sends a host name as the server name on every connection, but no IP address", async () => {
  const [redis, folder] = [await startRedis(), scratchFolder()];
  const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  const request =
    "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "pipe" });
  const names = [];
  const proxy = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (client) => {
    names.push(client.servername || "none");
    const upstream = connect(redis.port, "127.0.0.1").on("error", () => client.destroy());
    client.on("error", () => upstream.destroy());
    client.pipe(upstream).pipe(client);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const run = (command, host) =>
    queens(`${command} --redis rediss://${host}:${proxy.address().port}`, {
      NODE_EXTRA_CA_CERTS: cert,
      NODE_OPTIONS: "--dns-result-order=ipv4first",
      REDISCLI_AUTH: PASSWORD,
    });

  run("worker --threads 1", "localhost");
  const { stdout, stderr } = await run("count 8", "127.0.0.1").ended;
  expect(stdout, stderr).toContain("92 solutions");
  expect(stderr).not.toContain("Warning");
  // A worker has a second connection, on which it waits for jobs.
  await soon(() => names.toSorted()).toEqual(["localhost", "localhost", "none"]);
});
