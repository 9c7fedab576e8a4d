// Small values in `localStorage`. The browser may refuse it, or hold anything under our keys.

const PREFIX = "queenstone.";

export function stored(key: string): Record<string, unknown> {
  return attempt(() => Object(JSON.parse(localStorage.getItem(PREFIX + key) ?? "{}")), {});
}

export function store(key: string, value: object): void {
  attempt(
    () => localStorage.setItem(PREFIX + key, JSON.stringify({ version: 1, ...value })),
    undefined,
  );
}

export function unstore(key: string): void {
  attempt(() => localStorage.removeItem(PREFIX + key), undefined);
}

export function storedKeys(): string[] {
  const keys = attempt(() => Object.keys(localStorage), []);
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** The page works without storage, and the library says when a game is not kept. */
function attempt<Result>(use: () => Result, otherwise: Result): Result {
  try {
    return use();
  } catch {
    return otherwise;
  }
}
