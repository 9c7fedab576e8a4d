// The memory past the static data, which grows as the lists of a unit need it.

const PAGE_SHIFT = 16;
/** Vector loads may read this far past a list's end. */
const SLACK: usize = 4096;

export const ARENA: usize = (__heap_base + 63) & ~63;

/** Makes sure that the memory reaches `end`. Without the memory, the kernel traps. @inline */
export function reach(end: usize): void {
  const missing = i32((end + SLACK) >> PAGE_SHIFT) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing) < 0) unreachable();
}
