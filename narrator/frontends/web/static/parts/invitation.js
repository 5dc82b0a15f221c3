/** How friends join: a QR code, and links to copy. */

import { action, element } from "../dom.js";

const SVG = "http://www.w3.org/2000/svg";
const QUIET_ZONE = 4;

/** @param {string[]} rows Of 1 for dark and 0 for light. */
export function qrCode(rows) {
  const [picture, squares] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "path")];
  const side = rows.length + 2 * QUIET_ZONE;
  const dark = rows.flatMap((bits, y) => [...bits].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  squares.setAttribute("d", dark.join(""));
  picture.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`);
  picture.append(squares);
  return element("div", { class: "qr", role: "img", "aria-label": "A QR code of the link for players" }, picture);
}

/**
 * @param {string} label
 * @param {string} link
 */
export function linkToCopy(label, link) {
  const box = element("input", { type: "text", readonly: true, value: link, "data-key": label });
  box.addEventListener("focus", () => box.select());
  const copy = action("Copy", async () => {
    await navigator.clipboard.writeText(link);
    copy.textContent = "Copied";
  });
  // A page that is reached over plain HTTP is given no clipboard.
  const named = element("label", {}, element("span", { class: "small" }, label), box);
  return element("div", { class: "field" }, named, isSecureContext && copy);
}
