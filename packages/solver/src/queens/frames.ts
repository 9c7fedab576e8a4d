/**
 * The queens on four lines that the board's symmetries map onto each other: the two rows and the
 * two columns beside the centre. `top` and `bottom` are columns; `left` and `right` are rows.
 */
export interface Frame {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

/** A frame, standing for all its `images` under rotation and reflection. */
export interface FrameClass {
  readonly frame: Frame;
  readonly images: number;
}

/** A row without a queen of the frame, and a mask of the squares that the frame leaves in it. */
export interface FreeRow {
  readonly row: number;
  readonly allowed: number;
}

/** Below this, judging costs more than it saves, and the least image's turn is a good guess. */
const JUDGED_FROM_SIZE = 14;
/** How much of the free rows `breadth` looks at. */
const JUDGED_SHARE = 0.6;

/** The index of the top and left lines, and that of the bottom and right lines. */
function frameLines(n: number): { near: number; far: number } {
  const near = Math.max(0, (n >> 1) - 1);
  return { near, far: n - 1 - near };
}

export function frameClasses(n: number): FrameClass[] {
  const { near, far } = frameLines(n);
  const classes: FrameClass[] = [];
  // In the least image of a class, no queen is nearer to an end of its line than the top one.
  for (let top = 0; 2 * top < n; top++) {
    for (let bottom = top; bottom < n - top; bottom++) {
      if (attacks(near, top, far, bottom)) continue;
      const fits = (row: number, column: number): boolean =>
        !attacks(row, column, near, top) && !attacks(row, column, far, bottom);
      for (let left = top; left < n - top; left++) {
        if (!fits(left, near)) continue;
        for (let right = top; right < n - top; right++) {
          if (!fits(right, far) || attacks(left, near, right, far)) continue;
          const frame = { top, bottom, left, right };
          const images = classSize(n, frame);
          if (images > 0) classes.push({ frame, images });
        }
      }
    }
  }
  return classes;
}

/** The free rows of the image that is quickest to search. The slowest can take twice as long. */
export function narrowestRows(n: number, frame: Frame): FreeRow[] {
  const images = turns(n, frame);
  if (n < JUDGED_FROM_SIZE) return freeRows(n, images[1]!);
  return images
    .map((image) => freeRows(n, image))
    .reduce((best, rows) => (breadth(rows) < breadth(best) ? rows : best));
}

/** Whether two different queens share a line. Where two lines cross, one queen serves both. */
function attacks(rowA: number, columnA: number, rowB: number, columnB: number): boolean {
  const rows = Math.abs(rowA - rowB);
  const columns = Math.abs(columnA - columnB);
  return rows + columns > 0 && (rows === 0 || columns === 0 || rows === columns);
}

/** The number of distinct images of a frame, or 0 if a smaller image stands for the class. */
function classSize(n: number, frame: Frame): number {
  let same = 0;
  for (const turn of turns(n, frame)) {
    for (const image of [turn, mirrored(n, turn)]) {
      const order = compare(image, frame);
      if (order < 0) return 0;
      if (order === 0) same++;
    }
  }
  return 8 / same;
}

function compare(a: Frame, b: Frame): number {
  return a.top - b.top || a.bottom - b.bottom || a.left - b.left || a.right - b.right;
}

function mirrored(n: number, { top, bottom, left, right }: Frame): Frame {
  return { top: n - 1 - top, bottom: n - 1 - bottom, left: right, right: left };
}

/** The frame after 0, 1, 2 and 3 quarter turns of the board. */
function turns(n: number, frame: Frame): Frame[] {
  const images = [frame];
  while (images.length < 4) {
    const { top, bottom, left, right } = images[images.length - 1]!;
    images.push({ top: n - 1 - left, bottom: n - 1 - right, left: bottom, right: top });
  }
  return images;
}

function freeRows(n: number, { top, bottom, left, right }: Frame): FreeRow[] {
  const { near, far } = frameLines(n);
  const rows: FreeRow[] = [];
  for (let row = 0; row < n; row++) {
    if (row === near || row === far || row === left || row === right) continue;
    const attacked =
      attackedFrom(top, row - near) |
      attackedFrom(bottom, row - far) |
      attackedFrom(near, row - left) |
      attackedFrom(far, row - right);
    rows.push({ row, allowed: ((1 << n) - 1) & ~attacked });
  }
  return rows;
}

/** The squares that a queen in `column` attacks, `rows` rows above or below her. */
function attackedFrom(column: number, rows: number): number {
  const queen = 1 << column;
  return queen | (queen << Math.abs(rows)) | (queen >> Math.abs(rows));
}

/** Estimates the size of a search: the choices in its first rows, multiplied. */
function breadth(rows: readonly FreeRow[]): number {
  const judged = Math.floor(rows.length * JUDGED_SHARE);
  let choices = 1;
  for (let i = 0; i < judged; i++) choices *= countBits(rows[i]!.allowed);
  return choices;
}

function countBits(mask: number): number {
  let bits = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) bits++;
  return bits;
}
