/** Words to tap under the options: things to look at, people to talk to, and what to ask them. */

import { answer, say } from "../client.js";
import { action, element } from "../dom.js";
import { begin } from "./composer.js";
import { curled } from "./prose.js";
import { examine } from "./story.js";

/** @import { Question, Topic } from "../protocol.js" */

const OPENERS = ["check", "fight", "oracle", "hook"]; // free play's commonest commands

/**
 * @param {Question} question
 * @param {string[]} completions
 */
export function chipRows({ kind, nouns, people, topics }, completions) {
  const others = people.filter((person) => !topics.some((topic) => topic.person === person));
  const informants = [...new Set(topics.map((topic) => topic.person))];
  const openers = kind === "text" ? OPENERS.filter((word) => completions.includes(word)) : [];
  return [
    ...informants.map((person) =>
      chips(`Ask ${person}`, topics.filter((topic) => topic.person === person).map(topicChip)),
    ),
    chips(
      "Talk to",
      others.map((person) => chip(person, () => say(`talk to ${person}`))),
    ),
    chips(
      "Look at",
      nouns.map((noun) => chip(noun, () => examine(noun))),
    ),
    chips(
      "Try",
      openers.map((word) => chip(word, () => begin(`${word} `))),
    ),
  ];
}

/** @param {Topic} topic */
function topicChip({ id, label, asked }) {
  const attributes = { "data-key": `topic ${id}`, "aria-label": asked && `${label} (asked)`, "data-asked": asked };
  return chip(label, () => answer({ type: "pick", option: id }), attributes);
}

/** @type {typeof action} */
function chip(words, press, attributes = {}) {
  return action(curled(words), press, { class: "chip", ...attributes });
}

/**
 * @param {string} title
 * @param {HTMLElement[]} buttons
 */
function chips(title, buttons) {
  const label = element("span", { class: "label", "aria-hidden": "true" }, title);
  return (
    buttons.length > 0 && element("div", { class: "chips", role: "group", "aria-label": title }, label, ...buttons)
  );
}
