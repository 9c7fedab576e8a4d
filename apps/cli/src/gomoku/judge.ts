import {
  formatMove,
  formatMoves,
  Game,
  openingOf,
  type Point,
  type StreamedRecord,
} from "@queenstone/core/gomoku";
import { printable } from "@queenstone/terminal";
import { batched, write } from "../output.js";
import { type RecordFlags, recordsIn, sourceOf } from "./source.js";
import {
  describeGame,
  describeRecordedResult,
  describeStatus,
  describeUnplayed,
  drawDiagram,
  FORBIDDEN_MARK,
} from "./text.js";

export interface JudgeFlags extends RecordFlags {
  readonly json?: boolean;
}

/** Whether the rule comes from the file, from `--rule`, or from neither. */
type RuleSource = "stated" | "given" | "assumed";

interface Judged extends StreamedRecord {
  readonly game: Game;
  readonly ruleSource: RuleSource;
}

/** The details that are plain text, and their headings. */
const TEXT_DETAILS = {
  title: "Title",
  event: "Event",
  round: "Round",
  date: "Date",
  place: "Place",
} as const;

export async function judge(words: readonly string[], flags: JudgeFlags): Promise<void> {
  const source = sourceOf(words, flags);
  async function* verdicts(): AsyncIterable<string> {
    for await (const read of recordsIn(source, flags)) {
      const { record, number } = read;
      const ruleSource = flags.rule ? "given" : record.rule ? "stated" : "assumed";
      const judged: Judged = { game: Game.replay(record), ruleSource, ...read };
      const heading = number > 1 && !flags.game ? `\nGame ${number}\n` : "";
      yield flags.json ? asJson(judged) : heading + asText(judged);
    }
  }
  for await (const text of batched(verdicts())) await write(process.stdout, text);
}

function asJson({
  record,
  game,
  format,
  number,
  ruleSource,
  details,
  openingRule,
}: Judged): string {
  const { size, rule, status, setup } = game;
  const named = (points: readonly Point[]): string[] =>
    points.map((point) => formatMove(point, size));
  const { ruleName, names, ranks, title, event, round, date, place, offers = [] } = details;
  const opening = openingOf(record);
  const verdict = {
    size,
    rule,
    moves: formatMoves(record.moves, size),
    status,
    line: named(game.line),
    forbidden: named(game.forbidden()),
    reason: game.ending?.reason ?? null,
    toMove: game.ending ? null : game.toMove,
    played: game.moves.length,
    first: game.first,
    setup: { black: named(setup.black), white: named(setup.white) },
    recorded: record.result ?? null,
    format,
    game: number,
    ruleSource,
    opening: opening ? { code: opening.code, name: opening.name } : null,
    openingRule: openingRule ?? null,
    offers: named(offers),
    details: { ruleName, names, ranks, title, event, round, date, place },
  };
  // JSON leaves these control characters as they are, and a terminal obeys some of them.
  const escaped = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;
  return `${JSON.stringify(verdict).replace(/[\x7f-\x9f]/g, escaped)}\n`;
}

function asText(judged: Judged): string {
  const { record, game, details } = judged;
  const notes = [describeStatus(game), ...describeUnplayed(game, record)];
  const forbidden = game.forbidden().map((point) => formatMove(point, game.size));
  if (forbidden.length > 0)
    notes.push(`Forbidden for black (${FORBIDDEN_MARK}): ${forbidden.join(" ")}`);
  notes.push(...describeRecordedResult(game, record));
  const heading = [describeGame(game, details), ...describeRecord(judged)];
  return `${heading.map(printable).join("\n")}\n\n${drawDiagram(game, true)}\n${notes.join("\n")}\n`;
}

/** What was read, a line for each fact. */
function describeRecord({ record, format, details, ruleSource, openingRule }: Judged): string[] {
  const { ruleName, offers } = details;
  const rule = {
    stated: `The rule is stated${ruleName ? ` as "${ruleName}"` : " in the file"}.`,
    given: "The rule is given by --rule.",
    assumed: "The rule is assumed; --rule gives another.",
  }[ruleSource];
  const opening = openingOf(record);
  const facts = [
    ...Object.entries(TEXT_DETAILS).map(([key, heading]) => [
      heading,
      details[key as keyof typeof TEXT_DETAILS],
    ]),
    ["Opening rule", openingRule],
    ["Opening", opening && `${opening.name} (${opening.code})`],
    ["Fifth moves offered", offers?.map((offer) => formatMove(offer, record.size)).join(" ")],
  ];
  return [
    `Format: ${format}. ${rule}`,
    ...facts.filter(([, value]) => value).map((fact) => fact.join(": ")),
  ];
}
