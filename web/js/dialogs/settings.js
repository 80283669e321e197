// The Settings dialog. Each change takes effect at once.
import { find, findAll, findField } from "../shell/dom.js";
import { loadExtra } from "../shell/extras.js";
import { root } from "../shell/page.js";
import { applyTheme, settings } from "../shell/settings.js";
import { openDialog } from "./dialog.js";

/** @param {() => unknown} onSwitchedOn called when sound or vibration is @param {() => unknown} openResults */
export function openSettings(onSwitchedOn, openResults) {
  const dialog = openDialog("settings");
  find(dialog, "#to-results").addEventListener("click", () => {
    dialog.close();
    openResults();
  });
  for (const radio of findAll(dialog, "[name=theme]")) {
    radio.checked = radio.value === (root.dataset.theme ?? "");
    radio.addEventListener("change", () => {
      settings.write("theme", radio.value || null);
      applyTheme(radio.value);
    });
  }
  for (const name of ["sound", "vibration"]) {
    const tick = findField(dialog, `[name=${name}]`);
    tick.checked = settings.get(name) === "on";
    tick.addEventListener("change", async () => {
      settings.write(name, tick.checked ? "on" : null);
      if (!tick.checked) return;
      onSwitchedOn();
      (await loadExtra("effects", true))?.press();
    });
  }
  find(dialog, "label:has([name=vibration])").hidden = !navigator.vibrate;
}
