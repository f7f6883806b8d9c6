import { FrameReader, MAX_FRAME_BYTES } from "../base/framing.ts";
import { close } from "./socket.ts";

const MAX_IDLE_PER_PORT = 4;

/** A connection that is always being read, so that its end is noticed before a request is sent into it. */
export class Link {
  readonly socket: Deno.TcpConn;
  readonly reader: FrameReader;
  /** Undefined if the connection ends first. */
  nextFrame: Promise<Uint8Array | undefined>;
  answeredAt = 0;

  constructor(socket: Deno.TcpConn) {
    this.socket = socket;
    this.reader = new FrameReader(socket, MAX_FRAME_BYTES);
    this.nextFrame = this.reader.line();
    // Whoever sends a request awaits it. If nobody does, closing must not end the process.
    this.nextFrame.catch(() => {});
  }
}

/** The connections that our plugins have agreed to keep open, while they are between requests. */
export class KeptConnections {
  readonly #idle = new Map<number, Link[]>();

  /** The one that answered last, unless that was over `maxIdleMs` ago. */
  take(port: number, maxIdleMs: number): Link | undefined {
    const links = this.#idle.get(port) ?? [];
    const newest = links.at(-1);
    return newest && performance.now() - newest.answeredAt <= maxIdleMs ? links.pop() : undefined;
  }

  keep(port: number, link: Link): void {
    const links = this.#idle.get(port) ?? [];
    this.#idle.set(port, links);
    if (links.push(link) > MAX_IDLE_PER_PORT) this.#drop(port, links[0] ?? link);
    // The end of a long request would otherwise wait for an acknowledgement that a lasting connection delays.
    if (link.answeredAt === 0) link.socket.setNoDelay(true);
    link.answeredAt = performance.now();
    link.nextFrame = link.reader.line();
    // While it is idle, anything that arrives means that it is no longer usable.
    const drop = () => this.#drop(port, link);
    link.nextFrame.then(drop, drop);
  }

  #drop(port: number, link: Link): void {
    const links = this.#idle.get(port) ?? [];
    if (!links.includes(link)) return;
    links.splice(links.indexOf(link), 1);
    close(link.socket);
  }
}
