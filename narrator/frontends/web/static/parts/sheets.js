/** The heroes' sheets, the clocks and the party's things: in full, and at a glance. */

import { element, section } from "../dom.js";
import { watching } from "../link.js";
import { notebook } from "./notebook.js";
import { curled, termed } from "./prose.js";

/** @import { Hero, Meter, Situation, View } from "../protocol.js" */

const MOST_MARKS = 12;

/** @param {View} view */
export function sheets(view) {
  const { situation } = view.update;
  if (!situation) return [];
  const things = situation.things.map((thing) => element("li", {}, curled(thing)));
  return [
    section("How things stand", tallies(situation)),
    section("The party", ...situation.heroes.map((hero) => sheet(hero, view, situation.heroes.length === 1))),
    section("Clues", ...situation.clues.map(clue)),
    section("You have", things.length > 0 && element("ul", { class: "things" }, ...things)),
    ...notebook(situation.notebook ?? []),
  ];
}

/**
 * @param {Hero} hero
 * @param {View} view
 * @param {boolean} alone
 */
function sheet({ name, out, sheet: rows, meters = [] }, { seats, update }, alone) {
  const player = seats.length > 1 && seats.find((seat) => seat.heroes.includes(name));
  const notes = [player && `${player.name}${player.present ? "" : ", away"}`, ...states(name, update.situation)];
  return element(
    "details",
    { class: out ? "sheet out" : "sheet", open: alone && !watching, "data-key": `sheet ${name}` },
    element(
      "summary",
      { "data-key": `hero ${name}` },
      element(
        "span",
        { class: "name" },
        `${name} `,
        element("span", { class: "small" }, notes.filter(Boolean).join(" · ")),
      ),
      ...meters.map(meter),
    ),
    ...rows.map((text) => element("p", { class: "small" }, ...termed(text))),
  );
}

/**
 * What the status says of a hero besides the counts that the meters show: "down", "Readied", "parched".
 * @param {string} hero
 * @param {Situation | null} situation
 */
function states(hero, situation) {
  const said = situation?.status.find((text) => text.startsWith(`${hero}: `))?.slice(hero.length + 2);
  return said?.split(", ").filter((state) => !/^\d/.test(state)) ?? [];
}

/** @param {Situation["clues"][number]} found */
function clue({ text, source }) {
  return element("p", { class: "clue" }, `${curled(text)} `, source && element("span", { class: "small" }, source));
}

/** @param {Meter} shown */
function meter({ label, value, most, harm }) {
  const marks = Array.from({ length: most > MOST_MARKS ? 0 : most }, (_, at) =>
    element("span", { class: at < value && "full" }),
  );
  return element(
    "span",
    { class: harm ? "meter harm" : "meter" },
    element("span", {}, `${label} `),
    element("span", { class: "marks" }, ...marks),
    element("span", {}, `${value}`, element("span", { class: marks.length > 0 && "unseen" }, ` of ${most} `)),
  );
}

/**
 * The parts of the status that are about no one hero, such as the round, Alarms and clocks.
 * @param {Situation} situation
 */
function shared({ status, heroes }) {
  return status.filter((text) => !heroes.some((hero) => text.startsWith(`${hero.name}: `)));
}

/** @param {Situation} situation */
function tallies(situation) {
  const rows = shared(situation).map((text) => {
    const [, label = text, value = ""] = /^(.*): (.*)$/.exec(text) ?? [];
    return element("li", {}, element("span", {}, `${label} `), element("b", {}, value));
  });
  return rows.length > 0 && element("ul", { class: "tallies" }, ...rows);
}

/**
 * One line for a narrow screen, with the seat's own heroes first.
 * @param {View} view
 */
export function glance({ update: { situation, question }, you }) {
  if (!situation) return "";
  const own = you?.plays ?? [];
  const hero = question?.hero && own.includes(question.hero) ? question.hero : own[0];
  const parts = [...situation.status.filter((text) => text.startsWith(`${hero}: `)), ...shared(situation)];
  return parts.map((text) => text.replaceAll(" ", "\u00a0")).join(" · ");
}
