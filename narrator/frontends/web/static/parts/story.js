/** The story so far. Each kind of line has its look in story.css; a kind that has none reads as plain prose. */

import { say } from "../client.js";
import { element, part } from "../dom.js";
import { rolled } from "./dice.js";
import { markNoun, prose, termed } from "./prose.js";

/** @import { Line, View } from "../protocol.js" */

/** @type {Record<string, keyof HTMLElementTagNameMap>} */
const HEADINGS = { title: "h2", heading: "h2", beat: "h3" };
/** @type {Record<string, string>} */
const CAPTIONS = { lesson: "Lesson", note: "Note" };
const STARTS_A_TURN = ".player, .choice, .title";
const AS_TYPED = ["command", "notice"];

/** @type {Line[]} */
let told = [];
/** @type {string[]} The labels that could be voted for, if a vote was open in the last view. */
let ballots = [];

/**
 * Adds a view's lines, and gives the elements that the reader has not seen.
 * @param {View} view
 */
export function showStory({ lines, reset, you, update }) {
  const log = part("story");
  // After a lost connection the whole story comes again, and only its end is new.
  const afresh = reset && !(told.length && told.every((line, at) => line.text === lines[at]?.text));
  const fresh = reset && !afresh ? lines.slice(told.length) : lines;
  told = reset ? lines : told.concat(lines);
  log.setAttribute("aria-live", afresh ? "off" : "polite");
  if (afresh) log.replaceChildren();

  const open = update.vote ? (update.question?.options ?? []).map((option) => option.label) : [];
  const votes = afresh ? [] : [...ballots, ...open];
  ballots = open;
  const drawn = [];
  for (const line of fresh) {
    if (!isNeedless(line, log, votes)) drawn.push(log.appendChild(draw(line, you)));
  }
  log.classList.toggle("over", !!update.situation?.over);
  offerNouns(log, update.question?.nouns ?? []);
  const lastTurn = afresh ? drawn.findLastIndex((each) => each.matches(STARTS_A_TURN)) : 0;
  return drawn.slice(Math.max(0, lastTurn));
}

/**
 * A vote shows on its option, and an option that was tapped has just been named.
 * @param {Line} line
 * @param {HTMLElement} log
 * @param {string[]} votes
 */
function isNeedless({ kind, text }, log, votes) {
  if (kind === "player") return votes.includes(text);
  return kind === "choice" && log.lastElementChild?.querySelector(".player > .words")?.textContent === text;
}

/**
 * @param {Line} line
 * @param {View["you"]} you
 * @returns {HTMLElement}
 */
function draw(line, you) {
  const { kind, speaker, rolls } = line;
  const caption = speaker ?? CAPTIONS[kind];
  const mine = kind === "player" && (speaker ? speaker === you?.name : you?.host);
  return element(
    HEADINGS[kind] ?? "p",
    { class: mine ? `${kind} mine` : kind },
    caption && element("span", { class: "label" }, `${caption} `),
    rolls?.length ? rolled(rolls) : null,
    element("span", { class: "words" }, ...words(line)),
  );
}

/** @param {Line} line */
function words(line) {
  if (line.kind === "player") return [line.text.replace(/^\/(?=\w)/, "")]; // a button's command needs no slash
  if (AS_TYPED.includes(line.kind)) return [line.text];
  return line.kind === "fact" && !line.emphasis?.length ? termed(line.text) : prose(line);
}

/**
 * Underlines, in this scene's prose, what can be examined. The question lists the same nouns for the keyboard.
 * @param {HTMLElement} log
 * @param {string[]} nouns
 */
function offerNouns(log, nouns) {
  for (const mark of log.querySelectorAll("[data-noun]")) {
    const paragraph = mark.parentNode;
    mark.replaceWith(...mark.childNodes);
    paragraph?.normalize();
  }
  const scene = [];
  for (let line = log.lastElementChild; line && !line.matches("h2"); line = line.previousElementSibling) {
    scene.push(...line.querySelectorAll(".story > .words"));
  }
  scene.reverse();
  for (const noun of nouns) markNoun(scene, noun)?.addEventListener("click", () => examine(noun));
}

/** @param {string} noun */
export function examine(noun) {
  say(`examine ${noun}`);
}
