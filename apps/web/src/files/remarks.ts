// What the visitor is told about a file that was read, as the parts of one notice.

import { endOf, positionAt, recordTo, type Study } from "@queenstone/play/study";
import type { Message, Notice } from "../notices.js";
import type { GameFile } from "./reader.js";

export type Remark = Pick<Notice, "message" | "detail">;

/** The end of core's advice on encodings, which speaks to programs and the command line. */
const ENCODING_ADVICE = /(?:name it with --encoding|pass its bytes).*/g;
const UNKNOWN_RULE = /^the rule ".*" is unknown/;
const WARNINGS_NAMED = 3;

export function faultsOf({ faults, faultCount }: GameFile): Remark[] {
  if (faultCount === 0) return [];
  const detail = faults.map(({ number, message }) => `game ${number}: ${message}`).join("\n");
  return [{ message: (text) => text.damagedGames(faultCount, faults[0]!.number), detail }];
}

export function remarksOn(study: Study, allWarnings: readonly string[]): Remark[] {
  const { tree, rule } = study;
  const { ruleName, rule: stated } = tree.details;
  const afterEnd =
    recordTo(tree, endOf(tree)).moves.length - positionAt(study, endOf(tree)).moveCount;
  const warnings = allWarnings.filter((warning) => !UNKNOWN_RULE.test(warning));
  const assumption: Message = (text) =>
    ruleName
      ? text.unknownRule(ruleName.slice(0, 40), text.rules[rule])
      : text.readAs(text.rules[rule]);
  const remarks: (Remark | false)[] = [
    !stated && { message: assumption },
    afterEnd > 0 && { message: (text) => text.movesAfterEnd(afterEnd) },
    warnings.length > 0 && {
      message: (text) => text.warnings(warnings.length),
      detail: warnings.slice(0, WARNINGS_NAMED).join("\n"),
    },
  ];
  return remarks.filter((remark) => remark !== false);
}

export function doubtsEncoding(remarks: readonly Remark[]): boolean {
  return remarks.some(({ detail = "" }) => detail.search(ENCODING_ADVICE) >= 0);
}

export function joined(remarks: readonly Remark[]): Notice | undefined {
  if (remarks.length === 0) return undefined;
  const details = remarks.flatMap(({ detail }) => detail ?? []).join("\n");
  return {
    message: (text) => remarks.map(({ message }) => message(text)).join(text.betweenSentences),
    detail: details.replace(ENCODING_ADVICE, "choose its encoding"),
  };
}
