// apps/cli/test/match.test.ts has each way in which a program can forfeit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { isRunning, MOCK_ENGINE, pidsIn } from "../../../tests/helpers/processes.js";
import { refusal } from "../../../tests/helpers/refusal.js";
import { scratchFolder } from "../../../tests/helpers/scratch.js";
import { findCommand } from "../src/client/engine-process.js";
import { gomocupPlayer, playGame, playMatch } from "../src/index.js";

const ON_WINDOWS = process.platform === "win32";
const ARENA = new URL("../dist/index.js", import.meta.url);
const last = { name: "last", chooseMove: (game) => game.legalMoves().at(-1) };

test("a program plays a game, and leaves no process and no signal handler", async () => {
  const pids = join(scratchFolder(), "pids");
  const handlers = process.listenerCount("SIGINT");
  const lines = [];
  const onLog = ({ line }) => lines.push(line);
  const program = gomocupPlayer([MOCK_ENGINE, "none", pids]);
  const { status, forfeit } = await playGame(program, last, { size: 9, rule: "caro", onLog });
  expect([status, forfeit, process.listenerCount("SIGINT")]).toEqual(["black", null, handlers]);
  expect(lines).toEqual(
    expect.arrayContaining(["< INFO rule 9", "< BEGIN", "> 0,0", "< TURN 8,8"]),
  );
  await vi.waitFor(() => expect(pidsIn(pids).filter(isRunning)).toEqual([]), 10_000);
});

test("a child that has left the program's process group is ended too", async () => {
  const pids = join(scratchFolder(), "pids");
  await playGame(gomocupPlayer([MOCK_ENGINE, "detach", pids]), last, { size: 9 });
  expect(pidsIn(pids)).toHaveLength(2);
  await vi.waitFor(() => expect(pidsIn(pids).filter(isRunning)).toEqual([]), 10_000);
});

test.skipIf(ON_WINDOWS)("Ctrl-C still ends a user's program, and its engines too", async () => {
  const pids = join(scratchFolder(), "pids");
  const program = `import { gomocupPlayer, playGame } from "${ARENA}";
    const hanging = gomocupPlayer(process.argv.slice(1));
    await playGame(hanging, hanging, { timeMs: 60000 });`;
  const args = ["--input-type=module", "-e", program, MOCK_ENGINE, "hang", pids];
  const child = spawn(process.execPath, args);
  onTestFinished(() => child.kill());
  await vi.waitFor(() => expect(pidsIn(pids)).toHaveLength(4), 30_000);
  child.kill("SIGINT");
  expect((await once(child, "exit"))[1]).toBe("SIGINT");
  await vi.waitFor(() => expect(pidsIn(pids).filter(isRunning)).toEqual([]), 10_000);
});

test("a detached child is ended too if a user's program exits during a game", async () => {
  const pids = join(scratchFolder(), "pids");
  const program = `import { gomocupPlayer, playGame } from "${ARENA}";
    const onLog = ({ line }) => line === "> OK" && process.exit();
    const other = { name: "other", chooseMove: () => 0 };
    await playGame(gomocupPlayer(process.argv.slice(1)), other, { onLog });`;
  const args = ["--input-type=module", "-e", program, MOCK_ENGINE, "detach", pids];
  await once(spawn(process.execPath, args), "exit");
  expect(pidsIn(pids)).toHaveLength(2);
  await vi.waitFor(() => expect(pidsIn(pids).filter(isRunning)).toEqual([]), 10_000);
});

test.each([
  [
    String.raw`C:\bots\new "D:\my bots\" \\host\share`,
    ["C:\\bots\\new", "D:\\my bots\\", "\\\\host\\share"],
  ],
  [`--name="a b"c 'say "hi"' ""`, ["--name=a bc", 'say "hi"', ""]],
  ["$HOME *.txt; a|b #c", ["$HOME", "*.txt;", "a|b", "#c"]],
])("the arguments %s reach the program as %j", (text, words) => {
  expect(findCommand(`"${MOCK_ENGINE}" ${text}`).args).toEqual([MOCK_ENGINE, ...words]);
});

test("a program is found on the PATH, or by a path with spaces", () => {
  const folder = scratchFolder();
  const file = join(folder, ON_WINDOWS ? "my bot.cmd" : "my bot");
  writeFileSync(file, "", { mode: 0o755 });
  vi.stubEnv("PATH", folder);
  onTestFinished(() => vi.unstubAllEnvs());
  for (const command of ['"my bot"', file]) {
    expect(findCommand(command).program.toLowerCase()).toBe(file.toLowerCase());
  }
});

test.skipIf(ON_WINDOWS)("a program that cannot start is an error, and no forfeit", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "plain"), "");
  expect(() => gomocupPlayer(join(folder, "plain"))).toThrow("it is not executable");
  writeFileSync(join(folder, "broken"), `#!${join(folder, "missing")}\n`, { mode: 0o755 });
  const match = playMatch(last, gomocupPlayer(join(folder, "broken")), { openings: ["h8"] });
  await expect(match).rejects.toEqual(refusal("PROGRAM_FAILED"));
  await expect(match).rejects.toThrow("the interpreter that it names is missing");
});

test.each([
  ["no-such-engine", "PROGRAM_NOT_FOUND"],
  ["", "PROGRAM_NOT_FOUND"],
  [[], "PROGRAM_NOT_FOUND"],
  ["a\0b", "PROGRAM_NOT_FOUND"],
  ['bot "open', "INVALID_OPTION"],
  ["bot '", "INVALID_OPTION"],
  [null, "INVALID_OPTION"],
  [["bot", 3], "INVALID_OPTION"],
])("the command %j is refused with %s", (command, code) => {
  expect(() => gomocupPlayer(command)).toThrow(refusal(code));
});
