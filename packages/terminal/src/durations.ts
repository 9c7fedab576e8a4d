const UNITS = [
  { name: "ns", ms: 1e-6 },
  { name: "µs", ms: 1e-3 },
  { name: "ms", ms: 1 },
] as const;

/** A measured time to three digits, such as `4.07 ms`. */
export function formatDuration(ms: number): string {
  const unit = UNITS.find((each) => ms / each.ms < 999.5) ?? { name: "s", ms: 1000 };
  const value = ms / unit.ms;
  return `${value < 99.95 ? value.toPrecision(3) : Math.round(value)} ${unit.name}`;
}

/** A time to wait, as roughly as people say it: `40 s`, `3 min 5 s`, `2 h 10 min`. */
export function formatWait(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds} s`;
  if (minutes < 60) return `${minutes} min ${seconds % 60} s`;
  const hours = Math.floor(minutes / 60);
  return hours < 48
    ? `${hours} h ${minutes % 60} min`
    : `${Math.floor(hours / 24)} d ${hours % 24} h`;
}
