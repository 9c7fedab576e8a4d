import type { JSX } from "preact";
import { EngineCard } from "../analysis/engine-card.js";
import { ReviewCard } from "../analysis/review-card.js";
import { SolverCard } from "../analysis/solver-card.js";
import { Segments } from "../controls/choices.js";
import { FileCard } from "../files/file-card.js";
import { CollectionCard } from "../library/collection-card.js";
import { collection } from "../library/collections.js";
import { TABS, tab } from "../page-state.js";
import { text } from "../preferences.js";
import { DetailsCard } from "./details-card.js";
import { NotesCard, SetupCard } from "./edit-cards.js";
import { MovesCard } from "./move-tree.js";
import { NextGameCard } from "./next-game-card.js";
import { StepBar } from "./step-bar.js";

export function AnalysePanel(): JSX.Element {
  const t = text.value;
  return (
    <div class="panel">
      <StepBar />
      {tab.value !== "setup" && <MovesCard />}
      <Segments
        label={t.tools}
        value={tab.value}
        options={TABS.filter((each) => each !== "games" || collection.value)}
        name={(each) => t.tabs[each]}
        onChange={(each) => (tab.value = each)}
      />
      {tab.value === "engine" && (
        <>
          <EngineCard />
          <SolverCard />
          <ReviewCard />
        </>
      )}
      {tab.value === "notes" && <NotesCard />}
      {tab.value === "setup" && <SetupCard />}
      {tab.value === "games" && collection.value && (
        <CollectionCard key={collection.value.id} {...collection.value} />
      )}
      <DetailsCard />
      <FileCard />
      <NextGameCard />
    </div>
  );
}
