/** One dialog over the story, which follows the game for as long as it is open. */

import { part, redraw } from "../dom.js";

/** @import { View } from "../protocol.js" */
/** @typedef {(view: View) => import("../dom.js").Child[]} Contents */

const dialog = /** @type {HTMLDialogElement} */ (part("panel"));
/** @type {Contents} */
let contents = () => [];
/** @type {View} */
let latest;

/**
 * @param {string} title
 * @param {Contents} shown
 */
export function openPanel(title, shown) {
  closePanel();
  contents = shown;
  part("panel-title").textContent = title;
  redraw(part("panel-body"));
  redraw(part("panel-body"), ...contents(latest));
  dialog.showModal();
}

export function closePanel() {
  dialog.close();
}

/** @param {View} view */
export function showPanel(view) {
  latest = view;
  if (!dialog.open) return;
  redraw(part("panel-body"), ...contents(view));
  part("panel-warning").textContent = view.refusal;
}

dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || (target instanceof Element && target.closest("[data-closes]"))) closePanel();
});
dialog.addEventListener("close", () => part("panel-warning").replaceChildren());
