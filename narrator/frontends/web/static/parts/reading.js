/** Where the reader's eye is put: at the start of what is new, unless they are reading something else. */

import { part } from "../dom.js";
import { watching } from "../link.js";

const PAGE_TURN = 15_000; // milliseconds

/** @type {HTMLElement | undefined} The start of what has been told since the reader fell behind. */
let unread;
let pageTurner = 0;

/**
 * Call it before the page changes, and call what it gives afterwards, with the story's new elements.
 * @param {boolean} own Whether the change answers this page's own request.
 * @returns {(told: HTMLElement[]) => void}
 */
export function markPlace(own) {
  const caughtUp = part("story").getBoundingClientRect().bottom <= innerHeight;
  const [asked, answersAt] = [part("prompt").textContent, part("answers").getBoundingClientRect().top];
  return (told) => {
    const [start] = told;
    const sameQuestion = asked === part("prompt").textContent;
    const onlyTalk = told.every((line) => line.matches(".player, .gm"));
    if (own) {
      if (start || !sameQuestion) readFrom(start ?? part("question"));
    } else if (start && (watching ? caughtUp || !onlyTalk : caughtUp && !(onlyTalk && sameQuestion))) {
      readFrom(start);
    } else if (caughtUp && sameQuestion) {
      // Other people's talk must not move an option from under a finger.
      scrollBy({ top: part("answers").getBoundingClientRect().top - answersAt, behavior: "instant" });
    } else if (start && !(onlyTalk && sameQuestion)) {
      offerToRead(start);
    }
  };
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
function offerToRead(start) {
  if (!unread?.isConnected) unread = start;
  part("unread").hidden = false;
}

part("unread").addEventListener("click", () => unread && readFrom(unread));

addEventListener("scroll", () => {
  if (!unread || unread.getBoundingClientRect().top > innerHeight * 0.7) return;
  unread = undefined;
  part("unread").hidden = true;
});

// A long passage can end just at the foot of the screen, with nothing to show that a question follows.
new IntersectionObserver(
  (entries) => {
    const { isIntersecting, boundingClientRect } = /** @type {IntersectionObserverEntry} */ (entries.at(-1));
    part("onward").hidden = watching || isIntersecting || boundingClientRect.top <= 0;
  },
  { rootMargin: "0px 0px -100px" },
).observe(part("answers"));

part("onward").addEventListener("click", () => scrollBy(0, innerHeight * 0.65));
