import { messageOf } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import { type Id, INTERNAL_ERROR, ProtocolError } from "./messages.ts";

/** What a handler has of the request that it answers. */
export interface Caller {
  id: Id;
  /** Aborted when the client cancels. A handler that aborts it itself still gets to answer. */
  control: AbortController;
  notify(method: string, params: JsonObject): void;
}

/** The requests under way. Each is answered once, and nothing more is sent for one that the client has cancelled. */
export class Requests {
  readonly #send: (message: JsonObject) => void;
  readonly #open = new Map<Id, AbortController>();
  readonly #awaitingAll: (() => void)[] = [];
  #unfinished = 0;

  constructor(send: (message: JsonObject) => void) {
    this.#send = send;
  }

  async run(id: Id, handle: (caller: Caller) => Promise<JsonObject>): Promise<void> {
    const control = new AbortController();
    const sendIfWanted = (message: JsonObject) => this.#open.has(id) && this.#send(message);
    const notify: Caller["notify"] = (method, params) => sendIfWanted({ jsonrpc: "2.0", method, params });
    this.#open.set(id, control);
    this.#unfinished++;
    try {
      sendIfWanted({ jsonrpc: "2.0", id, result: await handle({ id, control, notify }) });
    } catch (error) {
      const { code, data } = error instanceof ProtocolError
        ? error
        : { code: INTERNAL_ERROR, data: undefined };
      sendIfWanted({ jsonrpc: "2.0", id, error: { code, message: messageOf(error), data } });
    }
    this.#open.delete(id);
    if (--this.#unfinished === 0) this.#awaitingAll.forEach((resolve) => resolve());
  }

  cancel(id: Id): void {
    const control = this.#open.get(id);
    this.#open.delete(id);
    control?.abort();
  }

  /** Once every handler has ended, cancelled ones too. */
  finished(): Promise<void> {
    return this.#unfinished === 0
      ? Promise.resolve()
      : new Promise((resolve) => this.#awaitingAll.push(resolve));
  }
}
