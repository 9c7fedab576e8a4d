import { execFileSync, spawn } from "node:child_process";
import fs, {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { pipeFrom, testWithPipes } from "../../../tests/helpers/pipes.js";
import { scratchFolder } from "../../../tests/helpers/scratch.js";
import { readLimited, replaceFile, replaceFileFrom } from "../src/index.js";

const onUnix = test.skipIf(process.platform === "win32");
const newPath = () => join(scratchFolder(), "file");

test("a file is replaced whole, and a failure leaves no temporary file", () => {
  const folder = scratchFolder();
  replaceFile(join(folder, "a"), "old");
  replaceFile(join(folder, "a"), "new");
  mkdirSync(join(folder, "b"));
  expect(() => replaceFile(join(folder, "b"), "text")).toThrow();
  expect(readFileSync(join(folder, "a"), "utf8")).toBe("new");
  expect(readdirSync(folder)).toEqual(["a", "b"]);
});

test("the new content is flushed before it replaces the old", () => {
  const path = newPath();
  writeFileSync(path, "old");
  const seen = [];
  const flush = vi.spyOn(fs, "fsyncSync").mockImplementation((file) => {
    seen.push(fs.fstatSync(file).size, readFileSync(path, "utf8"));
  });
  onTestFinished(() => flush.mockRestore());
  replaceFile(path, new Uint8Array(10));
  expect([seen, statSync(path).size]).toEqual([[10, "old"], 10]);
});

onUnix("a link stays a link, dangling or not, and its file keeps its permissions", () => {
  const [link, target] = [newPath(), newPath()];
  symlinkSync(target, link);
  replaceFile(link, "old");
  chmodSync(target, 0o660);
  replaceFile(link, "new");
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect([readFileSync(target, "utf8"), statSync(target).mode & 0o777]).toEqual(["new", 0o660]);
});

onUnix("the file behind dangling links appears only once it is whole", async () => {
  const [first, second, target] = [newPath(), newPath(), newPath()];
  symlinkSync(relative(dirname(first), second), first);
  symlinkSync(target, second);
  async function* pieces() {
    yield "new, ";
    yield fs.existsSync(target) ? "early" : "whole";
  }
  await replaceFileFrom(first, pieces());
  expect([first, second].map((link) => lstatSync(link).isSymbolicLink())).toEqual([true, true]);
  expect(readFileSync(target, "utf8")).toBe("new, whole");
});

onUnix("a pipe is written to, not replaced", async () => {
  const pipe = newPath();
  execFileSync("mkfifo", [pipe]);
  const received = text(spawn("cat", [pipe]).stdout);
  replaceFile(pipe, "text");
  expect([await received, statSync(pipe).isFIFO()]).toEqual(["text", true]);
});

// Root may write to any file.
test.skipIf(process.getuid?.() === 0)("a read-only file is refused", () => {
  const path = newPath();
  writeFileSync(path, "old", { mode: 0o444 });
  expect(() => replaceFile(path, "new")).toThrow(/EACCES|EPERM/);
  expect(readFileSync(path, "utf8")).toBe("old");
});

testWithPipes(
  "a file or a pipe is read up to the limit, and refused one byte past it",
  async () => {
    const [path, limit] = [newPath(), 2 ** 20];
    const content = Buffer.alloc(limit, "queenstone");
    writeFileSync(path, content);
    for (const source of [path, pipeFrom(path)])
      expect(content.equals(await readLimited(source, limit))).toBe(true);

    writeFileSync(path, "!", { flag: "a" });
    for (const source of [path, pipeFrom(path), "/dev/zero", pipeFrom("/dev/zero")]) {
      await expect(readLimited(source, limit)).rejects.toThrow(
        `cannot read ${source}: it is larger than 1 MB`,
      );
    }
  },
);
