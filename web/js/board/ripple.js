// The ripple of a press: the cells that it reached dip, and a ring spreads from it.
import { make } from "../shell/dom.js";

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {WeakMap<Element, Animation>} */
const dips = new WeakMap();

/**
 * @param {HTMLElement} stage holds the ring. In the cell, it would enlarge the area that pans.
 * @param {Element} origin @param {(Element | undefined)[]} reached
 */
export function ripple(stage, origin, reached) {
  if (stillness.matches) return;
  const [box, frame] = [origin.getBoundingClientRect(), stage.getBoundingClientRect()];
  for (const cell of reached) {
    if (!cell) continue;
    // Two dips of one cell would both leave the compositor, and restyle it on every frame.
    dips.get(cell)?.cancel();
    const [scale, delay] = cell === origin ? [0.88, 0] : [0.94, 55];
    dips.set(cell, cell.animate({ scale: [1, scale, 1] }, { duration: 260, delay }));
  }
  const wave = stage.appendChild(make("span", { class: "wave" }));
  const place = {
    left: box.left - frame.left,
    top: box.top + (box.height - box.width) / 2 - frame.top,
    width: box.width,
  };
  for (const [side, pixels] of Object.entries(place)) wave.style.setProperty(side, `${pixels}px`);
  const spread = { scale: [0.5, 2.8], opacity: [0.55, 0] };
  const spreading = wave.animate(spread, { duration: 480, easing: "ease-out" });
  spreading.onfinish = spreading.oncancel = () => wave.remove();
}
