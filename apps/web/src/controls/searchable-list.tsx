import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { text } from "../preferences.js";
import { Stepper } from "./button.js";

interface ListProps<Item> {
  readonly items: readonly Item[];
  readonly pageSize: number;
  /** All that a search can find the item by. */
  readonly wordsOf: (item: Item) => string;
  /** A list item with a key. */
  readonly row: (item: Item) => JSX.Element;
  /** The list starts on this item's page. */
  readonly current?: Item;
}

/** It draws one page at a time, so its length does not matter. */
export function SearchableList<Item>({
  items,
  pageSize,
  wordsOf,
  row,
  current,
}: ListProps<Item>): JSX.Element {
  const t = text.value;
  const [query, setQuery] = useState("");
  const [chosenPage, setPage] = useState<number>();
  const isSearching = query.trim() !== "";
  const texts = useMemo(
    () => (isSearching ? items.map((item) => folded(wordsOf(item))) : []),
    [items, isSearching, t],
  );
  const found = useMemo(() => {
    const words = folded(query).split(/\s+/);
    return isSearching
      ? items.filter((_, index) => words.every((word) => texts[index]!.includes(word)))
      : items;
  }, [items, texts, query]);
  const lastPage = Math.max(0, Math.ceil(found.length / pageSize) - 1);
  const page = Math.min(
    chosenPage ?? Math.floor(Math.max(0, found.indexOf(current!)) / pageSize),
    lastPage,
  );
  const shown = found.slice(page * pageSize, (page + 1) * pageSize);
  return (
    <>
      <input
        type="search"
        aria-label={t.search}
        placeholder={t.search}
        value={query}
        onInput={({ currentTarget }) => {
          setQuery(currentTarget.value);
          setPage(undefined);
        }}
      />
      <div class="spread">
        <span class="note" aria-live="polite">
          {found.length > 0
            ? t.listed(page * pageSize + 1, page * pageSize + shown.length, found.length)
            : t.noGames}
        </span>
        {lastPage > 0 && (
          <Stepper
            names={t.pages}
            atStart={page === 0}
            atEnd={page === lastPage}
            onStep={(by) => setPage(page + by)}
            onJump={(to) => setPage(to === "first" ? 0 : lastPage)}
          />
        )}
      </div>
      <ol class="games">{shown.map(row)}</ol>
    </>
  );
}

/** Without case and accents, so that `soosorv` finds `Soosõrv`. */
function folded(words: string): string {
  return words.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}
