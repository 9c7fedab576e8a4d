// The words for files, links and the library.

import { plural } from "../plural.js";

export const en = {
  files: "Files",
  open: "Open",
  paste: "Paste moves",
  pasteNote: "Moves such as h8 i9 j10, a Gomocalc link, or the text of a game file",
  load: "Load",
  cancel: "Cancel",
  saveAs: (format: string) => `Save ${format}`,
  picture: "Save picture",
  copyLink: "Copy link",
  linkCopied: "The link is on the clipboard.",
  cannotCopy: "The link could not be copied. It is in the address bar.",
  badAddress: "That link could not be read, so the game is as it was.",
  badFile: (name: string) => `${name} could not be opened, so the game is as it was.`,
  badMoves: "Those moves could not be read, so the game is as it was.",
  damagedGames: (count: number, first: number) =>
    count === 1
      ? `Game ${first} of the file could not be read.`
      : `${plural(count, "game")} of the file could not be read. The first is game ${first}.`,
  warnings: (count: number) => `Reading it gave ${plural(count, "warning")}.`,
  openTheFile: "Open the file itself to choose its encoding.",
  encoding: "Encoding of the file",
  saveOther: "Save as…",
  formatsNote: "SGF holds everything. With any other format, the page says what is left out.",
  pictureWithHints: "Picture with the engine's hints",
  savedWithout: (format: string, losses: readonly string[]) =>
    `The game was saved, but ${format} has no place for this: ${losses.join(", ")}.`,
  /** Translations of what core says a format leaves out. Counted things are in the singular. */
  leftOut: {} as Readonly<Record<string, string>>,
  linkLeavesOut:
    "It holds the game and the line that is shown, but no other variations and no notes.",
  linkHasGame: "That link also holds a game of gomoku.",
  linkHasQueens: "That link also holds a board of queens.",
  reading: (count: number) => `Reading… ${plural(count, "game")} so far.`,
  holdsNoGame: "There is no stone in it.",
  pastedGames: "Pasted games",
  pastedOn: (size: number) => `The moves are on a board of ${size}×${size}.`,
  changeSize: "Change the size",
  correct: "Correct them",
  unknownRule: (name: string, rule: string) =>
    `The rule “${name}” is unknown, so the record is read as ${rule}.`,
  movesAfterEnd: (count: number) =>
    `The record goes on for ${plural(count, "move")} after the end. If its rule is another, choose that in the game's details.`,
  chooseEncoding: "Choose the encoding",
  encodingNote: (name: string) => `In which script is ${name} written?`,
  scripts: [
    "Simplified Chinese",
    "Traditional Chinese",
    "Japanese",
    "Korean",
    "Cyrillic",
    "Western",
  ],
  readWith: (encoding: string) => `The file was read as ${encoding}.`,

  yourGames: "Your games",
  keptGames: "Games",
  deletedGames: "Deleted",
  libraryNote:
    "Games are kept in this browser only, and clearing its data for this site removes them. Export them for a backup.",
  search: "Search",
  listed: (first: number, last: number, count: number) =>
    `${first.toLocaleString("en")}–${last.toLocaleString("en")} of ${count.toLocaleString("en")}`,
  pages: { first: "First page", previous: "Previous page", next: "Next page", last: "Last page" },
  noGames: "No games",
  gameCount: (count: number) => plural(count, "game"),
  unfinished: "Unfinished",
  unnamed: "Unnamed game",
  rename: "Rename",
  gameName: "Name",
  done: "Done",
  delete: "Delete",
  isDeleted: "This game is under Deleted in the library.",
  gameDeleted: "The game is now under Deleted.",
  purge: "Delete for good",
  purgeQuestion: (count: number) =>
    `This removes ${plural(count, "deleted game")} from the browser, and cannot be undone.`,
  purgeNow: "Yes, delete",
  import: "Import",
  exportAll: "Export all",
  imported: (added: number, known: number) =>
    `Imported ${plural(added, "game")}.${known > 0 ? ` The library had the other ${known.toLocaleString("en")} already.` : ""}`,
  collection: "Collection",
  collections: "Collections",
  removeCollection: "Remove from this browser",
  collectionRemoved: "The collection was removed. Its file is untouched.",
  collectionNotKept:
    "The browser would not store the collection, so open its file again after a reload.",
  changedElsewhere: "Another tab has changed this game too, so the library now has both versions.",
  storageFull:
    "The browser's storage is full, so your latest changes are not in it. Export them from the library, or delete some games for good.",
  storageRefused:
    "The browser will not store your games. Export them from the library before you close this tab.",
  libraryFailed: "The library could not be changed.",
};
