/** Dice, drawn with their pips, and a pad for the faces of real ones. */

import { answer, say } from "../client.js";
import { action, button, element, fill, row } from "../dom.js";

const PIPS = [[5], [3, 7], [3, 5, 7], [1, 3, 7, 9], [1, 3, 5, 7, 9], [1, 3, 4, 6, 7, 9]]; // places in a square of nine

/**
 * The words beside a die tell of it, so a screen reader is spared the picture.
 * @param {number} face 0 for a die that is yet to be rolled.
 * @param {boolean} [hit]
 */
function die(face, hit = false) {
  const pips = PIPS[face - 1] ?? [];
  return element(
    "span",
    { class: hit ? "die hit" : "die", "data-face": face, "aria-hidden": "true" },
    ...Array.from({ length: 9 }, (_, at) => element("span", { class: pips.includes(at + 1) && "pip" })),
  );
}

/** @param {import("../protocol.js").DiceRoll[]} rolls */
export function rolled(rolls) {
  const dice = rolls.flatMap(({ faces, hits }) => faces.map((face, at) => die(face, hits[at])));
  return element("span", { class: "rolled" }, ...dice);
}

/** @param {number} count How many dice are wanted. */
export function dicePad(count) {
  /** @type {number[]} */
  const faces = [];
  const tray = element("p", { class: "tray", role: "status" });
  const done = action("That is my roll", () => answer({ type: "throw", faces }), { class: "action main" });

  function show() {
    const told = element("span", { class: "unseen" }, `${faces.length} of ${count} given. ${faces.join(", ")}`);
    fill(tray, ...Array.from({ length: count }, (_, at) => die(faces[at] ?? 0)), told);
    done.disabled = faces.length < count;
  }

  /** @param {number} face */
  function add(face) {
    faces.splice(count - 1, 1, face);
    show();
  }

  function clear() {
    faces.length = 0;
    show();
  }

  show();
  const keys = PIPS.map((_, at) => button({ "aria-label": `A ${at + 1}` }, () => add(at + 1), die(at + 1)));
  return element(
    "div",
    { class: "pad" },
    tray,
    element("p", { class: "small" }, count > 1 ? "Tap the face of each die." : "Tap the face of the die."),
    element("div", { class: "keys", role: "group", "aria-label": "The face of each die" }, ...keys),
    row(
      done,
      action("Clear", clear),
      action("Roll for me", () => say("roll")),
    ),
  );
}
