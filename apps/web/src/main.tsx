import { render } from "preact";
import { App } from "./app.js";
import { followAddress } from "./navigation.js";
import { registerOfflineCopy } from "./offline.js";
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
registerOfflineCopy();
