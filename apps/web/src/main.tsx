import { render } from "preact";
import { App } from "./app.js";
import { dropStraySecondClicks, keepFocus } from "./controls/stray-input.js";
import { followOtherTabs } from "./library/other-tabs.js";
import { followAddress } from "./navigation.js";
import { showNotice } from "./notices.js";
import { registerOfflineCopy } from "./offline.js";
import { followPreferences } from "./preferences.js";
import { followSound } from "./sound.js";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/gomoku.css";
import "./styles/library.css";
import "./styles/queens.css";

/** The page appears with its words and its game, unless they take longer than this to come. */
const LONGEST_WAIT_MS = 1500;

// A browser remembers that a module has failed to load, so only a reload tries again.
const words = followPreferences(() =>
  showNotice((text) => text.workerFailed, {
    label: (text) => text.tryAgain,
    run: () => location.reload(),
  }),
);
followSound();
followOtherTabs();
dropStraySecondClicks();
keepFocus();
registerOfflineCopy();
// No top-level await: the lazy views import this chunk, and would wait for it.
void Promise.race([
  Promise.all([words, followAddress()]),
  new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS)),
]).finally(() => render(<App />, document.getElementById("app")!));
