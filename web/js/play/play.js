// The Play view: which game is on show, and what each control does to it.
import { Board } from "../board/board.js";
import { isReady, whenReady } from "../engine/engine.js";
import { find, keepingFocus, onClicks, setText, setTexts } from "../shell/dom.js";
import { loadExtra } from "../shell/extras.js";
import { fillTemplate, flags } from "../shell/links.js";
import { announce, dismiss, notify } from "../shell/notices.js";
import { data } from "../shell/page.js";
import { go, notePlace } from "../shell/router.js";
import { settings } from "../shell/settings.js";
import { Game } from "./game.js";
import { noteHelp, resultsWarning, watchResults, wonKeys } from "./results.js";
import { listSaves, noteFault, reviewSaves, saveToOffer, slots } from "./saves.js";
import { drawGame, drawOffer } from "./screen.js";
import { drawShortcuts, levelAfter, nextLevel, todaysPuzzle } from "./shortcuts.js";
import { linkedStill, openingFor, savedStill } from "./tables.js";

/** @typedef {import("./game.js").Start} Start */

const MOST_REMEMBERED = 50;
/** So many presses of each game have their reach outlined. */
const FIRST_PRESSES = 3;
/** The plain address deals easy puzzles until the player has this many results. */
const EASY_UNTIL = 3;
const element = find(document, ".play");
const press = (/** @type {number} */ cell) => move({ op: "play.press", cell });
const board = new Board(find(element, "#board"), {
  onCell: (cell) =>
    game.view?.buttons.length ? say("Press a button below the lights.") : press(cell),
  onButton: press,
  keys: {
    h: () => flags.hints && move({ op: "play.hint" }),
    u: () => move({ op: "play.undo" }),
    y: () => move({ op: "play.redo" }),
  },
  startsSolid: true,
});

/** The game on show, or about to be. */
let game = new Game();
/** The link in the address bar, which names its kind. @type {string | null} */
let address = null;
/** The games that were on show, for Back and Forward. Some were never stored. @type {Game[]} */
let earlier = [];
/** Whether Resume is offered: from arriving at a link until the first move. */
let isOffering = false;
let hasWarned = false;
/** In an embed, the game on the puzzle that its link names. @type {Game | null} */
let embedded = null;
/** Sound, vibration and the show at a win, once they have loaded. @type {Extras["effects"] | undefined} */
let effects;

function offered() {
  // A save of the puzzle on show is preferred, unless that puzzle was only dealt at random.
  const puzzle = game.view?.difficulty ? undefined : game.view?.link;
  return isOffering ? saveToOffer(puzzle) : undefined;
}

function draw() {
  const { view, still } = game;
  const redraw = () => {
    board.setWaiting(!view);
    if (view) board.draw(view);
    else if (still) board.drawStill(still);
    drawGame(element, game);
    drawOffer(element, offered());
    find(element, "#go-back").hidden = !embedded || embedded.slot === game.slot;
  };
  keepingFocus(element, redraw, () => board.focus());
}

/** @param {boolean} [isNewEntry] */
function noteInHistory(isNewEntry) {
  notePlace("play", { link: address ?? "", state: { slot: game.slot } }, isNewEntry);
}

/** @param {Game} next @param {string} link @param {boolean} [isNewEntry] */
function putOnShow(next, link, isNewEntry) {
  earlier = [game, ...earlier.slice(0, MOST_REMEMBERED)];
  [game, address] = [next, link];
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
  const [before, isFirst] = [game, address === null];
  const link = place?.link ?? chosen ?? address ?? "";
  dismiss("link");
  putOnShow(next, link, !place && hasGameInProgress());
  return board.whileBusy(async () => {
    const ask = asking instanceof Promise ? await asking : asking;
    if (next !== game) return {};
    if (ask !== asking) draw();
    const reply = await next.start(ask);
    const { view, fault, error } = reply;
    const save = ask.op === "play.resume" ? ask.save : null;
    if (error && "opening" in ask) {
      // A linked board that cannot be won. Now the engine can say why, and offer another.
      next.discard();
      if (next === game) open(link, { link, state: null });
      return reply;
    }
    if (error && save) noteFault(save, error.message);
    if (next !== game) return reply;
    if (error) {
      const here = { link: "", state: null };
      if (!(before.view && returnTo(before.slot, here))) open("", here);
      if (save) showLinkFault(`${error.message} It has been left as it is.`, null);
      return reply;
    }
    if (fault) showLinkFault(`${fault.message} Here is another puzzle.`, fault.link);
    else if (view && !keepsAddress(view)) address = view.address;
    if (flags.embed && (place ? !view?.difficulty : next.slot === embedded?.slot)) embedded = next;
    else if (place) embedded = null;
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
  if (address === "") return view.address === data.firstLink;
  const dated = fillTemplate(data.daily.link, () => "today");
  return address === dated && view.shareLink === todaysPuzzle().link;
}

/** @param {string} text @param {string | null} link the board, if Solve can explain it */
function showLinkFault(text, link) {
  /** @type {[string, () => void] | undefined} */
  const action =
    link && flags.hints && !flags.embed ? ["Open in Solve", () => go("solve", link)] : undefined;
  if (element.isConnected) notify("link", text, { action });
}

/** Start a link's game. @param {string} chosen @param {Place} [place] */
function open(chosen, place) {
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
  const found = isReady() ? null : openingFor(link, game.opening?.view.start);
  if (!(found instanceof Promise)) return begin(next, askFor(found), place, chosen);
  // An engine that is here first has no need of the table.
  return begin(next, Promise.race([found, whenReady]).then(askFor), place, chosen);
}

/** Start a link's game or, if it is a level or a daily that is under way, go on with it. @param {string} link */
async function choose(link) {
  const { view } = game;
  const saved = listSaves().find(({ card, canOpen }) => canOpen && card?.shareLink === link);
  if (view?.shareLink === link && !view.won) announce(`${view.detail} is on the board.`);
  else if (saved) resume(saved.slot);
  else return open(link);
  return {};
}

/**
 * Go back to a game as it was left, and say whether there is one in that slot.
 * @param {string | undefined} slot @param {Place} [place]
 */
function returnTo(slot, place) {
  const left = earlier.find((other) => other.slot === slot);
  const stored = listSaves().find((saved) => saved.slot === slot && saved.canOpen);
  const save = stored?.text ?? left?.view?.save;
  if (left?.pending)
    putOnShow(left, left.view?.address ?? place?.link ?? "", !place && hasGameInProgress());
  else if (save) begin(new Game(slot, stored?.text), { op: "play.resume", save }, place);
  else return false;
  isOffering = false;
  draw();
  if (stored && !isReady()) showWhileWaiting(game, stored);
  return true;
}

/** @param {Game} resumed @param {SavedGame} saved */
async function showWhileWaiting(resumed, saved) {
  resumed.card = saved.card;
  resumed.still = await savedStill(saved);
  if (resumed === game) draw();
}

/** Open a saved game, unless it is the one on show and no other tab has moved it on. @param {string} slot */
function resume(slot) {
  if (slot !== game.slot || game.isBehindStorage) returnTo(slot);
}

/** Move, undo, redo, start over or hint. @param {import("./game.js").Move} ask */
function move(ask) {
  const cell = ask.op === "play.press" ? ask.cell : undefined;
  const [moved, isEarly] = [game, game.opening !== null];
  if (moved.phase === "waiting" || (moved.phase === "won" && cell !== undefined)) return;
  const pressed = (moved.view?.buttons.length ? moved.view.buttons : moved.view?.cells)?.[
    cell ?? -1
  ];
  const isAmongFirst = (moved.view?.moves ?? 0) < FIRST_PRESSES;
  const asked = moved.play(ask);
  if (!asked && cell !== undefined) say(moved.opening?.refusal || (moved.view?.message ?? ""));
  if (!asked) return;
  if (ask.op !== "play.hint") isOffering = false;
  if (pressed?.enabled) {
    if (isAmongFirst) board.showReach(pressed);
    effects?.press();
    if (!effects) loadEffects();
  }
  if (isEarly) {
    if (cell !== undefined) board.ripple(cell);
    draw();
    if (ask.op === "play.hint") setText(find(element, "#message"), "The hint is on its way.");
  }
  board.whileBusy(async () => {
    const { view, cell: changed, error } = await asked;
    // A tap that was on its way when the game was won is refused, but that is not worth reporting.
    if (moved !== game || moved.opening || (error && moved.view?.won && cell !== undefined)) return;
    noteInHistory();
    if (changed !== undefined && !isEarly) board.ripple(changed);
    draw();
    if (view?.won && changed !== undefined) celebrate(changed, view);
    if (error) say(error.message);
    else announce(view?.announce ?? "");
  });
}

async function loadEffects() {
  effects = await loadExtra("effects", true);
}

/** @param {number} cell the last press @param {PlayView} view */
function celebrate(cell, { outcome }) {
  effects?.win(board.grid, cell, outcome?.perfect ?? false);
  // A share sheet must open within the tap that asks for it, so its script has to be here first.
  if (!flags.embed) loadExtra("dialogs", true);
}

/** Say why a tap did nothing. @param {string} message */
function say(message) {
  setTexts(element, { "#message": message, "#press-rule": "" });
  announce(message);
}

/** @param {"play.new" | "play.next"} op */
function dealAnother(op) {
  if (game.phase === "waiting") return;
  const view = isReady() ? null : game.opening?.view;
  const level = view && op === "play.next" && levelAfter(view.shareLink);
  if (level || view?.difficulty) open(level || (address ?? ""));
  else begin(new Game(), { op, after: game.number });
}

/** @param {(dialogs: Extras["dialogs"]) => unknown} action */
function withDialogs(action) {
  return () =>
    board.whileBusy(async () => {
      const dialogs = await loadExtra("dialogs");
      if (dialogs && element.isConnected) action(dialogs);
    });
}

/** @param {string} pane */
function openChooser(pane) {
  // The plain address and the levels are not the player's choice of game.
  const current = () => ({
    fields: game.view?.choice,
    isChosen: !!address && !!game.view?.difficulty,
  });
  return withDialogs((dialogs) => dialogs.openChooser(pane, current(), choose, warnOfDamage));
}

/** Warn of any stored save or result that cannot be read. */
async function warnOfDamage() {
  await reviewSaves();
  const fault = listSaves().find((saved) => saved.fault)?.fault;
  const warnings = [fault && `${fault} It has been left as it is.`, await resultsWarning()];
  setText(find(element, "#save-fault"), warnings.filter(Boolean).join(" "));
  redrawOffer();
}

function redrawOffer() {
  const redraw = () => drawOffer(element, offered());
  keepingFocus(element, redraw, () => board.focus());
}

/** @returns {PageView} */
export function makePlay() {
  onClicks(element, {
    "[data-op=hint]": () => move({ op: "play.hint" }),
    "[data-op=undo]": () => move({ op: "play.undo" }),
    "[data-op=redo]": () => move({ op: "play.redo" }),
    "[data-op=restart]": () => move({ op: "play.restart" }),
    "[data-op=new]": () => dealAnother("play.new"),
    "#choose": openChooser("games"),
    "#streak": openChooser("daily"),
    "#today"() {
      const { link, isDone } = todaysPuzzle();
      return isDone ? openChooser("daily")() : choose(link);
    },
    "#next-level": () => choose(nextLevel()?.link ?? ""),
    "#go-back"() {
      const save = embedded?.view?.save;
      if (save) begin(new Game(embedded?.slot), { op: "play.resume", save });
    },
    "#settings": withDialogs((dialogs) => dialogs.openSettings(loadEffects)),
    "#your-games": withDialogs((dialogs) => dialogs.openGames(game.slot, resume, warnOfDamage)),
    "#share": withDialogs(({ share }) => game.view && share("play", game.view.shareLink)),
    "#share-result": withDialogs(({ shareResult }) => {
      const { outcome, shareLink = "" } = game.view ?? {};
      if (outcome) shareResult(find(element, "#share-result"), outcome.share, shareLink);
    }),
    "#next": () => dealAnother("play.next"),
    "#resume": () => returnTo(offered()?.slot) || redrawOffer(),
    "#dismiss-offer"() {
      isOffering = false;
      redrawOffer();
    },
    "#study"() {
      if (!game.view) return;
      noteHelp(game.view.puzzle);
      go("solve", game.view.position);
    },
  });
  drawShortcuts(element);
  watchResults((daily) => drawShortcuts(element, daily));
  // The page may stay open, or asleep in a pocket, until another day.
  setInterval(() => drawShortcuts(element), 30_000);
  document.addEventListener("visibilitychange", () => drawShortcuts(element));
  if (settings.get("sound") || settings.get("vibration")) loadEffects();
  slots.onChange(redrawOffer);
  return {
    element,
    enter(place) {
      const { link, state } = place;
      if (state ? state.slot === game.slot : link === address) return noteInHistory();
      if (!returnTo(state?.slot, place)) {
        isOffering = true;
        open(link, place);
      }
      if (!hasWarned) warnOfDamage();
      hasWarned = true;
    },
  };
}

/** Whether there is a game to go back to. */
export function hasGameInProgress() {
  const { view, opening, pending } = game;
  const hasUnseenMoves = !opening && pending > 0;
  return view !== null && (view.canUndo || view.canRedo || hasUnseenMoves) && !view.won;
}

/** Show a line of text without interrupting the player. @param {string} text */
export function sayQuietly(text) {
  setText(find(element, "#quiet"), text);
}
