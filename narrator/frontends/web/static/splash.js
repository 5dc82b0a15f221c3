/** The title page, which stands until the table first speaks. */

import { part } from "./dom.js";

/** @param {import("./transport.js").Status} status */
export function showProgress({ state, text, progress }) {
  const bar = part("splash-progress");
  if (text) part("splash-status").textContent = text;
  if (progress === undefined) bar.removeAttribute("value");
  else bar.setAttribute("value", String(progress));
  bar.hidden = state === "failed";
}
