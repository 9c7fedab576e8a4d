// The protocol's commands. To add one, add an entry to `COMMANDS`.

import { MAX_SIZE } from "@queenstone/core/gomoku";
import { quote } from "@queenstone/core/internal";
import { FIELD, parseNumbers } from "../protocol.js";
import type { Turn } from "./backends.js";
import { parseSides, parseStart } from "./board.js";
import type { ProtocolSession } from "./session.js";
import { answerStep, SOOSYRV_STEPS, SWAP2_STEPS } from "./yixin-openings.js";

/** A whole command from the manager. */
export interface Request {
  /** Its first word, in capitals. */
  readonly command: string;
  /** The rest of its line. */
  readonly text: string;
  /** The lines of its block, which stood between it and DONE. */
  readonly lines: string[];
  /** When it arrived, on the clock of `performance.now`. */
  since: number;
  /** What was wrong with its block. */
  error?: Error;
}

type Handler<Answer> = (session: ProtocolSession, request: Request & Turn) => Answer;

interface CommandSpec {
  /** Carries the command out, and returns its answer if it has one. An error is sent after `ERROR`. */
  readonly run: Handler<string | undefined | Promise<string | undefined>> | Handler<void>;
  /** Whether lines follow it, up to DONE. */
  readonly block?: true;
  /**
   * What it means in the middle of another command's block. It is either carried out as usual, or
   * shows that the manager has given the block up. By default it is one more line of the block.
   */
  readonly inBlock?: "runs" | "abandons";
  /** Whether the manager reads no answer to it, so that it cannot report an earlier error either. */
  readonly silent?: true;
  /** Whether it is answered only if it fails. An earlier error then waits, and does not undo it. */
  readonly quiet?: true;
}

const BLOCK = { block: true, inBlock: "abandons" } as const;

const unknown: Handler<string> = (_, { command }) => `UNKNOWN command ${quote(command)}`;

function ban(banned: boolean): CommandSpec {
  return {
    ...BLOCK,
    quiet: true,
    run: (session, request) =>
      session.setBanned(request.lines, banned) ? undefined : unknown(session, request),
  };
}

function balance(moves: 1 | 2): CommandSpec {
  return {
    async run(session, request) {
      const { command, text } = request;
      const [score, extra] = parseNumbers(text || "0") ?? [];
      if (score === undefined || extra !== undefined)
        throw new Error(`${command} needs a score, not ${quote(text)}`);
      return (await session.balance({ moves, score }, request)) ?? unknown(session, request);
    },
  };
}

/** The commands of an opening rule's steps, which are numbered from 1. */
function steps(openingRule: "swap2" | "soosyrv8"): Record<string, CommandSpec> {
  const [name, answers] =
    openingRule === "swap2" ? ["YXSWAP2STEP", SWAP2_STEPS] : ["YXSOOSORVSTEP", SOOSYRV_STEPS];
  const entries = answers.map((answer, index) => {
    const run: CommandSpec["run"] = async (session, request) =>
      (await answerStep(session, request, openingRule, answer))
        ? undefined
        : unknown(session, request);
    const hasList = openingRule === "soosyrv8" && index > 0;
    return [`${name}${index + 1}`, hasList ? { ...BLOCK, run } : { run }];
  });
  return Object.fromEntries(entries);
}

/** The engine has no database, so the list of entries is empty. */
const QUERY_DATABASE: CommandSpec = {
  ...BLOCK,
  run({ send }) {
    send("MESSAGE DATABASE REFRESH");
    send("MESSAGE DATABASE DONE");
  },
};

/** Each is followed by a list, whose lines must not be taken for commands. */
const UNKNOWN_BLOCKS = [
  "YXBLOCKPATH",
  "YXBLOCKPATHUNDO",
  "YXQUERYDATABASETEXT",
  "YXEDITLABELDATABASE",
  "YXEDITTEXTDATABASE",
  "YXEDITTVDDATABASE",
  "YXSETBESTMOVEDATABASE",
  "YXCLEARBESTMOVEDATABASE",
  "YXDELETEDATABASEONE",
  "YXDELETEDATABASEALL",
];

const COMMANDS: Readonly<Record<string, CommandSpec>> = {
  ABOUT: { inBlock: "abandons", run: (session) => session.about },
  START: { inBlock: "abandons", run: (session, { text }) => session.start(parseStart(text)) },
  RECTSTART: { inBlock: "abandons", run: (session, { text }) => session.start(parseSides(text)) },
  RESTART: { inBlock: "abandons", run: (session) => session.start(session.board) },
  INFO: { inBlock: "runs", silent: true, run: (session, { text }) => session.setInfo(text) },
  BEGIN: { inBlock: "abandons", run: (session, request) => session.move(request) },
  TURN: { inBlock: "abandons", run: (session, request) => session.reply(request.text, request) },
  BOARD: {
    ...BLOCK,
    run(session, request) {
      session.setBoard(request.lines);
      return session.move(request);
    },
  },
  PLAY: { run: (session, { text }) => session.place(session.board.parsePoint(text), FIELD.own) },
  TAKEBACK: {
    run(session, { text }) {
      session.board.remove(text);
      return "OK";
    },
  },
  SWAP2BOARD: {
    ...BLOCK,
    run: async (session, request) =>
      (await session.swap2(request.lines, request)) ?? unknown(session, request),
  },
  // These two must interrupt a search, so serve.ts acts on them as soon as they arrive.
  END: { inBlock: "runs", silent: true, run() {} },
  YXSTOP: { inBlock: "runs", silent: true, run() {} },

  // Yixin-Board's other extensions.
  YXBOARD: { ...BLOCK, quiet: true, run: (session, { lines }) => session.setBoard(lines) },
  YXBLOCK: ban(true),
  YXBLOCKUNDO: ban(false),
  YXBLOCKRESET: { silent: true, run: (session) => session.freeAll() },
  // No path can be banned, but Yixin-Board may send the reset after every move.
  YXBLOCKPATHRESET: { silent: true, run() {} },
  YXBALANCEONE: balance(1),
  YXBALANCETWO: balance(2),
  ...steps("swap2"),
  ...steps("soosyrv8"),
  YXQUERYDATABASEALL: QUERY_DATABASE,
  YXQUERYDATABASEALLT: QUERY_DATABASE,
  YXQUERYDATABASEONE: { ...BLOCK, run: () => "MESSAGE there is no database" },
  ...Object.fromEntries(UNKNOWN_BLOCKS.map((name) => [name, { ...BLOCK, run: unknown }])),
  YXNBEST: { run: (session, request) => session.move(request) },
  // Yixin-Board takes no further click until this has been answered with a move.
  YXSEARCHDEFEND: { run: (session, request) => session.move(request) },
  YXHASHCLEAR: { silent: true, run: (session) => session.forget() },
  YXSHOWINFO: { silent: true, run: (session) => session.showInfo() },
  YXSHOWFORBID: {
    run({ board, rule }) {
      const { size } = board;
      const numbers = board.forbidden(rule).flatMap((at) => [at % size, Math.floor(at / size)]);
      return `FORBID ${numbers.map((number) => String(number).padStart(2, "0")).join("")}.`;
    },
  },
};

/** What only Yixin-Board sends. */
const YIXIN_COMMAND = /^(?:YX|START \d+ +\d|INFO hash_size)/i;
/** A continuous game may name each point twice. */
const MAX_BLOCK_LINES = 2 * MAX_SIZE * MAX_SIZE;

function specOf(command: string): CommandSpec {
  return COMMANDS[command] ?? { run: unknown };
}

/** Carries a request out, and sends its answer or its error. */
export async function execute(session: ProtocolSession, request: Request & Turn): Promise<void> {
  const { run, silent, quiet } = specOf(request.command);
  session.yixin ||= YIXIN_COMMAND.test(`${request.command} ${request.text}`);
  try {
    const { deferredError } = session;
    if (deferredError && !silent && !quiet) {
      session.deferredError = undefined;
      throw deferredError;
    }
    if (request.error) throw request.error;
    const answer = await run(session, request);
    if (typeof answer === "string") session.send(answer);
  } catch (error) {
    if (silent) session.deferredError = error as Error;
    else session.send(`ERROR ${(error as Error).message}`);
  }
}

/** Whether a manager may send it while it still waits for a move. */
export function comesAtAnyTime({ command }: Request): boolean {
  return specOf(command).inBlock === "runs";
}

/** Gathers lines into requests. */
export class RequestParser {
  /** The request whose DONE has not come yet. */
  #open: Request | undefined;

  /** The requests that this line completes. */
  parse(line: string): Request[] {
    const [word = ""] = line.split(/\s/, 1);
    const [command, text] = [word.toUpperCase(), line.slice(word.length).trim()];
    const request: Request = { command, text, lines: [], since: performance.now() };
    const { block, inBlock } = specOf(command);
    const open = this.#open;
    if (inBlock === "runs") return [request];
    if (!open) {
      if (!block) return [request];
      this.#open = request;
      return [];
    }

    if (command === "DONE" || inBlock === "abandons") {
      this.#open = undefined;
      open.since = request.since;
      if (command === "DONE") return [open];
      return [{ ...open, error: new Error(`${open.command} has no DONE`) }, ...this.parse(line)];
    }
    if (open.lines.length < MAX_BLOCK_LINES) open.lines.push(line);
    else open.error = new Error(`${open.command} may have ${MAX_BLOCK_LINES} lines at most`);
    return [];
  }
}
