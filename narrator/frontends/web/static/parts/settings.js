/** How the next game is played, and how this screen looks. */

import { ask } from "../client.js";
import { element } from "../dom.js";
import { keep, recall } from "../memory.js";

/** @import { Settings } from "../protocol.js" */

/**
 * @template Value
 * @param {string} label
 * @param {[Value, string][]} choices
 * @param {Value} current
 * @param {(value: Value) => void} choose
 */
function setting(label, choices, current, choose) {
  const options = choices.map(([value, words]) => element("option", { selected: value === current }, words));
  const list = element("select", { "data-key": label }, ...options);
  list.addEventListener("change", () => {
    const chosen = choices[list.selectedIndex];
    if (chosen) choose(chosen[0]);
  });
  return element("label", { class: "setting" }, element("span", {}, label), list);
}

/** @param {Settings} settings */
export function diceSetting(settings) {
  /** @type {[Settings["dice"], string][]} */
  const ways = [
    ["seeded", "The GM rolls"],
    ["manual", "Real dice"],
  ];
  return setting("Dice", ways, settings.dice, (dice) => ask({ type: "configure", ...settings, dice }));
}

/** @param {Settings} settings */
export function lessonSetting(settings) {
  /** @type {[Settings["teach"], string][]} */
  const ways = [
    [null, "In the tutorials"],
    [true, "Always"],
    [false, "Never"],
  ];
  return setting("Lessons", ways, settings.teach, (teach) => ask({ type: "configure", ...settings, teach }));
}

/** @param {Settings} settings */
export function playstyleSetting(settings) {
  /** @type {[Settings["playstyle"], string][]} */
  const ways = [
    [null, "As the job has it"],
    ["gritty", "Gritty"],
    ["adventure", "Adventure"],
    ["heroic", "Heroic"],
  ];
  return setting("And Play’s style", ways, settings.playstyle, (playstyle) =>
    ask({ type: "configure", ...settings, playstyle }),
  );
}

export function themeSetting() {
  const { dataset } = document.documentElement;
  /** @type {[string, string][]} */
  const themes = [
    ["", "Automatic"],
    ["light", "Light"],
    ["dark", "Dark"],
  ];
  return setting("Paper", themes, dataset.theme ?? "", (theme) => {
    dataset.theme = theme;
    keep("localStorage", "theme", theme);
  });
}

export function restoreTheme() {
  document.documentElement.dataset.theme = recall("localStorage", "theme") ?? "";
}
