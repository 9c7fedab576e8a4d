import { isBlank } from "@queenstone/play/study";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Stage } from "../controls/layout.js";
import { lazy } from "../controls/lazy.js";
import { FileCard } from "../files/file-card.js";
import { view } from "../page-state.js";
import { Actions } from "./actions.js";
import { Board } from "./board.js";
import { DetailsCard } from "./details-card.js";
import { MovesCard } from "./move-tree.js";
import { NextGameCard } from "./next-game-card.js";
import { GameStatus } from "./status.js";
import { Comment, StepBar } from "./step-bar.js";
import { listenForKeys } from "./stepping.js";
import { studyState } from "./study.js";

const AnalysePanel = lazy(async () => (await import("./analyse-panel.js")).AnalysePanel);

export function GomokuView(): JSX.Element {
  useEffect(listenForKeys, []);
  return (
    <div class="view">
      <GameStatus />
      <Stage>
        <Board />
      </Stage>
      {view.value === "play" ? <PlayPanel /> : <AnalysePanel />}
    </div>
  );
}

function PlayPanel(): JSX.Element {
  return (
    <div class="panel">
      {studyState.value.atEnd ? <Actions /> : <StepBar />}
      <Comment />
      <DetailsCard />
      {!isBlank(studyState.value.study) && <MovesCard />}
      <NextGameCard />
      <FileCard />
    </div>
  );
}
