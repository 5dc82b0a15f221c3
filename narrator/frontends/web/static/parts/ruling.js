/** What the GM says that a player's own idea would take, to be accepted, argued or dropped. */

import { say } from "../client.js";
import { action, element, row } from "../dom.js";
import { linesToSay } from "./options.js";
import { curled } from "./prose.js";

/** @param {import("../protocol.js").Ruling} ruling */
export function rulingCard({ hero, how, uses, wins, costs, ways }) {
  const terms = Object.entries({ Roll: `${hero}: ${how}`, Using: uses, Success: wins, Failure: costs });
  const rows = terms.flatMap(([term, words]) =>
    words ? [element("dt", { class: "label" }, term), element("dd", {}, curled(words))] : [],
  );
  return element(
    "div",
    { class: "ruling", role: "group", "aria-label": "The GM’s ruling" },
    element("dl", {}, ...rows),
    row(
      action("Roll it", () => say("yes"), { class: "action main" }),
      action("Drop it", () => say("no")),
    ),
    linesToSay("Or argue for another way", ways),
  );
}
