/** All that can be done besides answering. A command is offered only if the table says that this seat has it. */

import { answer, ask, interrupt, say } from "../client.js";
import { action, element, field, row, section } from "../dom.js";
import { keep, recall } from "../memory.js";
import { downloadButtons } from "./downloads.js";
import { closePanel } from "./panel.js";

/** @import { Settings, View } from "../protocol.js" */

const LOOKING = {
  look: "The scene again",
  recap: "The story so far",
  why: "Explain the last roll",
  clues: "Clues",
  lore: "Lore",
  help: "All commands",
};
const STEERING = { undo: "Undo", restart: "Start again" };

/** @param {View} view */
export function menuPanel({ you, update, downloads, settings }) {
  const has = (/** @type {string} */ command) => !!update.situation && update.completions.includes(command);
  const commands = (/** @type {Record<string, string>} */ labels) =>
    Object.entries(labels).map(([name, label]) => has(name) && closing(label, () => say(`/${name}`)));
  const canLeave = you?.host ? update.stage !== "welcome" : update.stage.startsWith("hero");
  return [
    section(
      "Look up",
      has("rules") && field("A rule, or nothing for the list", "Look up", lookUp),
      row(...commands(LOOKING)),
    ),
    section(
      "The game",
      row(
        ...commands(STEERING),
        has("skip") && closing("Skip this scene", () => interrupt("/skip")),
        canLeave && closing(update.situation ? "Save and leave" : "Back to the start", () => answer({ type: "leave" })),
      ),
    ),
    section("Download", row(...downloadButtons(downloads))),
    settings && section("The next game", ...nextGame(settings)),
    section("This screen", themeChoice()),
  ];
}

/**
 * @param {string} label
 * @param {() => void} press
 */
function closing(label, press) {
  return action(label, press, { "data-closes": true });
}

/** @param {string} topic */
function lookUp(topic) {
  closePanel();
  say(`/rules ${topic}`.trim());
}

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
function nextGame(settings) {
  /** @type {[Settings["dice"], string][]} */
  const dice = [
    ["seeded", "The GM rolls"],
    ["manual", "We roll real dice"],
  ];
  /** @type {[Settings["teach"], string][]} */
  const lessons = [
    [null, "In the tutorials"],
    [true, "Always"],
    [false, "Never"],
  ];
  return [
    setting("Dice", dice, settings.dice, (dice) => ask({ type: "configure", ...settings, dice })),
    setting("Lessons", lessons, settings.teach, (teach) => ask({ type: "configure", ...settings, teach })),
  ];
}

function themeChoice() {
  const { dataset } = document.documentElement;
  /** @type {[string, string][]} */
  const themes = [
    ["", "As the device has it"],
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
