import { restoreStudy } from "@queenstone/play/study";
import type { JSX } from "preact";
import { Card } from "../controls/layout.js";
import { SearchableList } from "../controls/searchable-list.js";
import { viewGame } from "../files/open.js";
import { joined, remarksOn } from "../files/remarks.js";
import { viewedNumber } from "../gomoku/study.js";
import { notice } from "../notices.js";
import { text } from "../preferences.js";
import type { OpenCollection } from "./collections.js";
import type { CollectionGame } from "./database.js";
import { describeOutcome, describeSides, searchWordsOf } from "./game-words.js";

const PAGE_SIZE = 10;

function pick(game: CollectionGame): void {
  if (viewGame(game)) notice.value = joined(remarksOn(restoreStudy(game.study), game.warnings));
}

export function CollectionCard({ name, games }: OpenCollection): JSX.Element {
  const t = text.value;
  const viewed = viewedNumber.value;
  const row = (game: CollectionGame): JSX.Element => {
    const {
      number,
      summary: { title, event, date },
    } = game;
    return (
      <li key={number}>
        <button
          type="button"
          aria-current={number === viewed || undefined}
          onClick={() => pick(game)}
        >
          <b dir="auto">{`${number}. ${describeSides(game) || title || ""}`}</b>
          <small dir="auto">
            {[describeOutcome(game), event, date].filter(Boolean).join(" · ")}
          </small>
        </button>
      </li>
    );
  };
  return (
    <Card title={t.collection} tools={<small class="clipped">{name}</small>}>
      <SearchableList
        items={games}
        pageSize={PAGE_SIZE}
        current={games.find(({ number }) => number === viewed)}
        wordsOf={(game) => `#${game.number} ${searchWordsOf(game)}`}
        row={row}
      />
    </Card>
  );
}
