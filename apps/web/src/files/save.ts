// Saves games and pictures as downloads, and copies links.

import type { GameTree, TreeFormat } from "@queenstone/core/gomoku";
import { writeSgf } from "@queenstone/core/internal";
import { continuationsOf, exportedTree, isAnnotated } from "@queenstone/play/study";
import { drawingOfBoard } from "../gomoku/board.js";
import { controller } from "../gomoku/study.js";
import { showError, showNotice } from "../notices.js";
import type { Dictionary } from "../text/en.js";

/** The formats on offer, by their names and the endings of their files. */
export const FORMATS = {
  sgf: ["SGF", "sgf"],
  lib: ["RenLib", "lib"],
  psq: ["Piskvork", "psq"],
  rif: ["renju.net", "rif"],
  pos: ["pos", "pos"],
  link: ["Gomocalc", "txt"],
} as const satisfies Partial<Record<TreeFormat, readonly [string, string]>>;

export type SavedFormat = keyof typeof FORMATS;

const PICTURE_PIXELS = 1600;

export function saveGame(format: SavedFormat): void {
  void saveTrees([exportedTree(controller.state.study)], format);
}

export async function saveTrees(trees: readonly GameTree[], format: SavedFormat): Promise<void> {
  try {
    const { content, leftOut } =
      format === "sgf"
        ? { content: trees.map(writeSgf).join(""), leftOut: [] }
        : (await import("./writers.js")).writeTrees(trees, format);
    const [name, ending] = FORMATS[format];
    download(new Blob([content as BlobPart]), ending);
    if (leftOut.length > 0)
      showError((text) =>
        text.savedWithout(
          name,
          leftOut.map((loss) => translated(loss, text)),
        ),
      );
  } catch (error) {
    showError((text) => text.cannotSave, error);
  }
}

/** Core names a loss in English, such as `3 variations`. A rare one stays so. */
function translated(loss: string, text: Dictionary): string {
  const [, count, thing] = /^(?:(\d+) )?(.*?)$/s.exec(loss)!;
  const known = text.leftOut[count ? thing!.replace(/s$/, "") : thing!];
  return known ? (count ? `${count} ${known}` : known) : loss;
}

export async function savePicture(hints: boolean): Promise<void> {
  try {
    const drawing = drawingOfBoard(hints).replace(
      "<svg",
      `<svg width="${PICTURE_PIXELS}" height="${PICTURE_PIXELS}"`,
    );
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
    await image.decode();
    const canvas = new OffscreenCanvas(PICTURE_PIXELS, PICTURE_PIXELS);
    canvas.getContext("2d")!.drawImage(image, 0, 0);
    download(await canvas.convertToBlob(), "png");
  } catch (error) {
    showError((text) => text.cannotSave, error);
  }
}

function download(content: Blob, ending: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = `queenstone-${new Date().toISOString().slice(0, 19).replaceAll(":", "-")}.${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function copyLink(): Promise<void> {
  const { tree } = controller.state.study;
  let hasMore = false;
  for (const node of tree.mainLine())
    hasMore ||=
      isAnnotated(node) || continuationsOf(node).some((child) => child !== node.firstChild);
  try {
    await navigator.clipboard.writeText(location.href);
    showNotice(
      (text) => text.linkCopied + (hasMore ? text.betweenSentences + text.linkLeavesOut : ""),
    );
  } catch {
    showError((text) => text.cannotCopy);
  }
}
