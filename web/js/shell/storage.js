// Slots in local storage, which fall back to memory when it is blocked or full.

import { flags } from "./links.js";
import { notify } from "./notices.js";
import { namespace } from "./page.js";

let warned = false;

/** In a sandbox, even looking storage up throws. An embed never uses it, so shares no games. */
function storage() {
  try {
    return flags.embed ? null : localStorage;
  } catch {
    return null;
  }
}

/** Keep a text that outlasts a reload of this tab. @param {string} name @param {string} text */
export function writeTabNote(name, text) {
  try {
    if (!flags.embed) sessionStorage.setItem(namespace + name, text);
  } catch {
    // The page can do without these notes.
  }
}

/** Null if there is none, or storage is blocked. @param {string} name */
export function readTabNote(name) {
  try {
    return flags.embed ? null : sessionStorage.getItem(namespace + name);
  } catch {
    return null;
  }
}

/** Test storage at the start, since a warning shown mid-game would move the board under a tap. */
export function checkStorage() {
  const trial = new Slots("trial");
  trial.write("0", "0");
  trial.write("0", null);
}

/** Named slots for one kind of text. One that must not be overwritten can stay where it is. */
export class Slots {
  /** Writes that storage refused. @type {Map<string, string>} */
  #unsaved = new Map();
  #prefix;

  /** @param {string} kind */
  constructor(kind) {
    this.#prefix = `${namespace}${kind}:`;
  }

  /** Every slot in use, in the order of their names. */
  read() {
    const names = Object.keys(storage() ?? {})
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length));
    const all = [...names, ...this.#unsaved.keys()].sort();
    return new Map(all.map((slot) => [slot, this.get(slot) ?? ""]));
  }

  /** @param {string} slot */
  get(slot) {
    return this.#unsaved.get(slot) ?? storage()?.getItem(this.#prefix + slot) ?? null;
  }

  /** @param {string} slot @param {string | null} text null empties it */
  write(slot, text) {
    this.#unsaved.delete(slot);
    try {
      const store = storage();
      if (text === null) store?.removeItem(this.#prefix + slot);
      else if (store) store.setItem(this.#prefix + slot, text);
      else throw new Error("Storage is blocked.");
    } catch {
      if (text !== null) this.#unsaved.set(slot, text);
      if (!warned && !flags.embed) {
        notify("storage", "Storage is blocked or full, so nothing is saved. You can still play.");
      }
      warned = true;
    }
  }

  /** @param {() => void} listener called when another tab changes a slot */
  onChange(listener) {
    addEventListener("storage", ({ key }) => (!key || key.startsWith(this.#prefix)) && listener());
  }
}
