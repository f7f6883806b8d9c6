export const MAX_FRAME_BYTES = 8 * 1024 * 1024;

const LINE_FEED = 0x0a;
/** A page of results then arrives in one read. */
const FIRST_BUFFER_BYTES = 64 * 1024;

export interface ByteSource {
  read(buffer: Uint8Array): Promise<number | null>;
}

export class FrameTooLarge extends Error {}

/** Cuts a byte stream into frames. A frame is a view that holds until the next read. */
export class FrameReader {
  readonly #source: ByteSource;
  readonly #maxBytes: number;
  #buffer = new Uint8Array(FIRST_BUFFER_BYTES);
  #start = 0;
  #end = 0;

  constructor(source: ByteSource, maxBytes: number) {
    this.#source = source;
    this.#maxBytes = maxBytes;
  }

  /** Whether bytes beyond the last frame have already arrived. */
  get hasMore(): boolean {
    return this.#end > this.#start;
  }

  /** The bytes up to the next line feed, or up to the end of the stream. Undefined when nothing is left. */
  async line(): Promise<Uint8Array | undefined> {
    for (let searched = 0;;) {
      const length = this.#buffer.subarray(this.#start, this.#end).indexOf(LINE_FEED, searched);
      searched = length >= 0 ? length : this.#end - this.#start;
      if (searched > this.#maxBytes) throw new FrameTooLarge();
      if (length >= 0) return this.#take(length + 1).subarray(0, length);
      if (!await this.#fill()) return this.hasMore ? this.#take(searched) : undefined;
    }
  }

  /** Drops the rest of a line that was too large, without holding it. */
  async skipLine(): Promise<void> {
    do {
      const length = this.#buffer.subarray(this.#start, this.#end).indexOf(LINE_FEED);
      this.#start = length >= 0 ? this.#start + length + 1 : this.#end;
      if (length >= 0) return;
    } while (await this.#fill());
  }

  /** Exactly this many bytes, or undefined if the stream ends first. */
  async bytes(count: number): Promise<Uint8Array | undefined> {
    if (count > this.#maxBytes) throw new FrameTooLarge();
    while (this.#end - this.#start < count) if (!await this.#fill()) return undefined;
    return this.#take(count);
  }

  #take(count: number): Uint8Array {
    return this.#buffer.subarray(this.#start, this.#start += count);
  }

  async #fill(): Promise<boolean> {
    if (!this.hasMore) this.#start = this.#end = 0;
    if (this.#end === this.#buffer.length) {
      const held = this.#buffer.subarray(this.#start, this.#end);
      this.#buffer = new Uint8Array(
        Math.min(Math.max(held.length * 4, FIRST_BUFFER_BYTES), this.#maxBytes + 1),
      );
      this.#buffer.set(held);
      [this.#start, this.#end] = [0, held.length];
    }
    const count = await this.#source.read(this.#buffer.subarray(this.#end));
    this.#end += count ?? 0;
    return count !== null;
  }
}

const decoder = new TextDecoder("utf-8", { fatal: true });

/** Throws on bytes that are not UTF-8. */
export function decodeFrame(frame: Uint8Array): string {
  return decoder.decode(frame);
}
