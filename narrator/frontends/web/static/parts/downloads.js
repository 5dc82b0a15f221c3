/** Keeping the story, or the game, as a file. */

import { ask } from "../client.js";
import { action, element } from "../dom.js";

/** @type {Record<string, string>} */
const NAMES = {
  html: "Story as a page",
  markdown: "Story as Markdown",
  transcript: "Transcript",
  sheet: "Sheet to print",
};

/** @param {string[]} kinds */
export function downloadButtons(kinds) {
  return kinds.map((what) => action(NAMES[what] ?? what, () => ask({ type: "download", what })));
}

/** @param {import("../protocol.js").SavedFile} file */
export function save({ name, media_type, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: media_type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
