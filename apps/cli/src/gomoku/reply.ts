import { statSync } from "node:fs";
import { basename } from "node:path";
import { CELL, Game, type GameRecord, PASS } from "@queenstone/core/gomoku";
import { createComputer } from "@queenstone/play/computers";
import type { ComputerName } from "@queenstone/play/players";
import { describeFileError, EXIT, Failure, isSameFile, replaceFile } from "@queenstone/terminal";
import { streamInput } from "../input.js";
import { hasSetup, onlyRecordIn, type RecordFlags, sourceOf } from "./source.js";
import { describeStatus } from "./text.js";

export interface ReplyFlags extends RecordFlags {
  readonly player?: ComputerName;
  readonly level?: number;
  readonly seed?: number;
}

/** The classic programs' file names, in traditional and in simplified characters. */
const SPELLINGS = [
  { game: "棋譜.txt", answer: "當前棋子.txt" },
  { game: "棋谱.txt", answer: "当前棋子.txt" },
] as const;
/** The classic programs' board. */
const DEFAULT_SIZE = 19;

export async function reply(
  input: string | undefined,
  output: string | undefined,
  flags: ReplyFlags,
): Promise<void> {
  const gameFile = input ?? (hasSetup(flags) ? undefined : defaultGameFile());
  const answerFile = output ?? answerFileFor(gameFile);
  if (gameFile && isSameFile(gameFile, answerFile))
    throw new Failure(`the answer would replace the game in ${gameFile}`);

  const record = await (gameFile === undefined
    ? setUpPosition(flags)
    : onlyRecordIn(streamInput(gameFile), flags));
  const game = withWhiteToMove(record, gameFile ?? "the position");
  const move = createComputer({ ...flags, name: flags.player }).chooseMove(game);
  const { x, y } = game.board.coordinates(move);
  const answer = `${x},${y},${CELL.white}`;

  if (answerFile === "-") return void process.stdout.write(`${answer}\n`);
  try {
    replaceFile(answerFile, answer);
  } catch (error) {
    throw new Failure(`cannot write ${answerFile}: ${describeFileError(error)}`);
  }
}

function setUpPosition(flags: ReplyFlags): Promise<GameRecord> {
  if (flags.turn === "black") throw new Failure("reply plays white, so --turn cannot be black");
  return onlyRecordIn(sourceOf([], flags), { ...flags, size: flags.size ?? DEFAULT_SIZE });
}

/** If both spellings are there, the one that was written last is the game in progress. */
function defaultGameFile(): string {
  const [traditional = -1, simplified = -1] = SPELLINGS.map(
    ({ game }) => statSync(game, { throwIfNoEntry: false })?.mtimeMs,
  );
  if (traditional < 0 && simplified < 0) {
    throw new Failure(
      `this folder has neither ${SPELLINGS[0].game} nor ${SPELLINGS[1].game}; name the game's file`,
    );
  }
  return SPELLINGS[traditional >= simplified ? 0 : 1].game;
}

function answerFileFor(gameFile: string | undefined): string {
  if (gameFile === undefined || gameFile === "-") return "-";
  return (SPELLINGS.find(({ game }) => game === basename(gameFile)) ?? SPELLINGS[0]).answer;
}

/** The exchange has no turns: whenever the board program asks, white is to move. */
function withWhiteToMove(record: GameRecord, gameFile: string): Game {
  const game = Game.replay(record);
  if (game.board.isEmpty) throw new Failure(`${gameFile} holds no stone, and black moves first`);
  if (game.ending) throw new Failure(`no move to make. ${describeStatus(game)}`, EXIT.negative);
  if (game.toMove === "black") game.play(PASS);
  return game;
}
