import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./controls/button.js";
import { lazy } from "./controls/lazy.js";
import { FileDialogs } from "./files/dialogs.js";
import { acceptDropsAndPastes } from "./files/open.js";
import { GomokuView } from "./gomoku/gomoku-view.js";
import { library, storageFault } from "./library/page-library.js";
import { type Notice, NoticeBar, notice } from "./notices.js";
import { VIEWS, type View, view } from "./page-state.js";
import { text } from "./preferences.js";
import { LanguageSelect, Settings } from "./settings.js";

const COMPONENTS: Readonly<Record<View, ComponentType>> = {
  play: GomokuView,
  analyse: GomokuView,
  library: lazy(async () => (await import("./library/library-view.js")).LibraryView),
  queens: lazy(async () => (await import("./queens/queens-view.js")).QueensView),
};

function storageNotice({ name }: Error): Notice {
  return {
    message: (t) => (name === "QuotaExceededError" ? t.storageFull : t.storageRefused),
    isError: true,
    action: { label: (t) => t.tryAgain, run: () => library.retry() },
  };
}

function show(wanted: View): void {
  // What a notice said of one view would be a riddle in another.
  notice.value = undefined;
  view.value = wanted;
}

export function App(): JSX.Element {
  const t = text.value;
  const heading = t.headings[view.value];
  const [settingsOpen, setSettingsOpen] = useState(false);
  const Shown = COMPONENTS[view.value];
  useEffect(acceptDropsAndPastes, []);
  useEffect(() => {
    document.title = `${heading} · Queenstone`;
  }, [heading]);

  return (
    <>
      <div class="page">
        <header class="masthead">
          <span class="brand">
            <img src="./icon.svg" alt="" />
            Queenstone
          </span>
          <nav aria-label={t.sections}>
            {VIEWS.map((each) => (
              <button
                key={each}
                type="button"
                aria-current={each === view.value ? "page" : undefined}
                onClick={() => show(each)}
              >
                {t.views[each]}
              </button>
            ))}
          </nav>
          <div class="row">
            <LanguageSelect />
            <Button
              look="bare"
              icon="sliders"
              label={t.settings}
              onClick={() => setSettingsOpen(true)}
            />
          </div>
        </header>
        <main>
          <h1 class="visually-hidden">{heading}</h1>
          <Shown />
          {settingsOpen && <Settings onClose={() => setSettingsOpen(false)} />}
          <FileDialogs />
        </main>
      </div>
      <NoticeBar lasting={storageFault.value && storageNotice(storageFault.value)} />
    </>
  );
}
