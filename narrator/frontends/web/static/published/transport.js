/** The transport for a published site: a worker, which runs Narrator under Pyodide. */

import { element, part } from "../dom.js";

/** @typedef {{ status: import("../transport.js").Status } | { replies: string, saved: boolean }} FromWorker */

const UNSAVED = "This browser is not saving your game. To keep it, download the transcript from the menu.";
const BROKEN = "The game could not start in this browser. Reload the page to try again.";

/** @type {import("../transport.js").Connect} */
export function connect(listener) {
  const unsaved = element("p", { id: "unsaved", class: "small", role: "status" });
  part("foot").prepend(unsaved);
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("error", () => listener.status({ state: "failed", text: BROKEN }));
  worker.addEventListener("message", (/** @type {MessageEvent<FromWorker>} */ { data }) => {
    if ("status" in data) return listener.status(data.status);
    const warning = data.saved ? "" : UNSAVED;
    if (unsaved.textContent !== warning) unsaved.textContent = warning;
    for (const reply of JSON.parse(data.replies)) listener.message(reply);
  });
  return { send: (message) => worker.postMessage(JSON.stringify(message)) };
}
