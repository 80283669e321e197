// The ripple of a press: the cell dips, and a ring spreads from it. Its neighbours stay still,
// since every moving cell makes each frame dearer, and the next press waits for that frame.
import { make } from "../shell/dom.js";

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {WeakMap<Element, Animation>} */
const dips = new WeakMap();

/**
 * @param {HTMLElement} stage holds the ring. In the cell, it would enlarge the area that pans.
 * @param {Element} origin
 */
export function ripple(stage, origin) {
  if (stillness.matches) return;
  const [box, frame] = [origin.getBoundingClientRect(), stage.getBoundingClientRect()];
  // Two dips of one cell would both leave the compositor, and restyle it on every frame.
  dips.get(origin)?.cancel();
  dips.set(origin, origin.animate({ scale: [1, 0.88, 1] }, 260));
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
