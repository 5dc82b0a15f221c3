/** The page's side of the protocol: it greets the table, and sees that each request is acted on once. */

import { hello, remember } from "./link.js";
import { openTransport } from "./transport.js";

/** @import { Answer, Reply, Request, SavedFile, View } from "./protocol.js" */
/** @import { Status, Transport } from "./transport.js" */

/**
 * @typedef {object} Screen
 * @property {(view: View) => void} view
 * @property {(file: SavedFile) => void} file
 * @property {(status: Status) => void} status
 * @property {(busy: boolean) => void} busy Whether a request is on its way.
 */

/** @type {Transport | undefined} */
let transport;
/** @type {Map<string, Request>} Those with no reply yet, by id. */
const unanswered = new Map();
/** @type {Screen["busy"]} */
let showBusy = () => {};
let turn = "";
let greeted = false;

/** @param {Screen} screen */
export async function join(screen) {
  /** @param {Reply} reply */
  function hear(reply) {
    if (reply.type === "goodbye") return screen.status({ state: "failed", text: reply.reason });
    unanswered.delete(reply.ack ?? "");
    showBusy(unanswered.size > 0);
    if (reply.type === "file") return screen.file(reply);
    turn = reply.turn;
    remember(reply);
    if (!greeted) for (const [id, request] of unanswered) transport?.send({ ...request, id });
    greeted = true;
    screen.view(reply);
  }

  showBusy = screen.busy;
  const opening = openTransport({
    message: (message) => hear(/** @type {Reply} */ (message)),
    status(status) {
      greeted = false;
      screen.status(status);
      if (status.state === "open") opening.then((opened) => opened.send(hello()));
    },
  });
  try {
    transport = await opening;
  } catch (error) {
    screen.status({ state: "failed", text: "The game could not start. Try loading the page again." });
    throw error;
  }
}

/**
 * While the link is down, a request waits for it.
 * @param {Request} request
 */
export function ask(request) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  unanswered.set(id, request);
  showBusy(true);
  if (greeted) transport?.send({ ...request, id });
}

/**
 * Answers the question on the screen, unless an earlier request is still on its way.
 * @param {Answer} given
 * @returns {boolean} Whether it was taken.
 */
export function answer(given) {
  if (unanswered.size) return false;
  ask({ ...given, turn });
  return true;
}

/** @param {string} text */
export function say(text) {
  return answer({ type: "say", text });
}

/**
 * For `pause` and `skip`, which wait for nothing.
 * @param {string} text
 */
export function interrupt(text) {
  ask({ type: "say", text, turn });
}
