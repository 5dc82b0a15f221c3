/**
 * How the page reaches a table. The page names a module in its `narrator-transport` meta tag: a WebSocket to
 * `narrator serve`, or a worker in a published site. That module exports `connect`, and carries the protocol's JSON.
 */

/**
 * @typedef {object} Status
 * @property {"loading" | "open" | "lost" | "failed"} state A lost link is being tried again; a failed one is not.
 * @property {string} [text] What is happening, in words for the player.
 * @property {number} [progress] From 0 to 1, where it is known.
 *
 * @typedef {object} Listener
 * @property {(message: object) => void} message
 * @property {(status: Status) => void} status The page greets the table each time that this is "open".
 *
 * @typedef {{ send: (message: object) => void }} Transport
 * @typedef {(listener: Listener) => Transport} Connect
 */

/**
 * @param {Listener} listener
 * @returns {Promise<Transport>}
 */
export async function openTransport(listener) {
  const named = document.querySelector('meta[name="narrator-transport"]')?.getAttribute("content");
  /** @type {{ connect: Connect }} */
  const { connect } = await import(new URL(named ?? "", import.meta.url).href);
  return connect(listener);
}
