// The Play view: what each control does.
import { find, keepingFocus, onClicks, setText } from "../shell/dom.js";
import { loadExtra } from "../shell/extras.js";
import { notify } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { settings } from "../shell/settings.js";
import { noteHelp, resultsWarning, watchResults } from "./results.js";
import { listSaves, reviewSaves, slots } from "./saves.js";
import { drawOffer } from "./screen.js";
import { drawShortcuts, nextLevel, todaysPuzzle } from "./shortcuts.js";
import { board, element, loadEffects, move, noteInHistory, offered, shown } from "./shown.js";
import { choose, dealAnother, open, resume, returnTo, returnToEmbedded } from "./starting.js";

let hasWarned = false;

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
    fields: shown.game.view?.choice,
    isChosen: !!shown.address && !!shown.game.view?.difficulty,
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

/** A link to today's puzzle deals it afresh, so say when it is won already. @param {string} opened */
function tellIfDone(opened) {
  const { link, undated, isDone } = todaysPuzzle();
  if (isDone && [link, undated].includes(opened))
    notify("link", "You won this today.", { action: ["Calendar", openChooser("daily")] });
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
    "#go-back": returnToEmbedded,
    "#settings": withDialogs((dialogs) =>
      dialogs.openSettings(loadEffects, openChooser("results")),
    ),
    "#your-games": withDialogs((dialogs) =>
      dialogs.openGames(shown.game.slot, resume, warnOfDamage),
    ),
    "#share": withDialogs(
      ({ share }) => shown.game.view && share("play", shown.game.view.shareLink),
    ),
    "#share-result": withDialogs(({ shareResult }) => {
      const { outcome, shareLink = "" } = shown.game.view ?? {};
      if (outcome) shareResult(find(element, "#share-result"), outcome.share, shareLink);
    }),
    "#next": () => dealAnother("play.next"),
    "#resume": () => returnTo(offered()?.slot) || redrawOffer(),
    "#dismiss-offer"() {
      shown.isOffering = false;
      redrawOffer();
    },
    "#study"() {
      if (!shown.game.view) return;
      noteHelp(shown.game.view.puzzle);
      go("solve", shown.game.view.position);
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
      if (state ? state.slot === shown.game.slot : link === shown.address) return noteInHistory();
      if (!returnTo(state?.slot, place)) {
        shown.isOffering = true;
        open(link, place);
        tellIfDone(link);
      }
      if (!hasWarned) warnOfDamage();
      hasWarned = true;
    },
  };
}

/** Show a line of text without interrupting the player. @param {string} text */
export function sayQuietly(text) {
  setText(find(element, "#quiet"), text);
}
