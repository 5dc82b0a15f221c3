/** Words about the page and not the story: a refusal, or a lost connection. */

import { part } from "../dom.js";

/** @param {string} text Empty, to take the last warning away. */
export function warn(text) {
  part("warning").textContent = text;
}
