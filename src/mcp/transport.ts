import type { Transport } from "@modelcontextprotocol/sdk/shared/transport";
// @ts-types="@modelcontextprotocol/sdk/types"
import { ErrorCode, type JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import { decodeFrame, FrameReader, FrameTooLarge, MAX_FRAME_BYTES } from "../base/framing.ts";
import { isObject } from "../base/json.ts";
import { printLine } from "../base/output.ts";

/** Above the wire's limit, so that a request just over that one is refused under its own id. */
const MAX_MESSAGE_BYTES = 4 * MAX_FRAME_BYTES;

/** MCP on stdin and stdout. The SDK's own stdio transport starts slower and misses the end of input. */
export class StdioTransport implements Transport {
  onmessage?: NonNullable<Transport["onmessage"]>;
  onclose?: () => void;

  start(): Promise<void> {
    return Promise.resolve();
  }

  close(): Promise<void> {
    this.onclose?.();
    return Promise.resolve();
  }

  send(message: JSONRPCMessage): Promise<void> {
    write(message);
    return Promise.resolve();
  }

  /** Delivers messages until the input ends. */
  async listen(): Promise<void> {
    const reader = new FrameReader(Deno.stdin, MAX_MESSAGE_BYTES);
    while (true) {
      try {
        const line = await reader.line();
        if (!line) return;
        this.#deliver(line);
      } catch (error) {
        if (!(error instanceof FrameTooLarge)) return;
        refuse(null, ErrorCode.InvalidRequest, "The message exceeds 32 MiB. Split it into smaller calls.");
        await reader.skipLine();
      }
    }
  }

  #deliver(line: Uint8Array): void {
    let message: unknown;
    try {
      const text = decodeFrame(line);
      if (text.trim() === "") return;
      message = JSON.parse(text);
    } catch {
      return refuse(null, ErrorCode.ParseError, "Each line must be one JSON message in UTF-8.");
    }
    if (isWellFormed(message)) return this.onmessage?.(message);
    const id = isObject(message) && isId(message.id) ? message.id : null;
    refuse(
      id,
      ErrorCode.InvalidRequest,
      "Expected a JSON-RPC 2.0 message with a method, and params that are an object.",
    );
  }
}

// The SDK drops a malformed request without a word, which would leave its sender waiting.
function isWellFormed(message: unknown): message is JSONRPCMessage {
  if (!isObject(message) || message.jsonrpc !== "2.0") return false;
  if ("result" in message || "error" in message) return true;
  const { jsonrpc: _jsonrpc, id = 0, method, params = {}, ...unknown } = message;
  if (!isId(id) || typeof method !== "string" || !isObject(params) || Object.keys(unknown).length > 0) {
    return false;
  }
  const { _meta: meta = {} } = params;
  return isObject(meta) && (meta.progressToken === undefined || isId(meta.progressToken));
}

function isId(value: unknown): value is string | number {
  return typeof value === "string" || Number.isSafeInteger(value);
}

function refuse(id: string | number | null, code: ErrorCode, message: string): void {
  write({ jsonrpc: "2.0", id, error: { code, message } });
}

function write(message: unknown): void {
  try {
    printLine(JSON.stringify(message));
  } catch {
    // The client has closed its end. Its input ends too, and that stops the server.
  }
}
