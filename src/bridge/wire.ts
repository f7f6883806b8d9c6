// Newline-framed JSON-RPC: one request and one reply per connection.
import { CallError, type Outcome } from "../base/errors.ts";
import { decodeFrame, FrameReader, MAX_FRAME_BYTES } from "../base/framing.ts";
import { isObject, type JsonObject } from "../base/json.ts";
import { HOST_NAMES, HOSTS } from "../hosts/hosts.ts";
import { memberText } from "./json_text.ts";
import type { HostReply, Image } from "./messages.ts";
import { close, connect, type Patience, roundTrip } from "./socket.ts";

export interface Endpoint {
  port: number;
  token?: string | undefined;
}

export interface Envelope {
  json: string;
  fields: JsonObject;
  connectMs?: number;
  /** The result, when it was cut out unparsed. It is null in the other two members then. */
  resultText?: string | undefined;
}

const OUTCOMES: readonly Outcome[] = ["not_started", "rolled_back", "committed", "running", "unknown"];
const PREFIXES = HOST_NAMES.map((host) => HOSTS[host].errorPrefix);
const PREFIXED_CODE = new RegExp(`^(?:${PREFIXES.join("|")})\\.([A-Z0-9_]{1,64})$`);
const CLOSING_BRACE = 0x7d;
const encoder = new TextEncoder();
let lastId = 0;

export async function exchange(
  endpoint: Endpoint,
  request: JsonObject,
  patience: Patience,
): Promise<Envelope> {
  const id = String(++lastId);
  const frame = encodeRequest({ jsonrpc: "2.0", id, auth: endpoint.token, ...request }, "\n");
  const startedAt = performance.now();
  const connection = await connect(endpoint.port, patience.connectMs);
  const connectMs = performance.now() - startedAt;
  try {
    const reader = new FrameReader(connection, MAX_FRAME_BYTES);
    return { ...await roundTrip(connection, frame, () => receive(reader, id), patience), connectMs };
  } finally {
    // Before a reply has come, this is also what cancels the work.
    close(connection);
  }
}

export function encodeRequest(request: JsonObject, terminator = ""): Uint8Array {
  const frame = encoder.encode(JSON.stringify(request) + terminator);
  if (frame.length - terminator.length <= MAX_FRAME_BYTES) return frame;
  throw new CallError(
    "REQUEST_TOO_LARGE",
    `The request is ${frame.length} bytes, over the 8 MiB limit. Split it up.`,
  );
}

async function receive(reader: FrameReader, id: string): Promise<Envelope> {
  const frame = await reader.line();
  if (!frame) throw new Error("the connection closed first");
  if (reader.hasMore) throw new Error("bytes followed its line feed");
  const { json, resultText } = cutResult(frame);
  const fields: unknown = JSON.parse(json);
  if (!isObject(fields) || !("result" in fields || isObject(fields.error))) {
    throw new Error("it is not JSON-RPC");
  }
  // A request that the plugin could not read is refused with a null id.
  if (fields.id !== id && !(fields.id === null && fields.error)) {
    throw new Error("it answers another request");
  }
  return { json, fields, resultText };
}

/** Our plugins state the result's length, which spares parsing what is only passed on. */
function cutResult(frame: Uint8Array): { json: string; resultText?: string } {
  const stated = /^\{"resultBytes":(\d+),/.exec(String.fromCharCode(...frame.subarray(0, 24)))?.[1];
  if (stated === undefined) return { json: decodeFrame(frame) };
  const start = Math.max(0, frame.length - 1 - Number(stated));
  const head = decodeFrame(frame.subarray(0, start));
  if (!head.endsWith(',"result":') || frame.at(-1) !== CLOSING_BRACE) {
    throw new Error("it is not as long as it says");
  }
  return { json: `${head}null}`, resultText: decodeFrame(frame.subarray(start, -1)) };
}

/** The reply in an envelope. Throws the plugin's error if it holds one. */
export function openEnvelope({ json, fields, resultText }: Envelope): HostReply {
  const attachments: JsonObject = {};
  for (const key of ["receipt", "output", "apiNotes"]) if (fields[key]) attachments[key] = fields[key];
  if (isObject(fields.error)) {
    const { code, message, outcome, step } = fields.error;
    const pluginCode = PREFIXED_CODE.exec(String(code))?.[1] ?? "PLUGIN_ERROR";
    throw new CallError({ pluginCode }, String(message), {
      source: "plugin",
      outcome: OUTCOMES.find((known) => known === outcome) ?? "reported_error",
      attachments,
      step: typeof step === "number" ? step : undefined,
    });
  }
  return {
    text: resultText ?? memberText(json, "result") ?? JSON.stringify(fields.result),
    get value() {
      return resultText === undefined ? fields.result : fields.result ??= JSON.parse(resultText);
    },
    images: Array.isArray(fields.images) ? fields.images.filter(isImage) : undefined,
    attachments,
  };
}

/** Asks a question that has an object for its answer, and that is not queued behind drawing work. */
export async function ask(
  endpoint: Endpoint,
  method: string,
  params: JsonObject,
  patience: Patience,
): Promise<JsonObject> {
  const { value } = openEnvelope(await exchange(endpoint, { method, params }, patience));
  return isObject(value) ? value : {};
}

function isImage(value: unknown): value is Image {
  return isObject(value) && typeof value.mimeType === "string" && typeof value.data === "string";
}
