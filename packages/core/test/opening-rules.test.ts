import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  Board,
  equivalentPoints,
  Game,
  GameTree,
  OPENING_RULES,
  OpeningPhase,
  parseOpeningRule,
  parsePoint,
  readOpeningPhase,
  readTrees,
  Session,
  writeOpeningPhase,
  writeTrees,
} from "../src/gomoku/index.js";
import { after, named, refusal, stateOf } from "./opening-phases.js";

const rules = fc.constantFrom(...OPENING_RULES);
const picks = fc.array(fc.nat(), { maxLength: 30, size: "max" });
const SEEDED = { seed: 1, numRuns: 150 };

function actAtRandom(opening, pick) {
  const { turn, game } = opening;
  const actions = turn?.actions ?? game.legalMoves().map((point) => ({ type: "place", point }));
  if (actions.length > 0) opening.act(actions[pick % actions.length]);
  return actions.length > 0;
}

describe("the published steps", () => {
  // A is the first player and B the second. The number says how many actions are legal.
  test.each([
    ["free", "", "", false],
    ["pro", "h8 a1 h11", "A1 B224 A199", false],
    ["long-pro", "h8 h9 l8", "A1 B224 A176", false],
    ["swap", "a1 b2 c3 swap", "A225 A224 A223 B2", true],
    ["swap2", "a1 b2 c3 stay", "A225 A224 A223 B3", false],
    ["swap2", "a1 b2 c3 defer d4 e5 swap", "A225 A224 A223 B3 B222 B221 A2", true],
    ["rif", "h8 h9 i9 swap a1 g7 j10 g7", "A1 A8 A23 B2 A222 B221 B220 A2", true],
    ["yamaguchi", "h8 h9 i9 1 stay a1 g7 g7", "A1 A8 A23 A12 B2 B222 A221 B1", false],
    ["soosyrv8", "h8 h9 i9 swap a1 2 swap g7 g6 g6", "A1 A8 A23 B2 A222 A8 B2 A221 A220 B2", false],
    [
      "taraguchi10",
      "h8 swap h9 swap i9 stay e5 swap d4 stay",
      "A1 B2 A8 B2 A23 B2 B46 A3 B77 A2",
      true,
    ],
    [
      "taraguchi10",
      "h8 stay h9 stay i9 stay e5 10 a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a3",
      "A1 B2 B8 A2 A23 B2 B46 A3 A221 A220 A219 A218 A217 A216 A215 A214 A213 A212 B10",
      false,
    ],
  ])("%s: %s", (openingRule, words, turns, swapped) => {
    const opening = after(openingRule, words);
    expect([opening.turn, opening.swapped]).toEqual([undefined, swapped]);
    expect(opening.seatOf("black")).toBe(swapped ? "second" : "first");
    const seen = [];
    while (opening.undo()) {
      seen.unshift(`${opening.turn.seat === "first" ? "A" : "B"}${opening.turn.actions.length}`);
    }
    expect(seen.join(" ")).toBe(turns);
  });

  test.each([
    ["pro", "a1", "FORBIDDEN_MOVE", "a1 is not the centre, h8"],
    ["pro", "h8 h9 j10", "FORBIDDEN_MOVE", "j10 is inside the central 5x5"],
    ["rif", "h8 h10", "FORBIDDEN_MOVE", "h10 is outside the central 3x3"],
    ["rif", "h8 h8", "POINT_OCCUPIED", "h8"],
    ["rif", "h8 swap", "INVALID_ACTION", "black must now place a stone"],
    ["swap", "a1 a2 a3 a4", "INVALID_ACTION", "white must now decide whether to swap"],
    ["swap", "a1 a2 a3 defer", "INVALID_ACTION", "white must now decide"],
    ["swap", "a1 a2 a3 stay swap", "INVALID_ACTION", "the opening is over"],
    ["soosyrv8", "h8 h9 h7 stay h6 9", "INVALID_ACTION", "from 1 to 8, not 9"],
    ["soosyrv8", "h8 h9 h7 stay h6 2 stay g8 i7", "FORBIDDEN_MOVE", "symmetric to the offer g8"],
    ["rif", "h8 h9 h7 stay h6 g8 g8", "FORBIDDEN_MOVE", "offered already"],
    ["rif", "h8 h9 h7 stay h6 g8 g9 i8", "FORBIDDEN_MOVE", "not one of the offers, g8 g9"],
    ["taraguchi10", "h8 stay h9 stay i9 stay e5 5", "INVALID_ACTION", "must be 10, not 5"],
    ["Swap3", "", "UNKNOWN_RULE", "choose from free, pro"],
  ])("%s refuses the last of %s", (openingRule, words, code, text) => {
    expect(() => after(openingRule, words)).toThrow(refusal(code, text));
  });

  test("renju's rules play renju unless told otherwise, and each has a least size", () => {
    const ruleOf = (openingRule) => new OpeningPhase(openingRule).game.rule;
    expect(OPENING_RULES.filter((each) => ruleOf(each) === "renju")).toEqual(
      OPENING_RULES.slice(5),
    );
    expect(new OpeningPhase("rif", { rule: "standard" }).game.rule).toBe("standard");
    expect(() => new OpeningPhase("long-pro", { size: 7 })).toThrow(refusal("INVALID_SIZE", "9x9"));
  });

  test("starting moves decline the swaps between them, and must fit the rule", () => {
    const moves = ["h8", "h9", "i9"];
    expect(stateOf(new OpeningPhase("taraguchi10", { moves }))).toBe(
      stateOf(after("taraguchi10", "h8 stay h9 stay i9")),
    );
    expect(() => new OpeningPhase("pro", { moves })).toThrow(
      "move 3 does not fit pro: i9 is inside",
    );
  });

  test("a move played behind the opening is noticed", () => {
    const opening = after("swap2", "h8");
    opening.game.play("a1");
    expect(() => opening.play("a2")).toThrow(refusal("INVALID_ACTION", "behind"));
  });
});

describe("symmetric offers", () => {
  /** Tries every matrix with every shift. */
  function bruteForce(board, point) {
    const { size } = board;
    const stones = [...board.cells.keys()].filter((at) => board.at(at));
    const images = new Set();
    for (let kind = 0; kind < 8; kind++) {
      for (let dx = -size; dx < 2 * size; dx++) {
        for (let dy = -size; dy < 2 * size; dy++) {
          const map = (at) => {
            const { x, y } = board.coordinates(at);
            const [u, v] = kind & 4 ? [y, x] : [x, y];
            const image = [(kind & 1 ? -u : u) + dx, (kind & 2 ? -v : v) + dy];
            return board.contains(...image) ? board.point(...image) : -1;
          };
          if (stones.every((at) => board.cells[map(at)] === board.cells[at]))
            images.add(map(point));
        }
      }
    }
    return [...images].filter((at) => at >= 0).sort((a, b) => a - b);
  }

  test("the axis need not pass through the centre", () => {
    const { board } = Game.replay({ moves: ["h8", "h9", "h7", "h6"] });
    expect(named(equivalentPoints(board, parsePoint("g8", 15)))).toBe("g8i8g7i7");
    expect(named(equivalentPoints(new Board(15), 0))).toBe("a15o15a1o1");
  });

  test("they are those that brute force finds", () => {
    const near = fc.constantFrom(0, 1, 2, 3, 7, 8, 9, 10, 14, 15, 16, 17, 21, 22, 23, 24);
    const stones = fc.uniqueArray(near, { minLength: 1, maxLength: 4 });
    const sizes = new Set();
    const agrees = (moves, shift, point) => {
      const { board } = Game.replay({ size: 7, moves: moves.map((move) => move + 8 * shift) });
      expect(equivalentPoints(board, point)).toEqual(bruteForce(board, point));
      sizes.add(equivalentPoints(board, point).length);
    };
    fc.assert(fc.property(stones, fc.nat(3), fc.nat(48), agrees), { seed: 1, numRuns: 600 });
    expect([...sizes]).toEqual(expect.arrayContaining([1, 2, 4, 8]));
  });

  test("on the smallest board, any four stones leave room for the most offers", () => {
    const opening = after("yamaguchi", "e5", { size: 9 });
    let openings = 0;
    const each = (points, then) => {
      for (const point of points) {
        const { length } = opening.history;
        opening.play(point);
        then();
        while (opening.history.length > length) opening.undo();
      }
    };
    each(["e6", "f6"], () =>
      each(opening.turn.points, () => {
        opening.act({ type: "declare", count: 12 });
        opening.act({ type: "stay" });
        each(opening.turn.points, () => {
          const kinds = new Set();
          const kindOf = (point) => equivalentPoints(opening.game.board, point)[0];
          if (opening.turn.points.some((point) => kinds.add(kindOf(point)).size === 12)) openings++;
        });
      }),
    );
    expect(openings).toBe(2 * 23 * 78);
  }, 60_000);
});

describe("random walks", () => {
  test("every rule comes to its end on every board that it accepts", () => {
    const ends = (openingRule, size, choices) => {
      const least = { free: 5, swap: 5, swap2: 5, pro: 7 }[openingRule] ?? 9;
      const opening = new OpeningPhase(openingRule, { size: Math.max(size, least) });
      for (let i = 0; opening.turn; i++) expect(actAtRandom(opening, choices[i] ?? 0)).toBe(true);
      expect(opening.game.status).toBe("playing");
    };
    fc.assert(fc.property(rules, fc.integer({ min: 5, max: 22 }), picks, ends), SEEDED);
  });

  test("undo and redo bring back each state, and an action discards what was undone", () => {
    const steps = fc.array(fc.oneof(fc.nat(), fc.nat(), fc.constantFrom("undo", "redo")), {
      maxLength: 60,
      size: "max",
    });
    const agrees = (openingRule, walk) => {
      const opening = new OpeningPhase(openingRule, { size: 9 });
      const states = [stateOf(opening)];
      let at = 0;
      for (const step of walk) {
        if (step === "undo") expect(opening.undo()).toBe(at > 0 && at-- > 0);
        else if (step === "redo") expect(opening.redo()).toBe(at < states.length - 1 && ++at > 0);
        else if (actAtRandom(opening, step)) states.splice(++at, Infinity, stateOf(opening));
        expect(stateOf(opening)).toBe(states[at]);
        expect(opening.redoActions.length + opening.redoMoves.length).toBe(states.length - 1 - at);
      }
    };
    fc.assert(fc.property(rules, steps, agrees), SEEDED);
  });

  test("JSON and SGF bring back each state", () => {
    const survives = (openingRule, choices) => {
      const opening = new OpeningPhase(openingRule, { size: 11 });
      for (const pick of choices) actAtRandom(opening, pick);
      const json = JSON.parse(JSON.stringify(opening.toRecord()));
      expect(stateOf(OpeningPhase.replay(json))).toBe(stateOf(opening));

      const tree = GameTree.fromRecord(json);
      writeOpeningPhase(tree, opening);
      const read = readOpeningPhase(readTrees(writeTrees(tree, "sgf").content).next().value);
      expect(read && stateOf(read)).toBe(openingRule === "free" ? undefined : stateOf(opening));
    };
    fc.assert(fc.property(rules, picks, survives), SEEDED);
  });
});

describe("in a session", () => {
  const plain = { name: "plain", chooseMove: (game) => game.legalMoves()[0] };
  const swapper = {
    ...plain,
    chooseAction: ({ turn }) => (turn.type === "swap" ? { type: "swap" } : undefined),
  };
  const settle = async (session) => {
    while (session.thinking) await session.nextMove();
  };

  test.each(OPENING_RULES)("players that know only moves finish a game of %s", async (name) => {
    const opening = new OpeningPhase(name, { size: 9 });
    await new Session(opening, { computers: { black: plain, white: plain } }).finished();
    expect([opening.turn, opening.swapped]).toEqual([undefined, false]);
  });

  test("players follow a swap, and undo and redo stop at the person's turns", async () => {
    const opening = new OpeningPhase("rif");
    const session = new Session(opening, { computers: { white: swapper } });
    for (const point of ["h8", "h9", "i9"]) session.play(point);
    expect(() => session.act({ type: "stay" })).toThrow(refusal("NOT_YOUR_TURN"));
    await settle(session);
    session.play("g7");
    await settle(session);
    expect([opening.turn.type, named(opening.offers)]).toEqual(["choose", "a15b15"]);
    const offered = stateOf(opening);

    session.undo();
    expect([named(opening.game.moves), opening.swapped]).toEqual(["h8h9i9", true]);
    session.undo();
    expect([named(opening.game.moves), opening.swapped]).toEqual(["h8h9", false]);
    session.redo();
    session.redo();
    expect([stateOf(opening), session.canRedo]).toEqual([offered, false]);

    expect(await session.hintAction(plain)).toEqual({ type: "choose", point: 0 });
    session.resign();
    expect([session.resigned, session.status]).toEqual(["white", "black"]);
  });
});

test("an action that adds no stone forgets the moves that could be redone", () => {
  const opening = after("swap", "h8 h9 i9 swap g7");
  opening.undo();
  opening.undo();
  opening.act({ type: "stay" });
  expect([opening.redo(), opening.game.redoMoves, opening.game.moveCount]).toEqual([false, [], 3]);
});

test("names are read as people write them", () => {
  const spellings = {
    soosyrv8: ["Soosyrv-8", "Soosõrv-8", "SOOSORV 8", "soosyrv", "Soosyrv–8 opening rule"],
    taraguchi10: ["taraguchi-10", "Taraguchi"],
    "long-pro": ["Long Pro", "long_pro", "LongPro"],
    swap2: ["Swap-2", " swap 2 ", "Ｓｗａｐ２"],
  };
  for (const rule of OPENING_RULES) {
    for (const name of [rule, ...(spellings[rule] ?? [])])
      expect(parseOpeningRule(name)).toBe(rule);
  }
  for (const name of ["Soosyrv-5", "swap1", "taraguchi-7", "renju", "standard swap2", "", 2]) {
    expect(() => parseOpeningRule(name)).toThrow(refusal("UNKNOWN_RULE", "choose from"));
  }
});
