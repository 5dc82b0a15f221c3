/** All that can be done besides answering. A command is offered only if the table says that this seat has it. */

import { answer, interrupt, say } from "../client.js";
import { action, field, row, section } from "../dom.js";
import { downloadButtons } from "./downloads.js";
import { closePanel } from "./panel.js";
import { openTable } from "./seats.js";
import { diceSetting, lessonSetting, playstyleSetting, themeSetting } from "./settings.js";

/** @import { View } from "../protocol.js" */

const LOOKING = {
  look: "The scene again",
  recap: "The story so far",
  why: "The last roll",
  lore: "Lore",
  help: "All commands",
};
const STEERING = { undo: "Undo", restart: "Start again" };

/** @param {View} view */
export function menuPanel({ you, update, downloads, settings, invitation }) {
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
        you && invitation && action("Invite friends", openTable),
        canLeave && closing(update.situation ? "Save and leave" : "Back to the start", () => answer({ type: "leave" })),
      ),
    ),
    section("Download", row(...downloadButtons(downloads))),
    settings && section("The next game", diceSetting(settings), lessonSetting(settings), playstyleSetting(settings)),
    section("This screen", themeSetting()),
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
