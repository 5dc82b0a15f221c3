/** A site's own folder of games and heroes, which is kept in IndexedDB by one tab at a time. */

/** @import { Manifest, Pyodide } from "./worker.js" */

/**
 * Sites share an origin, so the name holds the address. On itch.io that changes with every upload, and the title and
 * author stand in for it.
 * @param {URL} site
 * @param {Manifest} manifest
 */
export function homeOf(site, { source, title, author }) {
  const identity = site.hostname.endsWith(".itch.zone") ? [title, author, source] : [site.pathname, source];
  // A hash, as the name must be short enough for a folder: FNV-1a, in 64 bits.
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(identity))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return `/narrator-${hash.toString(16)}`;
}

/**
 * Waits until no other tab has the site open. The lock is held for as long as this worker lives.
 * @param {string} name
 * @param {() => void} mustWait
 * @returns {Promise<boolean>} False if the browser gives no locks, without which nothing can safely be saved.
 */
export async function takeTurn(name, mustWait) {
  try {
    await new Promise((resolve, reject) => {
      const hold = () => new Promise(() => resolve(undefined));
      const holdOrWait = (/** @type {Lock | null} */ lock) => {
        if (lock) return hold();
        mustWait();
        return navigator.locks.request(name, hold);
      };
      navigator.locks.request(name, { ifAvailable: true }, holdOrWait).catch(reject);
    });
    return true;
  } catch {
    return false;
  }
}

/**
 * Fills the folder from the browser's store.
 * @param {Pyodide["FS"]} files
 * @param {string} folder
 * @returns {Promise<() => Promise<boolean>>} Stores every change in one transaction, and says whether it could.
 */
export async function restore(files, folder) {
  const sync = (/** @type {boolean} */ reading) =>
    new Promise((resolve) => files.syncfs(reading, (error) => resolve(!error))).catch(() => false);
  files.mkdirTree(folder);
  files.mount(files.filesystems.IDBFS, {}, folder);
  // If the store could not be read, to write to it would delete the games that it holds.
  return (await sync(true)) ? () => sync(false) : async () => false;
}
