// Puts a game on show: from a link, from a save, or dealt after the last one.
import { isReady, whenReady } from "../engine/engine.js";
import { flags } from "../shell/links.js";
import { announce, dismiss, notify } from "../shell/notices.js";
import { data } from "../shell/page.js";
import { go } from "../shell/router.js";
import { settings } from "../shell/settings.js";
import { Game } from "./game.js";
import { wonKeys } from "./results.js";
import { listSaves, noteFault } from "./saves.js";
import { drawShortcuts, levelAfter, todaysPuzzle } from "./shortcuts.js";
import { board, draw, element, hasGameInProgress, noteInHistory, shown } from "./shown.js";
import { linkedStill, openingFor, savedStill } from "./tables.js";

/** @typedef {import("./game.js").Start} Start */

const MOST_REMEMBERED = 50;
/** The plain address deals easy puzzles until the player has this many results. */
const EASY_UNTIL = 3;

/** The games that were on show, for Back and Forward. Some were never stored. @type {Game[]} */
let earlier = [];

/** @param {Game} next @param {string} link @param {boolean} [isNewEntry] */
function putOnShow(next, link, isNewEntry) {
  earlier = [shown.game, ...earlier.slice(0, MOST_REMEMBERED)];
  [shown.game, shown.address] = [next, link];
  // This drops a tap that was meant for the last board, even if the next one is here already.
  board.setWaiting(true);
  noteInHistory(isNewEntry);
  draw();
}

/**
 * Put a game on show, and have the engine start it.
 * @param {Game} next @param {Start | Promise<Start>} asking promised while its table is on the way
 * @param {Place} [place] where the address bar has gone already, if it led here
 * @param {string} [chosen] the link that was asked for, if there was one
 */
function begin(next, asking, place, chosen) {
  const [before, isFirst] = [shown.game, shown.address === null];
  const link = place?.link ?? chosen ?? shown.address ?? "";
  dismiss("link");
  putOnShow(next, link, !place && hasGameInProgress());
  return board.whileBusy(async () => {
    const ask = asking instanceof Promise ? await asking : asking;
    if (next !== shown.game) return {};
    if (ask !== asking) draw();
    const reply = await next.start(ask);
    const { view, fault, error } = reply;
    const save = ask.op === "play.resume" ? ask.save : null;
    if (error && "opening" in ask) {
      // A linked board that cannot be won. Now the engine can say why, and offer another.
      next.discard();
      if (next === shown.game) open(link, { link, state: null });
      return reply;
    }
    if (error && save) noteFault(save, error.message);
    if (next !== shown.game) return reply;
    if (error) {
      const here = { link: "", state: null };
      if (!(before.view && returnTo(before.slot, here))) open("", here);
      if (save) showLinkFault(`${error.message} It has been left as it is.`, null);
      return reply;
    }
    if (fault) showLinkFault(`${fault.message} Here is another puzzle.`, fault.link);
    else if (view && !keepsAddress(view)) shown.address = view.address;
    if (flags.embed && (place ? !view?.difficulty : next.slot === shown.embedded?.slot))
      shown.embedded = next;
    else if (place) shown.embedded = null;
    if (view?.series) settings.write("series", view.series);
    drawShortcuts(element);
    noteInHistory();
    draw();
    if (!isFirst && !next.pending) announce(view?.announce ?? "");
    return reply;
  });
}

/** Two addresses mean another puzzle on another day, so a bookmark must keep them. @param {PlayView} view */
function keepsAddress(view) {
  if (shown.address === "") return view.address === data.firstLink;
  const { link, undated } = todaysPuzzle();
  return shown.address === undated && view.shareLink === link;
}

/** @param {string} text @param {string | null} link the board, if Solve can explain it */
function showLinkFault(text, link) {
  /** @type {[string, () => void] | undefined} */
  const action =
    link && flags.hints && !flags.embed ? ["Open in Solve", () => go("solve", link)] : undefined;
  if (element.isConnected) notify("link", text, { action });
}

/** Start a link's game. @param {string} chosen @param {Place} [place] */
export function open(chosen, place) {
  const link = chosen || (flags.embed || wonKeys().length >= EASY_UNTIL ? "" : data.firstLink);
  const next = new Game();
  /** @param {Game["opening"]} opening @returns {Start} */
  function askFor(opening) {
    next.opening = opening;
    if (opening) return { op: "play.resume", save: opening.view.save, opening: true };
    next.still = isReady() ? null : linkedStill(link);
    // While the engine is ready, a bad choice is an error that the chooser shows, not another game.
    return { op: "play.open", link, strict: isStrict };
  }
  const isStrict = !place && isReady();
  const found = isReady() ? null : openingFor(link, shown.game.opening?.view.start);
  if (!(found instanceof Promise)) return begin(next, askFor(found), place, chosen);
  // An engine that is here first has no need of the table.
  return begin(next, Promise.race([found, whenReady]).then(askFor), place, chosen);
}

/** Start a link's game or, if it is a level or a daily that is under way, go on with it. @param {string} link */
export async function choose(link) {
  const { view } = shown.game;
  const saved = listSaves().find(({ card, canOpen }) => canOpen && card?.shareLink === link);
  const isOnShow = view?.shareLink === link && !view.won;
  shown.isOffering = false;
  if (saved && !(isOnShow && hasGameInProgress())) resume(saved.slot);
  else if (isOnShow) {
    announce(`${view.detail} is on the board.`);
    draw();
  } else return open(link);
  return {};
}

/**
 * Go back to a game as it was left, and say whether there is one in that slot.
 * @param {string | undefined} slot @param {Place} [place]
 */
export function returnTo(slot, place) {
  const left = earlier.find((other) => other.slot === slot);
  const stored = listSaves().find((saved) => saved.slot === slot && saved.canOpen);
  const save = stored?.text ?? left?.view?.save;
  if (left?.pending)
    putOnShow(left, left.view?.address ?? place?.link ?? "", !place && hasGameInProgress());
  else if (save) begin(new Game(slot, stored?.text), { op: "play.resume", save }, place);
  else return false;
  shown.isOffering = false;
  draw();
  if (stored && !isReady()) showWhileWaiting(shown.game, stored);
  return true;
}

/** @param {Game} resumed @param {SavedGame} saved */
async function showWhileWaiting(resumed, saved) {
  resumed.card = saved.card;
  resumed.still = await savedStill(saved);
  if (resumed === shown.game) draw();
}

/** Open a saved game, unless it is the one on show and no other tab has moved it on. @param {string} slot */
export function resume(slot) {
  if (slot !== shown.game.slot || shown.game.isBehindStorage) returnTo(slot);
}

/** @param {"play.new" | "play.next"} op */
export function dealAnother(op) {
  if (shown.game.phase === "waiting") return;
  const view = isReady() ? null : shown.game.opening?.view;
  const level = view && op === "play.next" && levelAfter(view.shareLink);
  if (level || view?.difficulty) open(level || (shown.address ?? ""));
  else begin(new Game(), { op, after: shown.game.number });
}

/** In an embed, go back to the puzzle that its link names. */
export function returnToEmbedded() {
  const save = shown.embedded?.view?.save;
  if (save) begin(new Game(shown.embedded?.slot), { op: "play.resume", save });
}
