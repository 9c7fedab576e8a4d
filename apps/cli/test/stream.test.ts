import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { streamToStdout } from "../src/stream.js";

test("makes no more text until the reader has taken the last", async () => {
  const pending = [];
  const write = vi
    .spyOn(process.stdout, "write")
    .mockImplementation((_, done) => pending.push(done) < 0);
  let made = 0;
  function* endless() {
    for (;;) yield String(made++).padEnd(100_000);
  }

  streamToStdout(endless());
  await setImmediate();
  const whileBlocked = made;
  pending.pop()();
  await setImmediate();
  write.mockRestore();
  expect([whileBlocked, made]).toEqual([1, 2]);
});
