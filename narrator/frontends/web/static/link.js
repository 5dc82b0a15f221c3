/** Who this page is: the link that opened it, and the token of its seat. */

import { keep, recall } from "./memory.js";

const fragment = new URLSearchParams(location.hash.slice(1));
const key = fragment.get("key") ?? recall("sessionStorage", "key") ?? "";
const tokenName = `token.${key.slice(0, 6)}`;
let table = fragment.get("table");
// A table's link changes when a guest is removed, so under a new link the last seat is tried.
let token = recall("localStorage", tokenName) ?? recall("localStorage", "token");

/** Whether this is a shared screen, which takes no seat. */
export const watching = fragment.has("watch");

export function hello() {
  return { type: "hello", key, table, token: watching ? null : token };
}

/**
 * A host's key is taken out of the address, which they may well copy to a friend or show on a call.
 * @param {import("./protocol.js").View} view
 */
export function remember({ you, table: id }) {
  if (you && !you.host) {
    token = you.token;
    for (const name of [tokenName, "token"]) keep("localStorage", name, token);
  }
  if (!you?.host || !id || (id === table && !location.hash.includes("key="))) return;
  table = id;
  fragment.set("table", id);
  if (keep("sessionStorage", "key", key)) fragment.delete("key");
  history.replaceState(null, "", `#${fragment}`);
}

/** @param {string} id One of the host's tables, or "new". */
export function goToTable(id) {
  fragment.set("table", id);
  location.hash = String(fragment);
}

addEventListener("hashchange", () => location.reload());
