// Keeps the address and the view in step. Each history entry also holds what its view needs in
// order to return to where it stood, so Back and Forward undo no progress.
import { find, findAll, make, setAttribute } from "./dom.js";
import { addressLink, flags, readAddress, readFlags } from "./links.js";
import { dismiss } from "./notices.js";
import { root } from "./page.js";
import { readTabNote, writeTabNote } from "./storage.js";

/** Each fetches the function that makes a view. @type {Record<string, () => Promise<(() => PageView) | undefined>>} */
let loaders = {};
/** @type {Record<string, PageView | undefined>} */
const made = {};
/** Where each view last stood. @type {Record<string, Place>} */
const places = {};
let shown = "";

/** @param {ViewName} name @param {Place} place @param {boolean} isNewEntry */
function record(name, { link, state }, isNewEntry) {
  // An embed shares its history with its host, so it leaves that alone.
  if (flags.embed) return;
  const fragment = addressLink(name, link);
  const address = location.href.split("#")[0] + (fragment && `#${fragment}`);
  const isSame =
    address === location.href && JSON.stringify(state) === JSON.stringify(history.state);
  try {
    if (!isSame) history[isNewEntry ? "pushState" : "replaceState"](state, "", address);
  } catch {
    // A sandbox may forbid this, and Safari limits how often. The address is only a convenience.
  }
}

/** Take the old view away at once, so that it gets no taps while the new one loads. @param {ViewName} name */
function switchTo(name) {
  const main = find(document, "main");
  const hadFocus = main.contains(document.activeElement);
  made[shown]?.leave?.();
  if (shown || name !== "play") main.replaceChildren(make("p", { class: "opening" }, "Opening…"));
  root.dataset.view = shown = name;
  for (const tab of findAll(document, ".masthead [data-view]")) {
    const isCurrent = tab.dataset.view === name;
    setAttribute(tab, "aria-current", isCurrent && "page");
    if (isCurrent && hadFocus) tab.focus();
    if (isCurrent)
      document.title = name === "play" ? "Lights Out" : `${tab.textContent} · Lights Out`;
  }
}

/** @param {ViewName} name @param {Place} place */
async function show(name, place) {
  dismiss("link");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (name !== shown) switchTo(name);
  places[name] = place;
  const maker = made[name] ? undefined : await loaders[name]?.();
  if (shown !== name || places[name] !== place) return;
  const view = made[name] ?? maker?.();
  made[name] = view;
  if (!view?.element.isConnected) find(document, "main").replaceChildren(view?.element ?? "");
  view?.enter(place);
}

/** @param {boolean} isReload */
function showAddress(isReload) {
  if (JSON.stringify(readFlags()) !== JSON.stringify(flags)) return location.reload();
  const { view: name, link } = readAddress();
  // Reloading Play starts a new game, and the old one is then offered under Resume.
  const state = isReload && name === "play" ? null : history.state;
  show(name === "solve" && !flags.hints ? "play" : name, { link, state });
}

/** Go to a link in a view or, with no link, back to that view's last place. @param {ViewName} name @param {string} [link] */
export function go(name, link) {
  const place = (link === undefined && places[name]) || {
    link: link ?? readTabNote(name) ?? "",
    state: {},
  };
  record(name, place, true);
  show(name, place);
}

/**
 * Note a view's place, in the address and the history entry if that view is on show.
 * @param {ViewName} name
 * @param {Place} place
 * @param {boolean} [isNewEntry] whether Back should return to its previous place
 */
export function notePlace(name, place, isNewEntry = false) {
  places[name] = place;
  // A reload in another view forgets `places`, and Play should still return to its level.
  if (name === "play") writeTabNote(name, place.link);
  if (name === shown) record(name, place, isNewEntry);
}

/** @param {typeof loaders} views */
export function startRouter(views) {
  loaders = views;
  for (const tab of findAll(document, ".masthead [data-view]")) {
    tab.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go(/** @type {ViewName} */ (tab.dataset.view));
    });
  }
  addEventListener("popstate", () => showAddress(false));
  const [arrival] = performance.getEntriesByType("navigation");
  showAddress(/** @type {PerformanceNavigationTiming} */ (arrival)?.type !== "back_forward");
}
