/** The running head: the title, the buttons that are always at hand, and the party at a glance. */

import { interrupt, say } from "../client.js";
import { action, button, element, part, redraw } from "../dom.js";
import { watching } from "../link.js";
import { menuPanel } from "./menu.js";
import { openPanel } from "./panel.js";
import { curled } from "./prose.js";
import { openTable } from "./seats.js";
import { glance, sheets } from "./sheets.js";

const OWN_TITLE = document.title;
const OPENS = { class: "tool", "aria-haspopup": "dialog" };

/** @param {import("../protocol.js").View} view */
export function showMasthead(view) {
  const { you, seats, invitation, update } = view;
  const title = update.situation?.title ?? OWN_TITLE;
  const playing = !!you && !!update.situation;
  const awaited = seats.length > 1 && !!you && update.waiting_for?.includes(you.name);
  document.title = awaited ? `Your move · ${title}` : title;
  const hasCompany = seats.length > 1 || view.tables.length > 1;
  redraw(part("running-title"), curled(title));
  redraw(
    part("tools"),
    playing && you.host && action("Undo", () => say("/undo"), { class: "tool" }),
    !!update.situation && action("Pause", () => interrupt("/pause"), { class: "tool" }),
    !!you && (hasCompany || (invitation && !playing)) && action(hasCompany ? "Table" : "Invite", openTable, OPENS),
    !watching && action("Menu", () => openPanel("Menu", menuPanel), OPENS),
  );
  const inside = update.situation?.notebook?.length ? "Notebook" : "Sheets";
  const brief = [element("span", {}, `${glance(view)} `), element("b", {}, inside)];
  const opener = button({ ...OPENS, "data-key": "sheets" }, () => openPanel(inside, sheets), ...brief);
  redraw(part("glance"), update.situation && opener);
}
