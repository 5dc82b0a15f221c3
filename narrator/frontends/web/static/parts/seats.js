/** The people at the table: sitting down, claiming heroes, inviting, and the host's say over all that. */

import { ask } from "../client.js";
import { action, element, field, listed, row, section } from "../dom.js";
import { goToTable, watching } from "../link.js";
import { linkToCopy, qrCode } from "./invitation.js";
import { curled } from "./prose.js";

/** @import { Claimable, Seat, View } from "../protocol.js" */

/**
 * @param {string} verb
 * @param {string} [name]
 */
function nameField(verb, name) {
  const attributes = { value: name, required: true, autocomplete: "given-name" };
  return field("Your name", verb, (typed) => ask({ type: "sit", name: typed }), attributes);
}

/**
 * What a newcomer must do before they can play, if anything.
 * @param {View} view
 */
export function arrival(view) {
  const { you, seats, heroes, update } = view;
  if (watching) return [];
  if (!you) {
    const here = seats.filter((seat) => seat.present).map((seat) => seat.name);
    const company = here.length > 0 && element("p", { class: "small" }, `At the table: ${listed(here)}.`);
    return [element("h2", {}, "Pull up a chair."), company, nameField("Sit down")];
  }
  const lacksHero = !you.host && !you.plays.length && !update.stage.startsWith("hero");
  const free = heroes.filter((hero) => !hero.seat);
  if (!lacksHero || !(free.length || view.can_make_hero)) return [];
  return [element("h2", {}, "Who will you be?"), ...heroChoice(free, view)];
}

/**
 * @param {Claimable[]} heroes
 * @param {View} view
 */
function heroChoice(heroes, view) {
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
  const words = element("span", {}, `${name} `, element("span", { class: "small" }, curled(about)));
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
    element("option", { value: "" }, "Nobody"),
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
  const about = [host && "host", heroes.length > 0 && `plays ${listed(heroes)}`, !present && "away"];
  const remove = () => confirm(`Remove ${name} from the table?`) && ask({ type: "remove", seat: name });
  const control = you?.host && !host && action("Remove", remove, { "aria-label": `Remove ${name}` });
  return person(name, about.filter(Boolean).join(" · "), control);
}

/** @param {View} view */
export function tablePanel(view) {
  const { you, seats, heroes, invitation, tables, table } = view;
  const elsewhere = tables.filter(({ id }) => id !== table);
  return [
    invitation &&
      section(
        "Invite",
        invitation.qr.length > 0 && qrCode(invitation.qr),
        linkToCopy("A link for players", invitation.link),
        linkToCopy("A link for a shared screen", invitation.watch),
      ),
    section(
      "Seats",
      element("ul", { class: "people" }, ...seats.map((seat) => seated(seat, you))),
      you && nameField("Rename", you.name),
    ),
    you && section("Heroes", ...heroChoice(heroes, view)),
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

/**
 * Beside the story on a shared screen.
 * @param {View} view
 */
export function company({ seats, invitation, update }) {
  const people = seats.map((seat) => seated(seat, null));
  return [
    !update.situation && section("At the table", element("ul", { class: "people" }, ...people)),
    !!invitation?.qr.length && section("Scan to join", qrCode(invitation.qr)),
  ];
}
