/** The box for a player's own words. The up arrow recalls, and commands are offered as they are begun. */

import { say } from "../client.js";
import { action, part, redraw } from "../dom.js";
import { MOST_CHARACTERS } from "../protocol.js";
import { warn } from "./banner.js";

const MOST_SUGGESTIONS = 4;
const DOUBLE_PRESS = 600; // milliseconds

const box = /** @type {HTMLInputElement} */ (part("words"));
/** @type {string[]} */
const said = [];
/** @type {string[]} */
let completions = [];
let recalled = 0;
let saidAt = -Infinity;
let awaited = "";

/** @param {import("../protocol.js").View} view */
export function showComposer({ you, update, ack, refusal }) {
  part("composer").hidden = !you || !(update.question || update.situation);
  completions = update.completions;
  box.placeholder = update.situation ? "Say what you do…" : "Or type your answer…";
  if (!update.situation && !update.question?.options.length) box.placeholder = "Type here…";
  if (ack && refusal) box.value ||= awaited;
  if (ack) awaited = "";
}

/** @param {string} words The start of a line, for the player to finish. */
export function begin(words) {
  box.value = words;
  box.focus();
  suggest();
}

function suggest() {
  const typed = box.value.toLowerCase().replace(/^\//, "");
  const fitting = typed.length < 2 ? [] : completions.filter((each) => each.startsWith(typed) && each !== typed);
  const offered = [...new Set(fitting)].slice(0, MOST_SUGGESTIONS);
  redraw(part("suggestions"), ...offered.map((words) => action(words, () => begin(`${words} `), { class: "chip" })));
}

part("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  const words = box.value.trim();
  // An empty line is an answer too, so a bounce of the key would be a second move.
  if (!words && event.timeStamp - saidAt < DOUBLE_PRESS) return;
  if ([...words].length > MOST_CHARACTERS) return warn("That line is over 2,000 characters.");
  if (!say(words)) return;
  saidAt = event.timeStamp;
  awaited = words;
  if (words) recalled = said.push(words);
  box.value = "";
  suggest();
});

box.addEventListener("input", suggest);

box.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step || (box.value && box.value !== said[recalled])) return;
  event.preventDefault();
  recalled = Math.max(0, Math.min(said.length, recalled + step));
  box.value = said[recalled] ?? "";
});

// Typing anywhere on the page types here.
document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey, target }) => {
  const elsewhere = target instanceof Element && target.closest("input[type=text], select, dialog");
  if (/^\S$/u.test(key) && !(ctrlKey || metaKey || altKey || elsewhere)) box.focus({ preventScroll: true });
});
