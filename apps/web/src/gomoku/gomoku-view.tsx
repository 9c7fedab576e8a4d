import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Stage } from "../controls/layout.js";
import { view } from "../view.js";
import { Board } from "./board.js";
import { EngineCard } from "./engine-card.js";
import { FileCard } from "./file-card.js";
import { Actions, GameCard } from "./game-card.js";
import { GameStatus } from "./game-status.js";
import { MoveList } from "./move-list.js";
import { ReviewCard } from "./review-card.js";
import { listenForKeys, StepBar } from "./step-bar.js";
import { table } from "./table.js";

export function GomokuView(): JSX.Element {
  const playing = view.value === "play";
  useEffect(listenForKeys, []);
  return (
    <div class="view">
      <GameStatus />
      <Stage>
        <Board />
      </Stage>
      <div class="panel">
        {playing && !table.away.value ? <Actions /> : <StepBar />}
        {!playing && <EngineCard />}
        {playing && <GameCard />}
        {!playing && <ReviewCard />}
        <MoveList />
        {!playing && <GameCard />}
        <FileCard />
      </div>
    </div>
  );
}
