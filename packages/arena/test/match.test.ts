import { execFileSync } from "node:child_process";
import { formatMoves, Game, GameTree, PASS, parsePoint, writeTrees } from "@queenstone/core/gomoku";
import { asyncEnginePlayer, enginePlayer } from "@queenstone/wasm/engine";
import { describe, expect, test, vi } from "vitest";
import { refusal } from "../../../tests/helpers/refusal.js";
import { estimateElo, generateOpenings, playGame, playMatch, readOpenings } from "../src/index.js";

const player = (chooseMove, name = "mine") => ({ name, chooseMove });
const first = player((game) => game.legalMoves()[0], "first");
const last = player((game) => game.legalMoves().at(-1), "last");
const never = () => new Promise(() => {});
const strong = enginePlayer({ level: 6 });
const openings = ["h8", "h8i9"];
const movesOf = ({ moves, size }) => formatMoves(moves, size);

describe("a game", () => {
  test("is played from its opening to its end", async () => {
    const { status, record, forfeit } = await playGame(first, last, { opening: "e5", size: 9 });
    expect([status, forfeit, record.names]).toEqual([
      "white",
      null,
      { black: "first", white: "last" },
    ]);
    expect(movesOf(record)).toBe("e5i1a9h1b9g1c9f1d9e1");
  });

  test.each([
    ["throws", () => JSON.parse("{"), /^threw SyntaxError: /],
    ["rejects with no error", () => Promise.reject(null), /^threw null$/],
    ["returns nothing", () => {}, /^returned undefined, which is not a point from 0 to 224$/],
    ["returns a string", () => "3", /^returned "3"/],
    ["returns a fraction", () => 1.5, /^returned 1.5/],
    ["plays off the board", () => 225, /^returned 225/],
    ["passes", () => PASS, /^passed/],
    ["plays on a stone", (game) => game.moves[0], /^played h8, which is occupied$/],
    ["undoes a move", (game) => game.undo() && 0, /^changed the game/],
    ["plays its move itself", (game) => game.play(0) ?? 0, /^changed the game/],
    ["leaves a stone behind", (game) => game.board.place(1, "white") ?? 0, /^changed the game/],
    ["changes the rule", (game) => Reflect.set(game, "rule", "caro") && 0, /^changed the game/],
    ["breaks the game", (game) => Reflect.set(game, "board", null) && 0, /^changed the game/],
    ["never answers", never, /^did not answer within 30 ms$/, "time"],
  ])("is forfeited by a player that %s", async (_, chooseMove, cause, reason = "forfeit") => {
    const options = { opening: "h8", timeMs: 10, toleranceMs: 20 };
    const { status, forfeit, record } = await playGame(first, player(chooseMove), options);
    expect(forfeit).toMatch(cause);
    expect([status, movesOf(record), record.rule]).toEqual(["black", "h8", "freestyle"]);
    expect(record).toMatchObject({
      result: { status, reason },
      comments: ["", `opening move. White ${forfeit}`],
    });
  });

  test.each([
    ["", undefined],
    ["h8i9", ["", "opening move", "opening move"]],
  ])("marks the given moves of %j, and no others", async (opening, comments) => {
    const { record } = await playGame(first, first, { opening });
    expect(record.comments).toEqual(comments);
  });

  test("tells of a later forfeit on the last move", async () => {
    const failing = player(() => -5);
    const { record, forfeit } = await playGame(first, failing, { opening: "h8i9" });
    expect(record.comments).toEqual(["", "opening move", "opening move", `White ${forfeit}`]);
  });

  test("is forfeited by a renju foul", async () => {
    const options = { opening: "g8a1h8a3i9a5i10a7", rule: "renju" };
    const { forfeit } = await playGame(
      player(() => parsePoint("i8", 15)),
      last,
      options,
    );
    expect(forfeit).toBe("played i8, which is a foul (double three)");
  });

  test("is forfeited by a player that changes it during the opponent's turn", async () => {
    let held;
    const cheat = player((game) => {
      held = game;
      return 0;
    });
    const honest = player((game) => held.play(224) ?? last.chooseMove(game));
    const { status, forfeit } = await playGame(cheat, honest);
    expect([status, forfeit]).toEqual(["white", "changed the game that it was given"]);
  });

  test("lets a player try moves that it takes back", async () => {
    const trying = player((game) => {
      game.play(last.chooseMove(game));
      game.undo();
      return first.chooseMove(game);
    });
    expect(await playGame(trying, last)).toMatchObject({ status: "black", forfeit: null });
  });

  test("rejects at an abort, even if the player ignores its signal", async () => {
    const controller = new AbortController();
    const stuck = player(() => controller.abort("enough") ?? never());
    await expect(playGame(stuck, last, { signal: controller.signal })).rejects.toBe("enough");
  });
});

describe("a match", () => {
  test("plays each opening with both colours, and its records bear the score out", async () => {
    const result = await playMatch(first, strong, { games: 6, openings });
    const starts = result.records.map(({ names, moves }) => [names.black, moves[1] === 98]);
    expect(starts.map(([name]) => name)).toEqual(Array(3).fill(["first", "engine"]).flat());
    expect(starts.slice(2, 4).map(([, isSecondOpening]) => isSecondOpening)).toEqual([true, true]);
    const winners = result.records.map((record) => record.names[Game.replay(record).status]);
    expect(winners).toEqual(Array(6).fill("engine"));
    expect(result).toMatchObject({ games: 6, wins: 0, losses: 6, repeats: 2, pairs: [0, 0, 0] });
    expect(result.rating).toEqual(estimateElo(result.pairs));
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  });

  test("gives an asynchronous player's games as it does a synchronous one's", async () => {
    const options = { games: 4, seed: 3, concurrency: 3, toleranceMs: 50_000 };
    const [a, b] = await Promise.all(
      [enginePlayer, asyncEnginePlayer].map((create) =>
        playMatch(create({ level: 3, seed: 1 }), strong, options),
      ),
    );
    expect(b.records).toEqual(a.records);
    expect(a.players).toEqual(["engine (A)", "engine (B)"]);
    for (const [pair, { moves }] of generateOpenings(2, { seed: 3 }).entries()) {
      expect(a.records[2 * pair].moves.slice(0, moves.length)).toEqual(moves);
    }
  });

  test("goes on after a forfeit, and names the player at fault", async () => {
    const { wins, forfeits } = await playMatch(
      first,
      player(() => null),
      { games: 2, openings },
    );
    const reason = "returned null, which is not a point from 0 to 224";
    expect([wins, forfeits]).toEqual([2, [1, 2].map((game) => ({ game, player: "mine", reason }))]);
  });

  test("gets a new player and seed from a factory for each game, and disposes of no other", async () => {
    const events = [];
    const factory = {
      name: "made",
      create: ({ seed, log }) => ({
        ...first,
        start: async () => log(`start ${seed}`),
        dispose: () => log("dispose"),
      }),
    };
    const shared = { ...last, dispose: vi.fn() };
    const onLog = ({ game, player, line }) => events.push(`${game} ${player} ${line}`);
    await playMatch(shared, factory, { games: 2, openings, seed: 10, onLog });
    expect(events).toEqual([
      "1 made start 11",
      "1 made dispose",
      "2 made start 13",
      "2 made dispose",
    ]);
    expect(shared.dispose).not.toHaveBeenCalled();
  });

  test.each([true, false])("holds a factory to the clock if timed is %s", async (timed) => {
    const slow = (game) => new Promise((done) => setTimeout(done, 20, first.chooseMove(game)));
    const factory = { name: "slow", timed, create: () => player(timed ? never : slow) };
    const options = { games: 1, openings, timeMs: 0, toleranceMs: 1 };
    expect((await playMatch(factory, last, options)).forfeits).toHaveLength(Number(timed));
  });

  test("reports after each game, and a listener cannot change the result", async () => {
    const seen = [];
    const onProgress = ({ game, games, plannedGames, record, players }) => {
      seen.push([game, games, plannedGames]);
      record.moves.length = 0;
      players[0] = "changed";
    };
    const { records, players } = await playMatch(first, last, { games: 2, openings, onProgress });
    expect(seen).toEqual([
      [1, 1, 2],
      [2, 2, 2],
    ]);
    expect([players[0], records[0].moves.length]).toEqual(["first", 10]);
  });

  test("ends at an abort with the result so far, also between synchronous players", async () => {
    const controller = new AbortController();
    const onProgress = () => void setImmediate(() => controller.abort());
    const options = { games: 1000, openings, signal: controller.signal, onProgress };
    expect(await playMatch(first, last, options)).toMatchObject({ games: 1, forfeits: [] });
    expect(await playMatch(first, last, options)).toMatchObject({ games: 0, rating: null });
  });

  test("stops after a whole pair once the sequential test is sure", async () => {
    const { games, sprt } = await playMatch(strong, first, {
      sprt: { elo0: 0, elo1: 50 },
      openings,
    });
    expect([sprt.accepted, games % 2, games < 40]).toEqual(["elo1", 0, true]);
  });

  test.each(["onProgress", "onLog", "create", "start", "dispose"])(
    "rejects with an error in %s, after it has disposed of the other player",
    async (where) => {
      const error = new Error("disk full");
      const failing = { [where]: vi.fn().mockThrow(error) };
      const dispose = vi.fn();
      const sound = { name: "sound", create: () => ({ ...first, dispose }) };
      const create = ({ log }) => ({ ...last, start: () => log("hello"), ...failing });
      const match = playMatch(
        sound,
        { name: "other", create, ...failing },
        { openings, ...failing },
      );
      await expect(match).rejects.toBe(error);
      expect(dispose).toHaveBeenCalledOnce();
    },
  );

  test.each([
    [() => playMatch(), "INVALID_OPTION"],
    [() => playMatch(first, "engine"), "INVALID_OPTION"],
    [() => playMatch(first, { chooseMove: () => 0 }), "INVALID_OPTION"],
    [() => playMatch(first, { name: "late", create: async () => last }), "INVALID_OPTION"],
    [() => playMatch(first, last, 20), "INVALID_OPTION"],
    [() => playMatch(first, last, { size: 99 }), "SIZE_TOO_LARGE"],
    [() => playMatch(first, last, { openings: [] }), "INVALID_OPTION"],
    [() => playMatch(first, last, { openings: [null] }), "INVALID_RECORD"],
    [() => playMatch(first, last, { openings: ["h8", new Game({ size: 9 })] }), "INVALID_RECORD"],
    [() => playGame(first, last, { opening: new Game({ size: 9 }), size: 15 }), "INVALID_SIZE"],
    [() => playGame(first, last, { opening: "h8a1i8a2j8a3k8a4l8" }), "GAME_OVER"],
    [() => playGame(first, last, { rule: "chess" }), "UNKNOWN_RULE"],
  ])("%s rejects with %s", async (misuse, code) => {
    await expect(misuse()).rejects.toEqual(refusal(code));
  });

  test.each(
    "games concurrency timeMs toleranceMs seed signal sprt openings onProgress onLog".split(" "),
  )("refuses anything but its own kind as %s", async (option) => {
    for (const value of [null, {}, "2", -1]) {
      await expect(playMatch(first, last, { [option]: value })).rejects.toEqual(
        refusal("INVALID_OPTION"),
      );
    }
  });
});

describe("openings", () => {
  test("are read as moves and as offsets, in one file", () => {
    const read = readOpenings("# ours\nE5, f6\n0,0, 1,-1, -2,0 # three\n", {
      size: 9,
      rule: "caro",
    });
    expect(read.map((record) => [movesOf(record), record.rule])).toEqual([
      ["e5f6", "caro"],
      ["e5f6c5", "caro"],
    ]);
  });

  test("are read past comments that look like other formats, and past empty rows", () => {
    const text = '# (;B[aa]) from gomocalc.com/#/a1\r\n,,,\r\n"0,0",1,1\r\n\r\nh8h9\r\n';
    expect(readOpenings(Buffer.from(text)).map(movesOf)).toEqual(["h8i7", "h8h9"]);
    for (const title of ["Openings of 2024", "x1,y1,x2,y2", "开局"]) {
      expect(readOpenings(`${title}\n0,0, 1,1\nh8h9`).map(movesOf)).toEqual(["h8i7", "h8h9"]);
    }
  });

  test.each([
    ["sgf", ["h8h9i9"]],
    ["psq", ["h8h9i9"]],
    ["pos", ["h8h9i9"]],
    ["link", ["h8h9i9"]],
    ["lib", ["h8h9i9", "h8i9i7"]],
  ])("are read from %s", (format, expected) => {
    const tree = new GameTree();
    tree.root.addLine(["h8", "h9", "i9"]);
    tree.root.addLine(["h8", "i9", "i7"]);
    expect(readOpenings(writeTrees(tree, format).content).map(movesOf)).toEqual(expected);
  });

  test("are read from millions of short lines in a small heap", () => {
    const program = `
      const { readOpenings } = await import("@queenstone/arena");
      for (const filler of ["\\n", "#\\n", ",\\r"]) {
        console.log(readOpenings(Buffer.alloc(8e6, filler) + "h8").length);
      }`;
    const flags = ["--max-old-space-size=48", "--input-type=module", "-e", program];
    expect(String(execFileSync(process.execPath, flags))).toBe("1\n1\n1\n");
  }, 60_000);

  test("are refused if a line is longer than any game", () => {
    expect(() => readOpenings("0,".repeat(60_000))).toThrow("line 1: an opening may have 100000");
  });

  test.each([
    ["# nothing", "it holds no opening"],
    ["#\r\r\n\n,\n0,0,1", "line 5: "],
    ["h8\n0,0,1", "line 2: "],
    ["h8\n\nh8a1i8a2j8a3k8a4l8", "line 3: this is no opening, since black has won"],
    ["(;GM[4]SZ[15];B[hh])(;GM[4]SZ[9];B[ee])", "game 2: its size or rule is not the first's"],
    ["(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15];B[hh];W[hh])", "game 2, "],
    [null, "a string or bytes"],
  ])("in %j are refused with the place", (text, cause) => {
    expect(() => readOpenings(text)).toThrow(cause);
  });

  test("are generated with three to six stones, and a seed repeats them", () => {
    const generate = (seed) => generateOpenings(3, { seed, size: 11 });
    expect(generate(1)).toEqual(generate(1));
    expect(generate(2)).not.toEqual(generate(1));
    for (const { moves, size } of generate(1)) {
      expect([size, moves.length >= 3 && moves.length <= 6]).toEqual([11, true]);
    }
  });
});
