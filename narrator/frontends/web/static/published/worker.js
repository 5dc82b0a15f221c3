/** Starts Narrator under Pyodide, and answers the page's requests in turn. No reply is sent before its move is saved. */

import { watchDownloads } from "./downloads.js";
import { homeOf, restore, takeTurn } from "./saves.js";

/**
 * @typedef {object} Manifest As in narrator/frontends/publish/manifest.py.
 * @property {string} title
 * @property {string} author
 * @property {string} source
 * @property {string} archive
 * @property {string} pyodide
 * @property {number} download
 *
 * @typedef {object} Pyodide The little that is used of it.
 * @property {(data: ArrayBuffer, format: string, options: { extractDir: string }) => void} unpackArchive
 * @property {(code: string) => void} runPython
 * @property {(name: string) => { open_room: (manifest: string, root: string) => (request: string) => string }} pyimport
 * @property {{
 *   filesystems: { IDBFS: object },
 *   mkdirTree: (folder: string) => void,
 *   mount: (kind: object, options: object, folder: string) => void,
 *   syncfs: (reading: boolean, done: (error: unknown) => void) => void,
 * }} FS
 */

const SITE = new URL("..", import.meta.url);
const ROOT = "/site";
const DOWNLOADS_SHARE = 0.7; // of the progress bar
const OTHER_TAB = "This game is open in another tab. Close that one, and it will go on here.";

let failed = false;

/** @param {import("../transport.js").Status} status */
function report(status) {
  if (!failed) postMessage({ status });
  failed ||= status.state === "failed";
  if (failed) close(); // which lets another tab have the game
}

/** @param {string | URL} address */
function unreachable(address) {
  const { host } = new URL(address, SITE);
  report({ state: "failed", text: `Part of the game did not come from ${host}. Check your connection, and reload.` });
}

/** @param {unknown} error */
function broken(error) {
  console.error(error);
  const cause = String(error).trim().split("\n").at(-1);
  report({ state: "failed", text: `The game has stopped. Reload the page to go on from your last move. (${cause})` });
}

async function start() {
  let download = Number.POSITIVE_INFINITY;
  watchDownloads((bytes) => {
    report({ state: "loading", progress: DOWNLOADS_SHARE * Math.min(1, bytes / download) });
  }, unreachable);
  const manifestText = await (await fetch(new URL("narrator-site.json", SITE), { cache: "no-cache" })).text();
  /** @type {Manifest} */
  const manifest = JSON.parse(manifestText);
  const home = homeOf(SITE, manifest);
  const mayStore = await takeTurn(home, () => report({ state: "loading", text: OTHER_TAB, progress: 0 }));

  download = manifest.download;
  report({ state: "loading", text: "Fetching the game…", progress: 0 });
  const [pyodide, archive] = await Promise.all([
    startPyodide(new URL(manifest.pyodide, SITE), { NARRATOR_HOME: home }),
    fetch(new URL(manifest.archive, SITE)).then((response) => response.arrayBuffer()),
  ]);

  report({ state: "loading", text: "Laying the table…", progress: 0.8 });
  pyodide.unpackArchive(archive, "zip", { extractDir: ROOT });
  const save = mayStore ? await restore(pyodide.FS, home) : async () => false;
  pyodide.runPython(`import sys; sys.path.insert(0, "${ROOT}")`);
  const player = pyodide.pyimport("narrator.frontends.publish.player");
  report({ state: "loading", progress: 0.95 });
  const answer = player.open_room(manifestText, ROOT);

  /** @param {string} request */
  async function reply(request) {
    if (!failed) postMessage({ replies: answer(request), saved: await save() });
  }
  let queue = Promise.resolve();
  addEventListener("message", ({ data }) => {
    queue = queue.then(() => reply(data)).catch(broken);
  });
  report({ state: "open" });
}

/**
 * @param {URL} folder
 * @param {Record<string, string>} env
 * @returns {Promise<Pyodide>}
 */
async function startPyodide(folder, env) {
  try {
    const { loadPyodide } = await import(new URL("pyodide.mjs", folder).href);
    return await loadPyodide({ indexURL: folder.href, env });
  } catch (error) {
    if (error instanceof TypeError) unreachable(folder);
    throw error;
  }
}

start().catch(broken);
