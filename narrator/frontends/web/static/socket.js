/** The transport for `narrator serve`: a WebSocket that comes back by itself. */

const FIRST_WAIT = 250;
const LONGEST_WAIT = 4000;
// A phone's socket can die in its sleep and never say so. Every message is answered, so silence shows it.
const LONGEST_SILENCE = 10_000;

/** @type {import("./transport.js").Connect} */
export function connect(listener) {
  const address = new URL("ws", location.href);
  address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
  /** @type {WebSocket | undefined} */
  let socket;
  let listening = new AbortController();
  let wait = FIRST_WAIT;
  let timer = 0;
  let dismissed = false;

  function hangUp() {
    clearTimeout(timer);
    timer = 0;
    listening.abort();
    socket?.close();
    socket = undefined;
  }

  function lose() {
    hangUp();
    listener.status({ state: "lost", text: "The table is out of reach. Trying again…" });
    timer = setTimeout(dial, wait);
    wait = Math.min(wait * 2, LONGEST_WAIT);
  }

  /** @param {MessageEvent<string>} event */
  function hear(event) {
    const message = JSON.parse(event.data);
    clearTimeout(timer);
    timer = 0;
    wait = FIRST_WAIT;
    dismissed = message.type === "goodbye";
    if (dismissed) hangUp();
    listener.message(message);
  }

  function dial() {
    if (dismissed) return;
    hangUp();
    listening = new AbortController();
    const { signal } = listening;
    socket = new WebSocket(address);
    socket.addEventListener("open", () => listener.status({ state: "open" }), { signal });
    socket.addEventListener("message", hear, { signal });
    socket.addEventListener("close", lose, { signal });
    timer = setTimeout(lose, LONGEST_SILENCE);
  }

  addEventListener("online", dial);
  document.addEventListener("visibilitychange", () => document.hidden || dial());
  dial();
  return {
    send(message) {
      if (socket?.readyState !== WebSocket.OPEN) return;
      socket.send(JSON.stringify(message));
      timer ||= setTimeout(lose, LONGEST_SILENCE);
    },
  };
}
