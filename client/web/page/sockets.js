// WebSockets to the server that sent the page. The program's own TLS runs inside them.

const digest = document.documentElement.dataset.digest ?? "";
const maxUnreadBytes = 64 << 20;

// A server turns away a page that is not its own. Loading that one comes back to the same seat.
async function reloadIfStale() {
  const response = await fetch("version.txt", { cache: "no-store" }).catch(() => null);
  if (!response?.ok || (await response.text()).includes(digest)) return;
  // Behind a balancer whose servers differ, the same page may come again.
  const key = `reloaded:${digest}`;
  if (Date.now() - Number(history.state?.[key] ?? 0) < 10_000) return;
  history.replaceState({ ...history.state, [key]: Date.now() }, "");
  location.reload();
}

export class Socket {
  #socket;
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #unsent = [];
  /** @type {Uint8Array[]} */
  #unread = [];
  #unreadBytes = 0;
  isClosed = false;

  /** @param {() => void} wake */
  constructor(wake) {
    const url = new URL(`play?page=${digest}`, location.href);
    url.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    let hasOpened = false;
    this.#socket = new WebSocket(url);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => {
      hasOpened = true;
      for (const bytes of this.#unsent.splice(0)) this.#socket.send(bytes);
    };
    this.#socket.onmessage = ({ data }) => {
      if (!(data instanceof ArrayBuffer) || this.#unreadBytes > maxUnreadBytes) {
        this.close();
        return;
      }
      this.#unread.push(new Uint8Array(data));
      this.#unreadBytes += data.byteLength;
      wake();
    };
    this.#socket.onclose = async () => {
      if (!hasOpened) await reloadIfStale();
      this.isClosed = true;
      wake();
    };
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  send(bytes) {
    if (this.#socket.readyState === WebSocket.CONNECTING) this.#unsent.push(bytes);
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(bytes);
  }

  receive() {
    const bytes = new Uint8Array(this.#unreadBytes);
    let place = 0;
    for (const piece of this.#unread.splice(0)) {
      bytes.set(piece, place);
      place += piece.length;
    }
    this.#unreadBytes = 0;
    return bytes;
  }

  close() {
    this.#socket.close();
  }
}
