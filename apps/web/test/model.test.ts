// Random actions in three tabs of one browser, whose storage comes and goes. The model is the set of
// all lines and comments that anybody made, less what they deleted, and the set of finished games.

import { QueenstoneError, Random } from "@queenstone/core";
import { OPENING_RULES, RULES } from "@queenstone/core/gomoku";
import { isBlank, newStudy, restoreStudy } from "@queenstone/play/study";
import { afterEach, expect, test, vi } from "vitest";
import { HUMAN, newBrowser } from "./tabs.js";

const STEPS = 250;
const COMMENTS = ["good", "a]b\\", "表\\]", "(;B[aa])", "\ufffd\\", "two\nlines"];

/** Every position with a stone by the line that leads to it, and every comment with its line. */
function workIn({ tree }) {
  const { black, white } = { black: [], white: [], ...tree.root.setup };
  const start = `${tree.size} ${black.toSorted()} ${white.toSorted()}`;
  const work = new Set();
  for (const node of tree.nodes()) {
    const moves = node.path().flatMap(({ move }) => move ?? []);
    if (moves.length + black.length + white.length > 0) work.add(`${start}: ${moves}`);
    if (node.comment) work.add(`${start}: ${moves} "${node.comment}"`);
  }
  return work;
}

function finishedGame({ tree, rule, play }) {
  const { moves, setup } = tree.toRecord();
  return (
    tree.details.result &&
    JSON.stringify([
      tree.size,
      setup,
      moves,
      tree.details.result.status,
      tree.details.result.reason,
      rule,
      play?.players,
    ])
  );
}

function actionsOf(browser, tab, random) {
  const { controller, library } = tab;
  const { study, position, game } = controller.state;
  const pick = (list) => list[random.below(list.length)];
  const player = () => pick([HUMAN, HUMAN, { name: "random" }]);
  const players = () => ({ black: player(), white: player() });
  // Black fills the board from the end and the computer from the start, so that games end in fives.
  const point = () =>
    (random.below(3)
      ? position.legalMoves().at(position.toMove === "black" ? -1 : 0)
      : pick(position.legalMoves())) ?? 0;
  const play = () => {
    controller.setAnalysing(false);
    if (game?.phase?.turn) controller.act(pick(game.phase.turn.actions));
    else controller.play(point());
  };
  const withEntry = (use) => async () => {
    const entry = pick(await library.entries());
    if (entry) await use(entry);
  };
  const settings = () => ({
    size: 9,
    rule: pick(RULES),
    openingRule: pick(["free", "free", pick(OPENING_RULES)]),
    players: players(),
  });
  return {
    keeping: [
      ...Array(14).fill(play),
      ...Array(3).fill(() => controller.tryMoves([point()])),
      ...Array(2).fill(() =>
        controller.goTo(
          pick([...study.tree.nodes()].filter((node) => node.colour || !node.parent)),
        ),
      ),
      ...Array(2).fill(() =>
        controller.goTo(study.tree.mainLine().findLast((node) => node.colour || !node.parent)),
      ),
      ...Array(2).fill(withEntry(({ id }) => tab.open(id))),
      ...Array(2).fill(() => controller.undo()),
      ...Array(2).fill(() => controller.redo()),
      ...Array(3).fill(() => controller.resign()),
      () => controller.setPaused(false),
      () => controller.setAnalysing(true),
      () => controller.promote(random.below(2) === 0),
      () => controller.playFromHere(players()),
      () => controller.annotate(point(), "label"),
      () => controller.open(newStudy(settings()), false),
      () => (browser.refuses = random.below(3) === 0),
      withEntry(({ id }) => library.setDeleted(id, random.below(2) === 0).catch(() => {})),
    ],
    removing: [
      () => controller.deleteVariation(),
      () => controller.revert(),
      () => controller.setComment(pick(COMMENTS)),
      () =>
        controller.editPosition(
          pick([
            { type: "stone", point: point(), colour: "white" },
            { type: "transform", symmetry: "rotate90" },
          ]),
        ),
    ],
  };
}

/** Clocks that follow the seed. Their leaps make some writes look slow, and those are put off. */
function seedClocks(random) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  let now = 0;
  const read = () => (now += random.below(8) === 0 ? 60 : 1);
  vi.spyOn(Date, "now").mockImplementation(read);
  vi.spyOn(performance, "now").mockImplementation(read);
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test.each(Array.from({ length: 30 }, (_, index) => index + 1))(
  "with seed %i, no work is lost and no finished game changes",
  async (seed) => {
    const random = new Random(seed);
    seedClocks(new Random(seed + 1e6));
    const browser = newBrowser();
    const [work, finished, finishedById] = [new Set(), new Set(), new Map()];
    function note({ type, state: { study } }) {
      if (type !== "edit" && type !== "copy") return;
      for (const each of workIn(study)) work.add(each);
      if (finishedGame(study)) finished.add(finishedGame(study));
    }
    const tabs = [0, 1, 2].map(() => browser.newTab(note));

    async function check() {
      for (const { controller } of tabs) controller.setPaused(true);
      browser.refuses = false;
      for (const tab of tabs) await tab.save();
      const studies = (await browser.newTab().library.entries()).map(({ id, study }) => [
        id,
        restoreStudy(study),
      ]);
      const kept = new Set(studies.flatMap(([, study]) => [...workIn(study), finishedGame(study)]));
      expect([...work, ...finished].filter((each) => !kept.has(each))).toEqual([]);
      for (const [id, study] of studies) {
        if (finishedById.has(id)) expect(finishedGame(study)).toBe(finishedById.get(id));
        else if (finishedGame(study)) finishedById.set(id, finishedGame(study));
      }
    }

    let at = 0;
    for (let step = 1; step <= STEPS; step++) {
      if (random.below(6) === 0) at = random.below(tabs.length);
      vi.advanceTimersByTime(100);
      const tab = tabs[at];
      const { keeping, removing } = actionsOf(browser, tab, random);
      const action = [...keeping, ...removing][random.below(keeping.length + removing.length)];
      const [before, { slot }] = [workIn(tab.controller.state.study), tab.autosave];
      try {
        const done = action();
        const after = workIn(tab.controller.state.study);
        // An action that makes a copy has removed nothing from the game that it came from.
        const removes = removing.includes(action) && slot === tab.autosave.slot;
        if (removes) for (const each of before) if (!after.has(each)) work.delete(each);
        await done;
      } catch (error) {
        if (!(error instanceof QueenstoneError)) throw error;
      }
      const { study, game } = tab.controller.state;
      if (game) expect(study.tree.toRecord().moves).toEqual(game.record.moves);
      if (!isBlank(study)) expect(tab.autosave.isKept).toBe(true);
      if (step % 50 > 0) continue;
      await check();
      tabs[at] = browser.newTab(note);
    }
    expect([work.size > 20, finished.size > 0]).toEqual([true, true]);
  },
);
