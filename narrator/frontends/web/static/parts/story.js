/** The story so far. Each kind of line has its look in story.css; a kind that has none reads as plain prose. */

import { say } from "../client.js";
import { element, part } from "../dom.js";
import { rolled } from "./dice.js";
import { curled, markNoun, prose } from "./prose.js";

/** @import { Line, View } from "../protocol.js" */

/** @type {Record<string, keyof HTMLElementTagNameMap>} */
const HEADINGS = { title: "h2", heading: "h2", beat: "h3" };
/** @type {Record<string, string>} */
const CAPTIONS = { lesson: "Lesson", note: "Note" };
const AS_TYPED = ["command", "player", "notice"];
const TERM = /^([^:.]{1,32}:)( .*)$/s;

/** @type {Line[]} */
let told = [];

/**
 * Adds a view's lines, and gives the first element that the reader has not seen.
 * @param {View} view
 */
export function showStory({ lines, reset, you, update }) {
  const log = part("story");
  const known = reset ? sharedStart(told, lines) : 0;
  // After a lost connection the whole story comes again, and only its end is new.
  const continues = !reset || known === told.length;
  if (!continues) told = [];
  const drawn = (continues ? lines.slice(known) : lines).flatMap((line) => {
    const repeats = line.kind === "choice" && told.at(-1)?.kind === "player" && told.at(-1)?.text === line.text;
    told.push(line);
    return repeats ? [] : [draw(line, you?.name)];
  });
  const afresh = drawn.length === told.length || !continues;
  log.setAttribute("aria-live", afresh ? "off" : "polite");
  if (!continues) log.replaceChildren();
  for (const each of drawn) log.append(each);
  offerNouns(log, update.question?.nouns ?? []);
  return reset && afresh ? (drawn.findLast((each) => each.matches(".player, .title")) ?? drawn[0]) : drawn[0];
}

/**
 * @param {Line[]} ours
 * @param {Line[]} theirs
 */
function sharedStart(ours, theirs) {
  const differs = ours.findIndex((line, at) => line.text !== theirs[at]?.text);
  return differs < 0 ? ours.length : differs;
}

/**
 * @param {Line} line
 * @param {string | undefined} me
 * @returns {HTMLElement}
 */
function draw(line, me) {
  const { kind, speaker, rolls } = line;
  const caption = speaker ?? CAPTIONS[kind];
  const mine = kind === "player" && (!speaker || speaker === me);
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
  if (AS_TYPED.includes(line.kind)) return [line.text];
  return line.kind === "fact" && !line.emphasis?.length ? termed(line.text) : prose(line);
}

/**
 * A row such as "Gear: a rope", with its first words in bold.
 * @param {string} text
 */
export function termed(text) {
  const [, term, rest] = TERM.exec(curled(text)) ?? [];
  return term && rest ? [element("b", {}, term), rest] : [curled(text)];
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
