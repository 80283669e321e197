// Wires the page together.
import { find } from "./dom.js";
import { reportSize } from "./embed.js";
import { start, whenReady } from "./engine.js";
import { makeLearn } from "./learn.js";
import { keepOffline } from "./offline.js";
import { data, flags, isHosted, root } from "./page.js";
import { makePlay, sayQuietly } from "./play.js";
import { startRouter } from "./router.js";
import { makeSolve } from "./solve.js";

root.toggleAttribute("data-embed", flags.embed);
root.dataset.hints = flags.hints ? "on" : "off";
startRouter({ play: makePlay, solve: makeSolve, learn: makeLearn });
start();

if (flags.embed) {
  reportSize();
} else if (isHosted && data.release) {
  find(document, "#download").hidden = false;
  whenReady.then(() => keepOffline(sayQuietly));
}
