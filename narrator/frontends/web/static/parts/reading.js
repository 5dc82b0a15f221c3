/** Where the reader's eye is put: at the start of what is new, unless they are reading something else. */

import { part } from "../dom.js";
import { watching } from "../link.js";

const PAGE_TURN = 15_000; // milliseconds

/** @type {HTMLElement | undefined} The start of what has been told since the reader fell behind. */
let unread;
let pageTurner = 0;

/** Whether the end of the story is on the screen, or above it. */
export function isCaughtUp() {
  return part("story").getBoundingClientRect().bottom <= innerHeight;
}

/** @param {HTMLElement} start */
export function readFrom(start) {
  unread = undefined;
  part("unread").hidden = true;
  start.scrollIntoView({ block: "start" });
  // The button that was pressed has gone. From here a screen reader reads on, and Tab reaches the new options.
  if (document.activeElement === document.body) {
    start.tabIndex = -1;
    start.focus({ preventScroll: true });
  }
  if (!watching) return;
  // Nobody can scroll a shared screen, so it turns its own pages.
  clearInterval(pageTurner);
  pageTurner = setInterval(() => scrollBy(0, innerHeight / 2), PAGE_TURN);
}

/** @param {HTMLElement} start */
export function offerToRead(start) {
  if (!unread?.isConnected) unread = start;
  part("unread").hidden = false;
}

part("unread").addEventListener("click", () => unread && readFrom(unread));

addEventListener("scroll", () => {
  if (!unread || unread.getBoundingClientRect().top > innerHeight * 0.7) return;
  unread = undefined;
  part("unread").hidden = true;
});
