/** A question's options: buttons with their odds, stakes and votes, or boxes to tick where several may be taken. */

import { answer, say } from "../client.js";
import { action, button, element, row } from "../dom.js";
import { curled, prose, scores } from "./prose.js";

/** @import { Offered, Question, View } from "../protocol.js" */

/**
 * As the GM rounds it: nothing uncertain shows as 0 or 100.
 * @param {number} odds
 */
function percent(odds) {
  return `${odds % 1 ? Math.min(99, Math.max(1, Math.round(odds * 100))) : odds * 100}%`;
}

/** @param {Offered} option */
function face({ label, detail = "", odds: chance, how = "", stakes = "", wins, emphasis }) {
  const name = detail && label.endsWith(detail) ? label.slice(0, -detail.length).replace(/[:.,;]?\s*$/, "") : label;
  const cost = !label.includes(stakes) && `${how ? "at stake:" : "spends"} ${stakes}`;
  const odds = typeof chance === "number" && percent(chance);
  const terms = [odds ? how.replace(/(?:^|, )\d+%$/, "") : how, cost].filter(Boolean).join(" · ");
  return [
    element("span", { class: "name" }, ...prose({ text: name, emphasis }), " "),
    detail && element("span", { class: "detail" }, scores(detail), " "),
    wins && element("span", { class: "detail" }, curled(wins), " "),
    odds && element("span", { class: "odds" }, odds, " "),
    terms && element("span", { class: "terms" }, curled(terms), " "),
  ];
}

/**
 * @param {Question} question
 * @param {View} view
 * @param {boolean} open Whether this seat may answer.
 */
export function optionList(question, { update, you, seats }, open) {
  const ballots = update.vote?.ballots ?? [];
  const proposals = ballots.filter((ballot) => !question.options.some((option) => option.id === ballot.id));
  const rows = [...question.options, ...proposals].map((option, at) => {
    const voters = ballots.find((ballot) => ballot.id === option.id)?.seats ?? [];
    const guessed = update.candidates.includes(option.id);
    const control = button(
      {
        class: guessed ? "option guessed" : "option",
        "data-key": `option ${option.id}`,
        "aria-pressed": update.vote && String(voters.includes(you?.name ?? "")),
        disabled: !open,
      },
      () => answer({ type: "pick", option: option.id }),
      element("span", { class: "number" }, at < question.options.length ? `${at + 1} ` : ""),
      ...face(option),
      voters.length > 0 && votes(voters),
    );
    return element("li", {}, control);
  });
  const votable = seats.length > 1 && !!update.situation && !question.hero;
  return rows.length > 0 && element("ol", { class: votable ? "options votable" : "options" }, ...rows);
}

/**
 * Lesser options, folded away until they are wanted.
 * @param {string} title
 * @param {Offered[]} offers Each id is a line to say.
 */
export function linesToSay(title, offers) {
  const rows = offers.map((offer) => {
    const attributes = { class: "option", "data-key": `say ${offer.id}` };
    return element(
      "li",
      {},
      button(attributes, () => say(offer.id), element("span"), ...face(offer)),
    );
  });
  const summary = element("summary", { "data-key": `open ${title}` }, title);
  const list = element("ul", { class: "options" }, ...rows);
  return rows.length > 0 && element("details", { class: "folded", "data-key": title }, summary, list);
}

/** @param {string[]} voters */
function votes(voters) {
  const names = voters.map((name) => element("span", { class: "tag" }, `${name} `));
  return element("span", { class: "votes" }, element("span", { class: "unseen" }, "Votes: "), ...names);
}

/**
 * The party's question, where an option's id is a hero's name. A hero whom someone has claimed always plays.
 * @param {Question} question
 * @param {View} view
 */
export function tickList({ options, chosen, shortcuts = [] }, { heroes }) {
  const players = new Map(heroes.map(({ name, seat }) => [name.toLowerCase(), seat]));
  const boxes = options.map(({ id }) => {
    const state = { checked: chosen?.includes(id), disabled: !!players.get(id) };
    return element("input", { type: "checkbox", value: id, "data-key": `option ${id}`, ...state });
  });
  const rows = options.map((option, at) => {
    const player = players.get(option.id);
    const claimed = player && element("span", { class: "tag" }, player);
    return element("li", {}, element("label", { class: "option" }, boxes[at], ...face(option), claimed));
  });
  /** @param {string[]} more */
  const send = (...more) => say([...boxes.filter((box) => box.checked).map((box) => box.value), ...more].join(", "));
  return element(
    "div",
    { class: "ticks" },
    element("ol", { class: "options" }, ...rows),
    row(
      action("Begin", () => send(), { class: "action main" }),
      ...shortcuts.map(({ id, label }) => action(label, () => send(id))),
    ),
  );
}
