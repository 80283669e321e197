// The unfinished games in storage. Each has a slot of its own, which no other game ever takes.
import { send } from "../engine/engine.js";
import { randomSeed } from "../shell/page.js";
import { readTabNote, Slots, writeTabNote } from "../shell/storage.js";
import { mergeResults } from "./results.js";

const MOST_KEPT = 20;
const FORMAT = { format: "lights-out-game", version: 1 };

export const slots = new Slots("save");
/** What the engine made of texts that the page cannot describe. @type {Map<string, Inspected>} */
const inspected = new Map();

export const newSlot = () => Date.now().toString(36) + randomSeed().toString(36);

/** @param {[string, string]} stored a slot and its text @returns {SavedGame} */
function describe([slot, text]) {
  const known = { slot, text, played: 0, canOpen: false };
  try {
    const { format, version, played, card } = JSON.parse(text);
    // A bare save has no card, until the engine has read it.
    known.canOpen = version === 1 && [FORMAT.format, "lights-out-save"].includes(format);
    if (known.canOpen && card?.board.split) Object.assign(known, { played: +played || 0, card });
  } catch {
    // The engine says what is wrong with it.
  }
  const found = inspected.get(text);
  return { ...known, ...found, canOpen: found ? !found.fault : known.canOpen };
}

const everySave = () => [...slots.read()].map(describe).sort((a, b) => b.played - a.played);

/** The unfinished games, latest first, and then any saves that cannot be opened. */
export const listSaves = () => everySave().filter(({ card }) => !card?.won);

/**
 * The game to offer: the latest on this puzzle, or else this tab's last, or else the latest of all.
 * @param {string} [puzzle] a link
 */
export function saveToOffer(puzzle) {
  const saves = listSaves().filter(({ canOpen }) => canOpen);
  const same = puzzle ? saves.find(({ card }) => card?.link === puzzle) : undefined;
  const own = readTabNote("slot");
  return same ?? saves.find(({ slot }) => slot === own) ?? saves[0];
}

/** Note which game is this tab's, to offer it after a reload. @param {string} slot */
export const rememberInTab = (slot) => writeTabNote("slot", slot);

/** Store a game, and give the text stored. @param {string} slot @param {PlayView} view */
export function writeSave(slot, view) {
  const { save, name, link, shareLink, title, detail, board, sketch, moves, won } = view;
  const isNew = slots.get(slot) === null;
  const card = { name, link, shareLink, title, detail, board, sketch, moves, won };
  const text = JSON.stringify({ ...FORMAT, played: Date.now(), card, save });
  if (isNew && !won) {
    // The oldest saves go before this one is written, so it survives even if the clock was set back.
    const others = listSaves().filter(({ canOpen }) => canOpen);
    for (const oldest of others.slice(MOST_KEPT - 1)) slots.write(oldest.slot, null);
  }
  slots.write(slot, text);
  return text;
}

/** Empty a slot, unless another tab has changed it. @param {string} slot @param {string | null} text */
export function removeSave(slot, text) {
  if (slots.get(slot) === text) slots.write(slot, null);
}

/** Note that a save would not open. @param {string} text @param {string} fault */
export function noteFault(text, fault) {
  inspected.set(text, { fault });
}

/**
 * Have the engine describe the saves that have no card. A won game stays stored until its result
 * is, so this also records any win whose tab closed before it could do so.
 */
export async function reviewSaves() {
  const unsure = everySave().filter(({ card, fault }) => !fault && (!card || card.won));
  if (!unsure.length) return;
  const { saves = [] } = await send({ op: "play.inspect", texts: unsure.map(({ text }) => text) });
  for (const [index, { slot, text }] of unsure.entries()) {
    const found = saves[index] ?? {};
    inspected.set(text, { card: undefined, ...found });
    if (!(found.card?.won && found.record)) continue;
    await mergeResults([found.record]);
    removeSave(slot, text);
  }
}
