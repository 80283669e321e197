// The game that Play has on show: drawing it, and making moves in it.
import { Board } from "../board/board.js";
import { find, keepingFocus, setText, setTexts } from "../shell/dom.js";
import { loadExtra } from "../shell/extras.js";
import { flags } from "../shell/links.js";
import { announce } from "../shell/notices.js";
import { notePlace } from "../shell/router.js";
import { Game } from "./game.js";
import { saveToOffer } from "./saves.js";
import { drawGame, drawOffer } from "./screen.js";

/** So many presses of each game have their reach outlined. */
const FIRST_PRESSES = 3;

export const shown = {
  /** The game on show, or about to be. */
  game: new Game(),
  /** The link in the address bar, which names its kind. @type {string | null} */
  address: null,
  /** Whether Resume is offered: from arriving at a link until the first move or choice of game. */
  isOffering: false,
  /** In an embed, the game on the puzzle that its link names. @type {Game | null} */
  embedded: null,
};

export const element = find(document, ".play");
const press = (/** @type {number} */ cell) => move({ op: "play.press", cell });
export const board = new Board(find(element, "#board"), {
  onCell: (cell) =>
    shown.game.view?.buttons.length ? say("Press a button below the lights.") : press(cell),
  onButton: press,
  keys: {
    h: () => flags.hints && move({ op: "play.hint" }),
    u: () => move({ op: "play.undo" }),
    y: () => move({ op: "play.redo" }),
  },
  startsSolid: true,
});

/** Sound, vibration and the show at a win, once they have loaded. @type {Extras["effects"] | undefined} */
let effects;

export function offered() {
  // A save of the puzzle on show is preferred, unless that puzzle was only dealt at random.
  const puzzle = shown.game.view?.difficulty ? undefined : shown.game.view?.link;
  return shown.isOffering ? saveToOffer(puzzle) : undefined;
}

export function draw() {
  const { game, embedded } = shown;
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
export function noteInHistory(isNewEntry) {
  notePlace("play", { link: shown.address ?? "", state: { slot: shown.game.slot } }, isNewEntry);
}

/** Move, undo, redo, start over or hint. @param {import("./game.js").Move} ask */
export function move(ask) {
  const cell = ask.op === "play.press" ? ask.cell : undefined;
  const [moved, isEarly] = [shown.game, shown.game.opening !== null];
  if (moved.phase === "waiting" || (moved.phase === "won" && cell !== undefined)) return;
  const pressed = (moved.view?.buttons.length ? moved.view.buttons : moved.view?.cells)?.[
    cell ?? -1
  ];
  const isAmongFirst = (moved.view?.moves ?? 0) < FIRST_PRESSES;
  const asked = moved.play(ask);
  if (!asked && cell !== undefined) say(moved.opening?.refusal || (moved.view?.message ?? ""));
  if (!asked) return;
  if (ask.op !== "play.hint") shown.isOffering = false;
  if (pressed?.enabled) {
    board.showReach(isAmongFirst ? pressed : undefined);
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
    if (moved !== shown.game || moved.opening || (error && moved.view?.won && cell !== undefined))
      return;
    noteInHistory();
    if (changed !== undefined && !isEarly) board.ripple(changed);
    draw();
    if (view?.won && changed !== undefined) celebrate(changed, view);
    if (error) say(error.message);
    else announce(view?.announce ?? "");
  });
}

export async function loadEffects() {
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

/** Whether there is a game to go back to. */
export function hasGameInProgress() {
  const { view, opening, pending } = shown.game;
  const hasUnseenMoves = !opening && pending > 0;
  return view !== null && (view.canUndo || view.canRedo || hasUnseenMoves) && !view.won;
}
