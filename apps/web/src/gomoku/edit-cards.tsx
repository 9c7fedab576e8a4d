// The two tabs that change a study by clicks on the board: notes, and the position editor.

import { MARK_SHAPES } from "@queenstone/core/gomoku";
import type { PositionEdit } from "@queenstone/play/study";
import type { JSX } from "preact";
import { Button } from "../controls/button.js";
import { Segments } from "../controls/choices.js";
import { Card, Field } from "../controls/layout.js";
import { text } from "../preferences.js";
import { noteTool, setupTool } from "./board-input.js";
import { attempt, controller, studyState } from "./study.js";

const SIGNS = { circle: "○", square: "□", triangle: "△", cross: "✕", label: "A" };

export function NotesCard(): JSX.Element {
  const t = text.value;
  return (
    <Card title={t.tabs.notes}>
      <Segments
        label={t.clickDoes}
        value={noteTool.value}
        options={["move", ...MARK_SHAPES, "label"] as const}
        name={(tool) => t.noteTools[tool]}
        sign={(tool) => (tool === "move" ? undefined : SIGNS[tool])}
        onChange={(tool) => (noteTool.value = tool)}
      />
      <label class="note">
        {t.comment}
        <textarea
          class="prose"
          dir="auto"
          rows={3}
          value={studyState.value.study.cursor.comment}
          onInput={({ currentTarget }) => controller.setComment(currentTarget.value)}
        />
      </label>
    </Card>
  );
}

function edit(change: PositionEdit): void {
  attempt(() => controller.editPosition(change));
}

export function SetupCard(): JSX.Element {
  const t = text.value;
  const { study, canRevert } = studyState.value;
  return (
    <Card title={t.position}>
      <Field caption={t.stones}>
        <Segments
          label={t.clickDoes}
          value={setupTool.value}
          options={["black", "white", "erase"] as const}
          name={(tool) => (tool === "erase" ? t.erase : t.colours[tool])}
          onChange={(tool) => (setupTool.value = tool)}
        />
      </Field>
      <Field caption={t.sideToMove}>
        <Segments
          label={t.sideToMove}
          value={study.cursor.toMove}
          options={["black", "white"] as const}
          name={(colour) => t.colours[colour]}
          onChange={(colour) => edit({ type: "turn", colour })}
        />
      </Field>
      <div class="pairs">
        <Button
          icon="rotate"
          label={t.rotate}
          onClick={() => edit({ type: "transform", symmetry: "rotate90" })}
        />
        <Button
          icon="mirror"
          label={t.mirror}
          onClick={() => edit({ type: "transform", symmetry: "mirrorColumns" })}
        />
        <Button icon="close" label={t.clearBoard} onClick={() => edit({ type: "clear" })} />
        <Button
          icon="undo"
          label={t.undoEdit}
          disabled={!canRevert}
          onClick={() => controller.revert()}
        />
      </div>
      <p class="note">{t.setupNote}</p>
    </Card>
  );
}
