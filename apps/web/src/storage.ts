// The browser may refuse storage, or hold anything under our keys. The page works without it.

const PREFIX = "queenstone.";

export function stored(key: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(localStorage.getItem(PREFIX + key) ?? "{}"));
  } catch {
    return {};
  }
}

export function store(key: string, value: object): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ version: 1, ...value }));
  } catch {
    // The address still holds the game.
  }
}
