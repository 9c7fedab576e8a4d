import type { JSX } from "preact";
import { Card } from "../controls/layout.js";
import { SearchableList } from "../controls/searchable-list.js";
import { joined, remarksOn } from "../files/remarks.js";
import { controller, viewedNumber } from "../gomoku/study.js";
import { notice } from "../notices.js";
import { text } from "../preferences.js";
import type { OpenCollection } from "./collections.js";
import type { CollectionGame } from "./database.js";
import { describeOutcome, describeSides, searchWordsOf } from "./game-words.js";
import { viewGame } from "./viewed-game.js";

const PAGE_SIZE = 10;

async function pick(collection: OpenCollection, game: CollectionGame): Promise<void> {
  if (await viewGame(collection, game))
    notice.value = joined(remarksOn(controller.state.study, game.warnings));
}

export function CollectionCard(collection: OpenCollection): JSX.Element {
  const { name, games } = collection;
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
          onClick={() => pick(collection, game)}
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
