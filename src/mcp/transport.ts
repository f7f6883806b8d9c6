import { decodeFrame, FrameReader, FrameTooLarge, MAX_FRAME_BYTES } from "../base/framing.ts";
import { isObject, type JsonObject } from "../base/json.ts";
import { printLine } from "../base/output.ts";
import { cancelledId, type Id, type Incoming, INVALID_REQUEST, isId, PARSE_ERROR } from "./messages.ts";
import { unknownId } from "./revisions.ts";

/** Above the wire's limit, so that a request just over that one is refused under its own id. */
const MAX_MESSAGE_BYTES = 4 * MAX_FRAME_BYTES;
const MAX_BATCH_LENGTH = 1000;

/** Messages that came in one array, as revision 2025-03-26 allows. Their replies leave in one too. */
interface Batch {
  unanswered: number;
  replies: JsonObject[];
}

/** MCP on stdin and stdout. The SDK's own stdio transport starts slower, misses the end of input and takes no batch. */
export class StdioTransport {
  /** The revision that `initialize` agreed on. */
  handshake: string | undefined;

  readonly #receive: (message: Incoming) => void;
  readonly #batchOf = new Map<Id, Batch>();

  constructor(receive: (message: Incoming) => void) {
    this.#receive = receive;
  }

  send(message: JsonObject): void {
    if (isId(message.id) && this.#batchOf.has(message.id)) this.#settle(message.id, message);
    else write(message);
  }

  /** Delivers messages until the input ends. */
  async listen(): Promise<void> {
    const reader = new FrameReader(Deno.stdin, MAX_MESSAGE_BYTES);
    while (true) {
      try {
        const line = await reader.line();
        if (!line) return;
        this.#read(line);
      } catch (error) {
        if (!(error instanceof FrameTooLarge)) return;
        write(this.#refusal(INVALID_REQUEST, "The message exceeds 32 MiB. Split it into smaller calls."));
        await reader.skipLine();
      }
    }
  }

  #read(line: Uint8Array): void {
    let message: unknown;
    try {
      const text = decodeFrame(line);
      if (text.trim() === "") return;
      message = JSON.parse(text);
    } catch {
      return write(this.#refusal(PARSE_ERROR, "Each line must be one JSON message in UTF-8."));
    }
    if (Array.isArray(message)) this.#readBatch(message);
    else if (isWellFormed(message)) this.#deliver(message);
    else if (!isResponse(message)) write(this.#refuseMalformed(message));
  }

  #readBatch(messages: unknown[]): void {
    if (messages.length === 0 || messages.length > MAX_BATCH_LENGTH) {
      return write(this.#refusal(INVALID_REQUEST, `A batch holds 1 to ${MAX_BATCH_LENGTH} messages.`));
    }
    const batch: Batch = { unanswered: 0, replies: [] };
    const accepted: Incoming[] = [];
    for (const message of messages.filter((each) => !isResponse(each))) {
      if (!isWellFormed(message)) {
        batch.replies.push(this.#refuseMalformed(message));
      } else if (message.id === undefined) {
        accepted.push(message);
      } else if (this.#batchOf.has(message.id)) {
        batch.replies.push(this.#refusal(INVALID_REQUEST, "Another request has this id.", message.id));
      } else {
        this.#batchOf.set(message.id, batch);
        batch.unanswered++;
        accepted.push(message);
      }
    }
    sendIfWhole(batch);
    for (const message of accepted) this.#deliver(message);
  }

  #deliver(message: Incoming): void {
    this.#receive(message);
    // A cancelled request gets no reply, so its batch must not wait for one.
    const cancelled = cancelledId(message);
    if (cancelled !== undefined) this.#settle(cancelled);
  }

  #settle(id: Id, reply?: JsonObject): void {
    const batch = this.#batchOf.get(id);
    if (!batch) return;
    this.#batchOf.delete(id);
    batch.unanswered--;
    if (reply) batch.replies.push(reply);
    sendIfWhole(batch);
  }

  #refuseMalformed(message: unknown): JsonObject {
    return this.#refusal(
      INVALID_REQUEST,
      "Expected a JSON-RPC 2.0 message with a method, and params that are an object.",
      isObject(message) && isId(message.id) ? message.id : undefined,
    );
  }

  #refusal(code: number, message: string, id?: Id): JsonObject {
    return { jsonrpc: "2.0", id: id ?? unknownId(this.handshake), error: { code, message } };
  }
}

// The SDK drops a malformed request without a word, which would leave its sender waiting.
function isWellFormed(message: unknown): message is Incoming {
  if (!isObject(message) || message.jsonrpc !== "2.0") return false;
  const { jsonrpc: _jsonrpc, id = 0, method, params = {}, ...unknown } = message;
  if (!isId(id) || typeof method !== "string" || !isObject(params) || Object.keys(unknown).length > 0) {
    return false;
  }
  const { _meta: meta = {} } = params;
  return isObject(meta) && (meta.progressToken === undefined || isId(meta.progressToken));
}

/** The server asks nothing, so a response is dropped. */
function isResponse(message: unknown): boolean {
  return isObject(message) && message.jsonrpc === "2.0" && ("result" in message || "error" in message);
}

function sendIfWhole({ unanswered, replies }: Batch): void {
  if (unanswered === 0 && replies.length > 0) write(replies);
}

function write(message: unknown): void {
  try {
    printLine(JSON.stringify(message));
  } catch {
    // The client has closed its end. Its input ends too, and that stops the server.
  }
}
