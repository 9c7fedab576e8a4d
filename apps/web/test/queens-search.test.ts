import { backtrackSteps, solutions } from "@queenstone/solver/queens";
import { afterEach, expect, test, vi } from "vitest";
import { ReversibleSearch } from "../src/queens/reversible-search.js";

afterEach(() => vi.unstubAllGlobals());

test.each([1, 2, 4, 6])("the search of n = %i takes the solver's steps both ways", (n) => {
  const steps = [...backtrackSteps(n)];
  const search = new ReversibleSearch(n);
  const shown = () => ({ ...search.step, queens: search.queens, ...search.flags });
  for (const step of steps)
    expect([search.forward(), shown()]).toEqual([step.action !== "solve", step]);
  expect([search.forward(), search.isFinished, search.steps]).toEqual([false, true, steps.length]);
  expect(search.solutions).toBe([...solutions(n)].length);
  for (const step of steps.toReversed())
    expect([search.back(), shown()]).toEqual([step.action !== "solve", step]);
  expect([search.back(), search]).toEqual([false, new ReversibleSearch(n)]);
});

test.each([
  [true, 1_000_000],
  [false, 5000],
])("pages of solutions, with SIMD: %s", async (hasSimd, reach) => {
  if (!hasSimd) vi.stubGlobal("WebAssembly", undefined);
  vi.resetModules();
  const { solutionPage } = await import("../src/queens/solution-pages.js");
  expect(solutionPage({ n: 10, unique: true, first: 90, length: 5 })).toMatchObject({
    solutions: [...solutions(10, { unique: true })].slice(89),
    last: 92,
    isCounted: true,
  });
  expect(solutionPage({ n: 17, unique: false, first: reach + 1, length: 5 })).toMatchObject({
    solutions: [],
    last: reach,
    isCounted: false,
  });
});
