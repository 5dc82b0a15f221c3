/** How friends join: a QR code, and links to copy. */

import { ask } from "../client.js";
import { action, element, row, section } from "../dom.js";

/** @import { Invitation, View } from "../protocol.js" */

const SVG = "http://www.w3.org/2000/svg";
const QUIET_ZONE = 4;
const LOCAL_ONLY = "These links open only on this machine. To let phones join, run: narrator serve --lan";

/** @param {Invitation} invitation */
function reachesPhones({ link }) {
  return new URL(link).hostname !== "127.0.0.1";
}

/** @param {View} view */
export function invite({ invitation, you }) {
  if (!invitation) return null;
  return section(
    "Invite",
    reachesPhones(invitation) ? qrCode(invitation.qr) : element("p", { class: "small" }, LOCAL_ONLY),
    linkToCopy("A link for players", invitation.link),
    linkToCopy("A link for a shared screen", invitation.watch),
    you?.host && row(action("Change the links", () => ask({ type: "remove" }))),
  );
}

/** @param {Invitation | null} invitation */
export function scanToJoin(invitation) {
  return invitation && reachesPhones(invitation) && section("Scan to join", qrCode(invitation.qr));
}

/** @param {string[]} rows Of 1 for dark and 0 for light. */
function qrCode(rows) {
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
function linkToCopy(label, link) {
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
