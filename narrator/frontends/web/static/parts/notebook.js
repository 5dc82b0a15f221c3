/** Free play's notebook: its clocks, threads, people, places and loot. */

import { element, section } from "../dom.js";
import { curled } from "./prose.js";

/** @import { NotebookEntry } from "../protocol.js" */

/** @param {NotebookEntry[]} entries */
export function notebook(entries) {
  return [...new Set(entries.map((entry) => entry.section))].map((title) =>
    section(title, element("ul", { class: "notebook" }, ...entries.filter((each) => each.section === title).map(row))),
  );
}

/** @param {NotebookEntry} entry */
function row({ section: title, name, text, filled, size, folded }) {
  const heading = element("span", { class: "name" }, curled(name));
  const words = text && element("p", { class: "small" }, curled(text));
  if (size) {
    const marks = Array.from({ length: size }, (_, at) => element("span", { class: at < filled && "full" }));
    const count = element("span", { class: "small" }, ` ${filled} of ${size}`);
    return element("li", { class: "clock" }, heading, count, element("span", { class: "marks" }, ...marks));
  }
  if (!(folded && words)) return element("li", {}, heading, words);
  const summary = element("summary", { "data-key": `name ${title} ${name}` }, heading);
  return element("li", {}, element("details", { "data-key": `entry ${title} ${name}` }, summary, words));
}
