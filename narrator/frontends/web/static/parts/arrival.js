/** Before play: a newcomer's name and hero, and the wait while the table gathers. */

import { element, listed, section } from "../dom.js";
import { watching } from "../link.js";
import { scanToJoin } from "./invitation.js";
import { heroChoice, nameField, seatList } from "./seats.js";

/** @import { View } from "../protocol.js" */

/**
 * What stands between this page and play, if anything.
 * @param {View} view
 */
export function arrival(view) {
  const { you, seats, heroes, invitation, update } = view;
  if (!you && !watching) {
    const here = seats.filter((seat) => seat.present && seat.name).map((seat) => seat.name);
    const others = here.length > 0 && element("p", { class: "small" }, `At the table: ${listed(here)}.`);
    return [element("h2", {}, "Pull up a chair."), others, nameField("Sit down")];
  }
  const free = heroes.filter((hero) => !hero.seat);
  const lacksHero = you && !you.host && !you.plays.length && update.stage !== "hero" && !update.situation?.over;
  if (lacksHero && (free.length || view.can_make_hero)) {
    return [element("h2", {}, "Who will you be?"), ...heroChoice(free, view)];
  }
  if (you?.host || update.question || update.situation) return [];
  const news = update.stage === "party" ? "The party is gathering." : "The host is choosing what to play.";
  return [element("h2", {}, news), watching && scanToJoin(invitation), seats.length > 1 && seatList(seats)];
}

/**
 * For the margin of a wide screen, outside a game.
 * @param {View} view
 */
export function company({ seats, invitation, update }) {
  if (update.situation) return [];
  return [scanToJoin(invitation), seats.length > 1 && section("At the table", seatList(seats))];
}
