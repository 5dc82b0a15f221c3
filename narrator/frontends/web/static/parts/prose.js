/** A line's words as a printer would set them: curled quotes, emphasis, and nouns that can be tapped. */

import { element } from "../dom.js";

/**
 * One character for one, so that offsets into the text still hold.
 * @param {string} text
 */
export function curled(text) {
  return text
    .replace(/(^|[\s([—])"/g, "$1“")
    .replace(/(^|[\s([—“])'/g, "$1‘")
    .replaceAll('"', "”")
    .replaceAll("'", "’");
}

/**
 * For a row of scores, in which a figure must not be parted from its name.
 * @param {string} text
 */
export function scores(text) {
  return curled(text).replace(/ (?=\+?\d)/g, "\u00a0");
}

/**
 * A row such as "Gear: a rope", with its first words in bold.
 * @param {string} text
 */
export function termed(text) {
  const [, term, rest] = /^([^:.]{1,32}: )(.*)$/s.exec(text) ?? [];
  return term && rest ? [element("b", {}, curled(term)), scores(rest)] : [scores(text)];
}

/**
 * @param {{ text: string, emphasis?: import("../protocol.js").Emphasis }} words
 * @returns {(Node | string)[]}
 */
export function prose({ text, emphasis = [] }) {
  const letters = [...curled(text)];
  const cuts = [0, ...emphasis.flat()];
  return cuts.map((from, at) => {
    const run = letters.slice(from, cuts[at + 1]).join("");
    return at % 2 ? element("em", {}, run) : run;
  });
}

/**
 * Marks the first place where a noun stands as a whole word, and gives the mark.
 * @param {Element[]} paragraphs
 * @param {string} noun
 */
export function markNoun(paragraphs, noun) {
  const escaped = curled(noun).replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const word = new RegExp(`(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`, "iu");
  for (const node of paragraphs.flatMap((paragraph) => [...paragraph.childNodes])) {
    const found = node instanceof Text && word.exec(node.data);
    if (!found) continue;
    const [range, mark] = [new Range(), element("span", { "data-noun": noun })];
    range.setStart(node, found.index);
    range.setEnd(node, found.index + found[0].length);
    range.surroundContents(mark);
    return mark;
  }
  return undefined;
}
