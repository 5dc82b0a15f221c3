/** Follows every download that the worker makes. Pyodide reports no progress of its own, and hangs if one fails. */

/**
 * @param {(bytes: number) => void} progress Called with the total so far.
 * @param {(address: string) => void} failure Called in place of an answer to whoever asked.
 */
export function watchDownloads(progress, failure) {
  const plainFetch = globalThis.fetch;
  let bytes = 0;

  /** @param {Uint8Array} chunk */
  function write(chunk) {
    bytes += chunk.length;
    progress(bytes);
  }

  globalThis.fetch = (address, options) =>
    new Promise((resolve) => {
      plainFetch(address, options)
        .then((response) => {
          if (!response.ok) throw new Error(response.statusText);
          resolve(response.clone());
          return response.body?.pipeTo(new WritableStream({ write }));
        })
        .catch(() => failure(String(address)));
    });
}
