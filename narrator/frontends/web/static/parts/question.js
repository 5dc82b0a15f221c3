/** What stands at the foot of the story: the question, a pause, a wait, or the end. */

import { answer, interrupt, say } from "../client.js";
import { action, element, listed, part, redraw, row } from "../dom.js";
import { watching } from "../link.js";
import { chipRows } from "./chips.js";
import { dicePad } from "./dice.js";
import { downloadButtons } from "./downloads.js";
import { linesToSay, optionList, tickList } from "./options.js";
import { curled, prose } from "./prose.js";
import { rulingCard } from "./ruling.js";
import { diceSetting } from "./settings.js";

/** @import { Question, View } from "../protocol.js" */

const DOUBLE_TAP = 350; // milliseconds

let asked = "";
let turn = "";

/** @param {View} view */
export function showQuestion(view) {
  const { question, paused, footnotes } = view.update;
  const [words, controls] = paused ? pause() : question ? asking(question, view) : idle(view);
  const emphasis = words === question?.text ? question.emphasis : [];
  redraw(part("prompt"), words && element("h2", {}, ...prose({ text: words, emphasis })));
  redraw(part("waiting"), !paused && waiting(view));
  const key = JSON.stringify([words, question?.options.map((option) => option.id), question?.dice && view.turn]);
  // A page that grew shorter would slide down, options and all.
  part("answers").style.minHeight = key === asked ? `${part("answers").offsetHeight}px` : "";
  if (key !== asked) redraw(part("answers"));
  // The second tap of a pair, or one meant for the question that has just gone, must not answer this one.
  if (key !== asked || (view.ack && view.turn !== turn)) {
    part("answers").animate({ pointerEvents: ["none", "none"], opacity: [0.4, 1] }, DOUBLE_TAP);
    if (view.ack) part("tools").animate({ pointerEvents: ["none", "none"] }, DOUBLE_TAP);
  }
  asked = key;
  turn = view.turn;
  // Among these may be word that the game could not be saved.
  const notes = footnotes.map(({ kind, text }) => element("p", { class: `small ${kind}` }, curled(text)));
  redraw(part("answers"), ...controls, ...(watching ? [] : notes));
}

/** @typedef {[string, import("../dom.js").Child[]]} Foot */

/** @returns {Foot} */
function pause() {
  const goOn = action("Go on", () => interrupt(""), { class: "action main" });
  const skip = action("Skip this scene", () => interrupt("/skip"));
  return ["Paused.", [row(goOn, skip)]];
}

/**
 * @param {View} view
 * @returns {Foot}
 */
function idle(view) {
  const { you, update } = view;
  const keepsakes = view.downloads.filter((what) => what !== "markdown");
  const onward = you?.host && action("Play on", () => answer({ type: "leave" }), { class: "action main" });
  return ["", [update.situation?.over && !watching && row(onward, ...downloadButtons(keepsakes))]];
}

/**
 * @param {Question} question
 * @param {View} view
 * @returns {Foot}
 */
function asking(question, view) {
  const { vote, situation, candidates, ruling } = view.update;
  if (ruling) return ["Will you try it?", [rulingCard(ruling)]];
  const open = !!view.you && view.update.may_answer !== false;
  const hint = question.brief || question.shortcuts?.length ? question.aside : open && question.hint;
  const unlisted = question.shortcuts?.filter(({ id }) => !question.ploys.some((ploy) => ploy.id === id)) ?? [];
  const shortcuts = open && !question.chosen ? unlisted : [];
  return [
    question.brief || question.text,
    [
      view.update.stage === "party" && view.settings && diceSetting(view.settings),
      question.chosen && open ? tickList(question, view) : (open || !question.hero) && optionList(question, view, open),
      open && linesToSay("Or try a ploy", question.ploys),
      open && question.kind === "dice" && dicePad(question.dice ?? 1),
      row(
        view.you?.host && vote && !vote.tied && action("Close the vote", () => answer({ type: "settle" })),
        !!view.you && candidates.length === 1 && action("Yes, that", () => say("yes"), { class: "action main" }),
        ...shortcuts.map(({ id, label }) => action(label, () => say(id))),
        ...(situation ? [] : downloadButtons(view.downloads)),
      ),
      ...(view.you ? chipRows(question, view.update.completions) : []),
      hint && element("p", { class: "small" }, curled(hint)),
    ],
  ];
}

/** @param {View} view */
function waiting({ you, update: { waiting_for: seats = [], vote } }) {
  if (vote?.tied) return `The vote is tied. ${you?.host ? "Pick the winner." : "The host decides."}`;
  const others = seats.filter((name) => name !== you?.name);
  return others.length > 0 && `Waiting for ${listed(others.length < seats.length ? ["you", ...others] : others)}.`;
}
