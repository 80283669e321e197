// What a press and a win feel like: sound and vibration if they are switched on, and a short show.
import { stillness } from "../board/ripple.js";
import { findAll, make } from "../shell/dom.js";
import { root } from "../shell/page.js";
import { settings } from "../shell/settings.js";

/** Semitones of a pentatonic scale, in which any run of presses makes a tune. */
const SCALE = [0, 2, 4, 7, 9];
const WIN_CHORD = [0, 4, 7, 12, 16];
const BASE_HERTZ = 440;
const SPARKS = 18;
const MOST_FLASHED = 150;
const WAVE_MS = 320;

/** @type {AudioContext | undefined} */
let audio;
/** The animations of the last win. @type {Animation[]} */
const show = [];

// The show ends with the win. Running on over the next puzzle, it would slow the first presses.
new MutationObserver(() => {
  if (root.dataset.game !== "won") for (const animation of show.splice(0)) animation.cancel();
}).observe(root, { attributeFilter: ["data-game"] });

/** A bell-like note. @param {number} semitones above the base @param {number} delay @param {number} seconds */
function ring(semitones, delay, seconds) {
  if (settings.get("sound") !== "on" || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
  const start = audio.currentTime + delay;
  const [tone, volume] = [audio.createOscillator(), audio.createGain()];
  tone.type = "triangle";
  tone.frequency.value = BASE_HERTZ * 2 ** (semitones / 12);
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(0.16, start + 0.005);
  volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/** @param {number[]} pattern milliseconds on and off */
function vibrate(pattern) {
  if (settings.get("vibration") === "on") navigator.vibrate?.(pattern);
}

export function press() {
  ring(SCALE[Math.floor(Math.random() * SCALE.length)] ?? 0, 0, 0.18);
  vibrate([12]);
}

/**
 * A wave crosses the board from the winning press, and sparks rise from it.
 * @param {HTMLElement} grid @param {number} cell @param {boolean} isPerfect
 */
export function win(grid, cell, isPerfect) {
  for (const [turn, note] of WIN_CHORD.entries()) ring(note, 0.15 + 0.09 * turn, 0.7);
  vibrate([20, 60, 20, 60, 60]);
  if (stillness.matches) return;
  const cells = findAll(grid, "[data-state]");
  const boxes =
    cells.length > MOST_FLASHED ? [] : cells.map((each) => each.getBoundingClientRect());
  const [origin, width] = [boxes[cell], grid.offsetWidth];
  for (const [index, { x, y }] of boxes.entries()) {
    const swelling = cells[index];
    if (!origin || !swelling) continue;
    const delay = (WAVE_MS * Math.hypot(x - origin.x, y - origin.y)) / width;
    const swell = { scale: [1, 0.72, 1], filter: ["none", "brightness(2.4)", "none"] };
    show.push(swelling.animate(swell, { duration: 360, delay, easing: "ease-in-out" }));
  }
  const count = isPerfect ? 2 * SPARKS : SPARKS;
  for (let index = 0; index < count; index++) {
    const spark = make("span", { class: "spark", "aria-hidden": "true" });
    grid.closest(".stage")?.append(spark);
    const [angle, reach] = [(2 * Math.PI * index) / count, width * (0.35 + 0.3 * Math.random())];
    const path = {
      translate: ["0 0", `${reach * Math.cos(angle)}px ${reach * Math.sin(angle)}px`],
      scale: [0.4, 1 + Math.random(), 0.3],
      opacity: [0, 1, 1, 0],
    };
    const delay = 550 + 350 * Math.random();
    const flight = spark.animate(path, { duration: 1400, delay, easing: "ease-out" });
    flight.onfinish = flight.oncancel = () => spark.remove();
    show.push(flight);
  }
}
