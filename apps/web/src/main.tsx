import { render } from "preact";
import { App } from "./app.js";
import { followAddress } from "./navigation.js";
import { followPreferences } from "./preferences.js";
import { followSound } from "./sound.js";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/gomoku.css";
import "./styles/queens.css";

followPreferences();
followAddress();
followSound();
render(<App />, document.getElementById("app")!);

// The engine and the rest come after the first view. Without a secure origin, the page needs its host.
addEventListener("load", () => {
  if (import.meta.env.PROD)
    navigator.serviceWorker?.register("./offline-worker.js").catch(() => {});
});
