/** The people at the table: sitting down, claiming heroes, inviting, and the host's say over all that. */

import { ask } from "../client.js";
import { action, element, field, listed, row, section } from "../dom.js";
import { goToTable } from "../link.js";
import { invite } from "./invitation.js";
import { openPanel } from "./panel.js";
import { scores } from "./prose.js";

/** @import { Claimable, Seat, View } from "../protocol.js" */

/**
 * @param {string} verb
 * @param {string} [name]
 */
export function nameField(verb, name) {
  const attributes = { value: name, required: true, autocomplete: "given-name" };
  return field("Your name", verb, (typed) => ask({ type: "sit", name: typed }), attributes);
}

/**
 * @param {Claimable[]} heroes
 * @param {View} view
 */
export function heroChoice(heroes, view) {
  return [
    heroes.length > 0 && element("ul", { class: "people" }, ...heroes.map((hero) => claimable(hero, view))),
    view.can_make_hero && row(action("Make a hero", () => ask({ type: "make_hero" }), { "data-closes": true })),
  ];
}

/**
 * @param {string} name
 * @param {string} about
 * @param {import("../dom.js").Child[]} controls
 */
function person(name, about, ...controls) {
  const words = element("span", {}, `${name} `, element("span", { class: "small" }, scores(about)));
  return element("li", {}, words, ...controls);
}

/**
 * @param {Claimable} claimed
 * @param {View} view
 */
function claimable({ name: hero, about, seat }, { you, seats }) {
  if (you?.host && seats.length > 1) return person(hero, about, handOver(hero, seat, seats));
  if (!seat) {
    const claim = () => ask({ type: "claim", hero });
    return person(hero, about, action("Play", claim, { "aria-label": `Play ${hero}`, "data-key": hero }));
  }
  if (seat !== you?.name) return person(hero, about, element("span", { class: "tag" }, seat));
  const release = () => ask({ type: "release", hero });
  return person(hero, about, action("Give up", release, { "aria-label": `Give up ${hero}`, "data-key": hero }));
}

/**
 * @param {string} hero
 * @param {string | null} holder
 * @param {Seat[]} seats
 */
function handOver(hero, holder, seats) {
  const choice = element(
    "select",
    { "aria-label": `Who plays ${hero}`, "data-key": hero },
    element("option", { value: "" }, "Unclaimed"),
    ...seats.map(({ name }) => element("option", { value: name, selected: name === holder }, name)),
  );
  choice.addEventListener("change", () =>
    ask(choice.selectedIndex ? { type: "claim", hero, seat: choice.value } : { type: "release", hero }),
  );
  return choice;
}

/**
 * @param {Seat} seat
 * @param {View["you"]} you
 */
function seated({ name, host, present, heroes }, you) {
  const about = [host && name !== "Host" && "host", heroes.length > 0 && `plays ${listed(heroes)}`, !present && "away"];
  const remove = () => confirm(`Remove ${name} from the table?`) && ask({ type: "remove", seat: name });
  const control = you?.host && !host && action("Remove", remove, { "aria-label": `Remove ${name}` });
  return person(name || "You", about.filter(Boolean).join(" · "), control);
}

/**
 * @param {Seat[]} seats
 * @param {View["you"]} [you] A host is given the means to remove each guest.
 */
export function seatList(seats, you = null) {
  return element("ul", { class: "people" }, ...seats.map((seat) => seated(seat, you)));
}

export function openTable() {
  openPanel("The table", tablePanel);
}

/** @param {View} view */
function tablePanel(view) {
  const { you, seats, heroes, tables, table } = view;
  const elsewhere = tables.filter(({ id }) => id !== table);
  return [
    seats.length < 2 && invite(view),
    section("Seats", seatList(seats, you), you && nameField("Save", you.name)),
    you && seats.length > 1 && section("Heroes", ...heroChoice(heroes, view)),
    seats.length > 1 && invite(view),
    tables.length > 0 &&
      section(
        "Other tables",
        row(
          ...elsewhere.map(({ id, title }) => action(title, () => goToTable(id))),
          action("Open another table", () => goToTable("new")),
        ),
      ),
  ];
}
