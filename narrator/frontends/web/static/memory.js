/** What the browser keeps for the page. It may refuse to keep anything, as in another site's frame. */

/** @typedef {"localStorage" | "sessionStorage"} Store */

/**
 * @param {Store} store
 * @param {string} name
 */
export function recall(store, name) {
  try {
    return window[store].getItem(`narrator.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {Store} store
 * @param {string} name
 * @param {string} value
 * @returns {boolean} Whether it was kept.
 */
export function keep(store, name, value) {
  try {
    window[store].setItem(`narrator.${name}`, value);
    return true;
  } catch {
    return false;
  }
}
