// The gomoku commands and their flags. A command's own code is loaded only when it runs.

import type { Clock, SprtHypotheses } from "@queenstone/arena";
import {
  MAX_SIZE,
  MIN_SIZE,
  OPENING_RULES,
  parseOpeningRule,
  RULES,
  TREE_FORMATS,
} from "@queenstone/core/gomoku";
import { quote } from "@queenstone/core/internal";
import { COMPUTERS, DEFAULT_LEVEL, MAX_LEVEL, PLAYERS } from "@queenstone/play/players";
import { Failure, oneOf, wholeNumber } from "@queenstone/terminal";
import {
  DEFAULT_HASH_MB,
  DEFAULT_REVIEW_NODES,
  DEFAULT_TIME_MS,
  MAX_DEPTH,
  MAX_HASH_MB,
  MAX_LINES,
  MAX_THREADS,
} from "@queenstone/wasm/engine";
import { type Command, Option } from "commander";
import type { AnalyzeFlags } from "./analyze.js";
import type { ConvertFlags } from "./convert.js";
import type { JudgeFlags } from "./judge.js";
import type { MatchFlags } from "./match.js";
import type { PlayFlags } from "./play/play.js";
import type { ReplyFlags } from "./reply.js";
import type { ReviewFlags } from "./review.js";
import type { SolveFlags } from "./solve.js";
import type { TournamentFlags } from "./tournament.js";

const SOURCE = "moves such as h8i9, a game file, a Gomocalc link, or - for standard input";
const ENTRANT = `${COMPUTERS.join(", ")}, a level such as engine:3, or a Gomocup engine's command`;
/** A day, which timers can still count. */
const MAX_TIME_MS = 86_400_000;
const MAX_ELO = 1000;
const threads = wholeNumber("--threads", 1, MAX_THREADS);

export function addGomokuCommands(program: Command): void {
  const gomoku = program.command("gomoku").description("play, analyse and judge five in a row");

  withStrength(withOpening(withRecord(gomoku.command("play"), "15")))
    .description("play in the terminal")
    .option("--black <player>", `${PLAYERS.join(", ")} (default: human)`, oneOf("player", PLAYERS))
    .option("--white <player>", `as for --black (default: engine)`, oneOf("player", PLAYERS))
    .option("--first <colour>", "who starts (default: black)", oneOf("colour", ["black", "white"]))
    .option("--threads <k>", "for the engine's top level (default: 1)", threads)
    .option("--plain", "read and print lines instead of using the whole screen")
    .option("--save <file>", "where to save every move, as SGF (default: your state folder)")
    .option("--force", "let --save replace a file")
    .option("--resume [file]", "go on with a game (default: the last in your state folder)")
    .action(async (flags: PlayFlags) => (await import("./play/play.js")).play(flags));

  withRecord(gomoku.command("judge"))
    .description("say who has won a game, and draw it")
    .argument("[game...]", SOURCE)
    .option("--json", "print one JSON object for each game")
    .action(async (words: string[], flags: JudgeFlags) =>
      (await import("./judge.js")).judge(words, flags),
    );

  withRecord(gomoku.command("convert"))
    .description("write games in another format, and say what that leaves out")
    .argument("[game...]", SOURCE)
    .requiredOption("--to <format>", TREE_FORMATS.join(", "), oneOf("format", TREE_FORMATS))
    .option("--out <file>", "where to save it (default: standard output)")
    .option("--force", "let --out replace a file")
    .option("--merge", "join the games of a collection into one tree")
    .action(async (words: string[], flags: ConvertFlags) =>
      (await import("./convert.js")).convert(words, flags),
    );

  withStrength(withRecord(gomoku.command("reply"), "19"))
    .description("answer a board program through files, as white")
    .argument("[in]", "the game so far (default: 棋譜.txt or 棋谱.txt)")
    .argument("[out]", "where the move goes, or - (default: 當前棋子.txt or 当前棋子.txt)")
    .option(
      "--player <player>",
      `${COMPUTERS.join(", ")} (default: engine)`,
      oneOf("computer player", COMPUTERS),
    )
    .action(async (input: string | undefined, output: string | undefined, flags: ReplyFlags) =>
      (await import("./reply.js")).reply(input, output, flags),
    );

  addEngineCommands(gomoku);
}

function withOpening(command: Command): Command {
  return command
    .option(
      "--opening-rule <name>",
      `${OPENING_RULES.join(", ")} (default: free); the last four make renju the default rule`,
      parseOpeningRule,
    )
    .option("--opening <name>", "start from one of renju's 26 openings, such as kagetsu or D4");
}

function withStrength(command: Command): Command {
  return command
    .option(
      "--level <l>",
      `strength, from 1 to ${MAX_LEVEL} (default: engine ${DEFAULT_LEVEL.engine}, minimax ${DEFAULT_LEVEL.minimax})`,
      wholeNumber("--level", 1, MAX_LEVEL),
    )
    .option("--seed <s>", "vary the computer's play, repeatably", wholeNumber("--seed", 0));
}

/** A position, and the limits of a search in it. */
function withSearch(command: Command): Command {
  return withHash(
    withRecord(command)
      .argument("[game...]", SOURCE)
      .option(
        "--moves <k>",
        "the position after this many moves (default: all)",
        wholeNumber("--moves", 0),
      )
      .option(
        "--time <ms>",
        `stop after this long (default: ${DEFAULT_TIME_MS}, with no other limit)`,
        wholeNumber("--time", 0),
      )
      .option(
        "--nodes <k>",
        "stop after this many nodes, with the same result everywhere",
        wholeNumber("--nodes", 1),
      ),
  );
}

function withHash(command: Command): Command {
  return command.option(
    "--hash <mb>",
    `the table's size (default: ${DEFAULT_HASH_MB})`,
    wholeNumber("--hash", 1, MAX_HASH_MB),
  );
}

function addEngineCommands(gomoku: Command): void {
  withSearch(gomoku.command("analyze").alias("analyse"))
    .description("find the best moves in a position")
    .option("--depth <d>", `stop at this depth, up to ${MAX_DEPTH}`, wholeNumber("--depth", 1))
    .addOption(
      new Option("--infinite", "go on until Ctrl-C or a proof").conflicts([
        "time",
        "nodes",
        "depth",
      ]),
    )
    .option(
      "--lines <k>",
      `how many moves to show, up to ${MAX_LINES} (default: 1)`,
      wholeNumber("--lines", 1, MAX_LINES),
    )
    .option(
      "--threads <k>",
      "threads to search on; with several, results vary (default: 1)",
      threads,
    )
    .option("--seed <s>", "vary the choice among near equals, repeatably", wholeNumber("--seed", 0))
    .option("--json", "print one JSON object")
    .action(async (words: string[], flags: AnalyzeFlags) =>
      (await import("./analyze.js")).analyze(words, flags),
    );

  withSearch(gomoku.command("solve"))
    .description("find a win by fours (VCF) or by threats (VCT), or show that there is none")
    .requiredOption("--by <kind>", "fours or threats", oneOf("kind of win", ["fours", "threats"]))
    .option("--json", "print one JSON object")
    .action(async (words: string[], flags: SolveFlags) =>
      (await import("./solve.js")).solve(words, flags),
    );

  withHash(withRecord(gomoku.command("review")))
    .description("say what each move cost, what was better, and where the game was lost")
    .argument("[game...]", SOURCE)
    .option("--time <ms>", "for each search", wholeNumber("--time", 0, MAX_TIME_MS))
    .option(
      "--nodes <k>",
      `for each search, with the same result everywhere (default: ${DEFAULT_REVIEW_NODES}, without --time)`,
      wholeNumber("--nodes", 1),
    )
    .option(
      "--placed <k>",
      "do not judge the first k moves (default: those that the file shows an opening rule or an organiser to have placed)",
      wholeNumber("--placed", 0),
    )
    .option("--sgf <file>", "save the games with comments and better lines; - prints them instead")
    .option("--force", "let --sgf replace a file")
    .option("--json", "print one JSON object for each move")
    .action(async (words: string[], flags: ReviewFlags) =>
      (await import("./review.js")).review(words, flags),
    );

  withSeries(gomoku.command("match"))
    .description("play two players against each other, and rate the first")
    .argument("<a>", ENTRANT)
    .argument("<b>", "as for a")
    .option(
      "--games <k>",
      "two for each opening (default: 20, or 20000 with --sprt)",
      wholeNumber("--games", 1, 1e6),
    )
    .option(
      "--sprt <elo0,elo1>",
      "stop when one of two differences is clearly the likelier",
      parseHypotheses,
    )
    .option("--json", "print one JSON object")
    .action(async (a: string, b: string, flags: MatchFlags) =>
      (await import("./match.js")).match(a, b, flags),
    );

  withSeries(gomoku.command("tournament"))
    .description("play several players against each other, and rate them all")
    .argument("<players...>", ENTRANT)
    .option("--games <k>", "for each two players who meet (default: 20)", wholeNumber("--games", 1))
    .option("--gauntlet", "the first player meets each of the others, who do not meet")
    .option("--state <file>", "save each game there, and go on from it if it exists")
    .option("--json", "print one JSON object for each player")
    .action(async (players: string[], flags: TournamentFlags) =>
      (await import("./tournament.js")).tournament(players, flags),
    );

  gomoku
    .command("engine")
    .description("speak the Gomocup protocol, as pbrain-queenstone does")
    .action(async () => void (await import("../pbrain.js")));
}

/** The flags of `SeriesFlags`, apart from those whose help differs. */
function withSeries(command: Command): Command {
  return withOpening(withBoard(command, "the openings' own, or 15"))
    .option(
      "--time <ms>",
      "for each move (default: 100, or no limit with --clock)",
      wholeNumber("--time", 0, MAX_TIME_MS),
    )
    .option(
      "--clock <ms[+ms]>",
      "for each player's whole game, and what each move adds",
      parseClock,
    )
    .option(
      "--player-time <k=ms>",
      "time odds: the kth player's own --time",
      byPlayer(
        "--player-time",
        "a time, such as 2=800",
        wholeNumber("a player's time", 0, MAX_TIME_MS),
      ),
    )
    .option(
      "--player-clock <k=ms[+ms]>",
      "time odds: the kth player's own --clock",
      byPlayer("--player-clock", "a time, such as 2=80000+800", parseClock),
    )
    .option("--threads <k>", "for each engine and program (default: 1)", threads)
    .option(
      "--player-threads <k=n>",
      "the kth player's own --threads",
      byPlayer(
        "--player-threads",
        "a number, such as 1=2",
        wholeNumber("a player's threads", 1, MAX_THREADS),
      ),
    )
    .option(
      "--tolerance <ms>",
      "how late a move may be",
      wholeNumber("--tolerance", 0, MAX_TIME_MS),
      1000,
    )
    .option("--openings <file>", "one to a line, or a game file (default: random even ones)")
    .option("--encoding <name>", "of that file's text, such as gbk")
    .option("--concurrency <k>", "games at once", wholeNumber("--concurrency", 1, 256), 1)
    .option(
      "--seed <s>",
      "repeat the openings and the built-in players' choices",
      wholeNumber("--seed", 0, 2 ** 48),
    )
    .option("--sgf <file>", "save the games")
    .option("--log <file>", "save all that is said to and by commands")
    .option("--force", "let --sgf and --log replace files");
}

function parseClock(text: string): Clock {
  const [, base, increment = "0"] =
    /^\s*(\d+)\s*(?:\+\s*(\d+)\s*)?$/.exec(text.normalize("NFKC")) ?? [];
  if (base === undefined) {
    throw new Failure(`a clock is milliseconds such as 10000 or 10000+100, not ${quote(text)}`);
  }
  return {
    baseMs: wholeNumber("a clock's time", 1, MAX_TIME_MS)(base),
    incrementMs: wholeNumber("a clock's increment", 0, MAX_TIME_MS)(increment),
  };
}

/** Makes the parser of a flag such as `2=800`, which may be given once for each player. */
function byPlayer<Value>(
  flag: string,
  expected: string,
  parse: (text: string) => Value,
): (text: string, earlier?: Map<number, Value>) => Map<number, Value> {
  return (text, earlier) => {
    const [, place, value] = /^\s*([1-9]\d*)\s*=(.*)$/.exec(text.normalize("NFKC")) ?? [];
    if (value !== undefined) return new Map(earlier).set(Number(place), parse(value));
    const form = `a player's place from 1 and ${expected}`;
    throw new Failure(`${flag} needs ${form}, not ${quote(text)}`);
  };
}

function parseHypotheses(text: string): SprtHypotheses {
  const [, elo0 = NaN, elo1 = NaN] = (
    /^\s*([+-]?[\d.]+)\s*[,:\s]\s*([+-]?[\d.]+)\s*$/.exec(text) ?? []
  ).map(Number);
  if (elo0 < elo1 && elo0 >= -MAX_ELO && elo1 <= MAX_ELO) return { elo0, elo1 };
  const form = `two Elo differences within ${MAX_ELO}, the lower first, such as 0,10`;
  throw new Failure(`--sprt needs ${form}, not ${quote(text)}`);
}

function withBoard(command: Command, defaultSize: string): Command {
  return command
    .option(
      "--size <n>",
      `${MIN_SIZE} to ${MAX_SIZE} lines (default: ${defaultSize})`,
      wholeNumber("--size", MIN_SIZE, MAX_SIZE),
    )
    .option(
      "--rule <rule>",
      `${RULES.join(", ")} (default: a file's own, or freestyle)`,
      oneOf("rule", RULES),
    );
}

/** The flags of `RecordFlags`, for every command that reads a game. */
function withRecord(
  command: Command,
  defaultSize = "a file's own, 19 for triples, or 15",
): Command {
  return withBoard(command, defaultSize)
    .option("--game <k>", "only this game of a collection, from 1", wholeNumber("--game", 1))
    .option("--encoding <name>", "of the file's text, such as gbk, big5 or shift_jis")
    .option("--setup-black <points>", "black stones before the first move, such as h8i9", joined)
    .option("--setup-white <points>", "white stones before the first move", joined)
    .option(
      "--turn <colour>",
      "who moves next after them (default: white if it has fewer)",
      oneOf("colour", ["black", "white"]),
    );
}

/** A flag that is repeated adds to its list. */
function joined(text: string, earlier: string | undefined): string {
  return earlier ? `${earlier} ${text}` : text;
}
