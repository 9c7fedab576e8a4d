// Who plays the open game, under which rules, and where. A dialog changes those details.

import { openingOf, openingRuleOf } from "@queenstone/core/gomoku";
import { isBlank } from "@queenstone/play/study";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { TextField } from "../controls/choices.js";
import { Card, Dialog } from "../controls/layout.js";
import { text } from "../preferences.js";
import { RuleField } from "./next-game-card.js";
import { Disc } from "./status.js";
import { attempt, controller, studyState } from "./study.js";
import { describeResult, nameOfSide } from "./words.js";

const COLOURS = ["black", "white"] as const;

export function DetailsCard(): JSX.Element | null {
  const t = text.value;
  const [editing, setEditing] = useState(false);
  const { study, line } = studyState.value;
  const { tree, rule, play } = study;
  if (isBlank(study) && !editing) return null;
  const { title, names, ranks, event, round, place, date, result } = tree.details;
  const [openingRule, opening] = [
    openingRuleOf(tree),
    rule === "renju" ? openingOf(line) : undefined,
  ];
  const openingName = opening && t.openingName(opening);
  const board = [
    `${tree.size}×${tree.size}`,
    t.rules[rule],
    openingRule && t.openingRules[openingRule],
    openingName,
    result && describeResult(result),
  ];
  return (
    <Card
      title={t.thisGame}
      tools={
        <Button look="bare" icon="pencil" label={t.editDetails} onClick={() => setEditing(true)} />
      }
    >
      <div class="details">
        {title && <b dir="auto">{title}</b>}
        {COLOURS.map((colour) => {
          const name = nameOfSide(colour, names, play?.players);
          return (
            name && (
              <p key={colour} class="player">
                <Disc colour={colour} />
                <span class="visually-hidden">{t.colours[colour]}</span> <bdi>{name}</bdi>{" "}
                <small>{ranks?.[colour]}</small>
              </p>
            )
          );
        })}
        <p class="note">{board.filter(Boolean).join(" · ")}</p>
        <p class="note" dir="auto">
          {[event, round, place, date].filter(Boolean).join(" · ")}
        </p>
      </div>
      {editing && <DetailsDialog onClose={() => setEditing(false)} />}
    </Card>
  );
}

/** Each change counts at once, so closing it loses nothing. */
function DetailsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const t = text.value;
  const {
    tree: { details },
    rule,
    play,
  } = studyState.value.study;
  return (
    <Dialog title={t.editDetails} onClose={onClose}>
      {COLOURS.map((colour) => (
        <TextField
          key={colour}
          label={t.colours[colour]}
          value={details.names?.[colour] ?? ""}
          onChange={(name) =>
            controller.setDetails({ names: { ...details.names, [colour]: name } })
          }
        />
      ))}
      {(["title", "event", "round", "place", "date"] as const).map((key) => (
        <TextField
          key={key}
          label={t.details[key]}
          value={details[key] ?? ""}
          onChange={(value) => controller.setDetails({ [key]: value })}
        />
      ))}
      {!play && (
        <RuleField
          value={rule}
          onChange={(chosen) => attempt(() => controller.setDetails({ rule: chosen }))}
        />
      )}
    </Dialog>
  );
}
