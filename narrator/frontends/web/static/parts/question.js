/** What stands at the foot of the story: the question, a pause, a wait, or the end. */

import { answer, interrupt, say } from "../client.js";
import { action, element, listed, part, redraw, row } from "../dom.js";
import { watching } from "../link.js";
import { begin } from "./composer.js";
import { dicePad } from "./dice.js";
import { downloadButtons } from "./downloads.js";
import { optionList, tickList } from "./options.js";
import { curled } from "./prose.js";
import { examine } from "./story.js";

/** @import { Question, View } from "../protocol.js" */

const OPENERS = ["check", "fight", "oracle", "hook"]; // free play's commonest commands

let asked = "";

/** @param {View} view */
export function showQuestion(view) {
  const { question, paused } = view.update;
  const [words, controls] = paused ? pause() : question ? asking(question, view) : idle(view);
  redraw(part("prompt"), words && element("h2", {}, curled(words)));
  redraw(part("waiting"), !paused && waiting(view));
  const key = JSON.stringify([words, question?.options.map((option) => option.id), question?.dice && view.turn]);
  if (key !== asked) {
    redraw(part("answers"));
    // The second tap of a pair, or one meant for the question that has just gone, must not answer this one.
    part("answers").animate({ pointerEvents: ["none", "none"], opacity: [0.4, 1] }, 350);
  }
  asked = key;
  redraw(part("answers"), ...controls);
}

/** @typedef {[string, import("../dom.js").Child[]]} Foot */

/** @returns {Foot} */
function pause() {
  const goOn = action("Go on", () => interrupt(""), { class: "action main" });
  const skip = action("Skip this scene", () => interrupt("/skip"));
  return ["Paused.", [!watching && row(goOn, skip)]];
}

/**
 * @param {View} view
 * @returns {Foot}
 */
function idle(view) {
  const { you, update } = view;
  if (!update.situation) return [you?.host ? "" : "The host is choosing what to play.", []];
  const onward = you?.host && action("Play on", () => answer({ type: "leave" }), { class: "action main" });
  return ["", [update.situation.over && !watching && row(onward, ...downloadButtons(view.downloads.slice(0, 2)))]];
}

/**
 * @param {Question} question
 * @param {View} view
 * @returns {Foot}
 */
function asking(question, view) {
  const open = !!view.you && view.update.may_answer !== false;
  const hint = question.brief || question.shortcuts?.length ? question.aside : open && question.hint;
  const shortcuts = open && !question.chosen ? (question.shortcuts ?? []) : [];
  return [
    question.brief || question.text,
    [
      question.chosen && open ? tickList(question) : optionList(question, view, open),
      open && question.kind === "dice" && dicePad(question.dice ?? 1),
      settling(view),
      row(...shortcuts.map(({ id, label }) => action(label, () => say(id)))),
      !!view.you && chips("Look at", question.nouns, examine),
      open && question.kind === "text" && chips("Try", openers(view), (word) => begin(`${word} `)),
      hint && element("p", { class: "small" }, curled(hint)),
    ],
  ];
}

/** @param {View} view */
function openers({ update }) {
  return OPENERS.filter((word) => update.completions.includes(word));
}

/**
 * @param {string} title
 * @param {string[]} words
 * @param {(word: string) => void} press
 */
function chips(title, words, press) {
  const buttons = words.map((word) => action(word, () => press(word), { class: "chip" }));
  const label = element("span", { class: "label", "aria-hidden": "true" }, title);
  return words.length > 0 && element("div", { class: "chips", role: "group", "aria-label": title }, label, ...buttons);
}

/**
 * The host's ways to close a vote.
 * @param {View} view
 */
function settling({ you, update: { vote } }) {
  if (!you?.host || !vote?.ballots.length) return null;
  if (!vote.tied) return row(action("Close the vote", () => answer({ type: "settle" })));
  const most = Math.max(...vote.ballots.map((ballot) => ballot.seats.length));
  const level = vote.ballots.filter((ballot) => ballot.seats.length === most);
  return row(
    ...level.map(({ id, label }) => action(`Break the tie: ${label}`, () => answer({ type: "settle", ballot: id }))),
  );
}

/** @param {View} view */
function waiting({ you, update: { waiting_for: seats = [], vote } }) {
  const others = seats.filter((name) => name !== you?.name);
  const names = others.length < seats.length ? ["you", ...others] : others;
  if (others.length) return `Waiting for ${listed(names)}.`;
  return vote?.tied && "The vote is tied. The host decides.";
}
