// The ripple of a press: the cell dips, and a ring spreads from it. Nothing else moves, and a new
// ripple ends the last, since each moving part makes a frame dearer and a press waits for its frame.
import { make } from "../shell/dom.js";

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const wave = make("span", { class: "wave" });
/** @type {Animation[]} */
let running = [];

/**
 * @param {HTMLElement} stage holds the ring. In the cell, it would enlarge the area that pans.
 * @param {Element} origin
 */
export function ripple(stage, origin) {
  if (stillness.matches) return;
  const [box, frame] = [origin.getBoundingClientRect(), stage.getBoundingClientRect()];
  if (wave.parentElement !== stage) stage.append(wave);
  const place = {
    left: box.left - frame.left,
    top: box.top + (box.height - box.width) / 2 - frame.top,
    width: box.width,
  };
  for (const [side, pixels] of Object.entries(place)) wave.style.setProperty(side, `${pixels}px`);
  for (const animation of running) animation.cancel();
  running = [
    origin.animate({ scale: [1, 0.88, 1] }, 260),
    wave.animate({ scale: [0.5, 2.8], opacity: [0.55, 0] }, { duration: 480, easing: "ease-out" }),
  ];
}
