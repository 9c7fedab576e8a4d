import "fake-indexeddb/auto";
import { newStudy, restoreStudy, StudyController } from "@queenstone/play/study";
import { Autosave } from "../src/library/autosave.js";
import { connector } from "../src/library/database.js";
import { Library } from "../src/library/library.js";

export const HUMAN = { name: "human" };
export const SETTINGS = {
  size: 15,
  rule: "freestyle",
  openingRule: "free",
  players: { black: HUMAN, white: HUMAN },
};

const createPlayer = () => ({ name: "first point", chooseMove: (game) => game.legalMoves()[0] });
let browsers = 0;

/** A browser with an empty database. While `refuses` is set, no tab can reach that. */
export function newBrowser() {
  const name = `browser ${browsers++}`;
  const browser = { refuses: false, connect: connector(name) };
  browser.newTab = (onChange = () => {}) => {
    const connect = connector(name);
    const events = [];
    const library = new Library(
      () => (browser.refuses ? Promise.reject(new Error("refused")) : connect()),
      ({ type }) => events.push(type),
    );
    const autosave = new Autosave(library);
    const controller = new StudyController(newStudy(SETTINGS), { createPlayer }, (change) => {
      autosave.follow(change);
      onChange(change);
    });
    async function open(id) {
      autosave.flush();
      const found = await library.open(id);
      if (!found || autosave.isOpen(id)) return;
      const study = restoreStudy(found.game.study);
      autosave.expect(study, found.slot);
      controller.open(study);
    }
    const save = () => {
      autosave.flush();
      return library.retry();
    };
    return { library, autosave, controller, events, open, save };
  };
  return browser;
}
