// Newline-framed JSON-RPC: one request at a time on a connection, which is closed after its reply unless both ends keep it.
import { CallError, type Outcome } from "../base/errors.ts";
import { decodeFrame, MAX_FRAME_BYTES } from "../base/framing.ts";
import { isObject, type JsonObject } from "../base/json.ts";
import { HOST_NAMES, HOSTS } from "../hosts/hosts.ts";
import { type Cut, cutMember } from "./json_text.ts";
import { type KeptConnections, Link } from "./kept_connections.ts";
import type { HostReply, Image } from "./messages.ts";
import { close, connect, type Patience, roundTrip } from "./socket.ts";

export interface Endpoint {
  port: number;
  token?: string | undefined;
  /** Only our own plugins are asked to keep a connection open. */
  kept?: KeptConnections | undefined;
}

export interface Envelope {
  fields: JsonObject;
  connectMs?: number;
  /** The result, unparsed. It is null among the fields. */
  resultText?: string | undefined;
}

const OUTCOMES: readonly Outcome[] = ["not_started", "rolled_back", "committed", "running", "unknown"];
const PREFIXES = HOST_NAMES.map((host) => HOSTS[host].errorPrefix);
const PREFIXED_CODE = new RegExp(`^(?:${PREFIXES.join("|")})\\.([A-Z0-9_]{1,64})$`);
const CLOSING_BRACE = 0x7d;
/** A connection that answered this recently is as good as a new one, which a host that is ending would also still accept. */
const JUST_ANSWERED_MS = 2;
const encoder = new TextEncoder();
let lastId = 0;

/**
 * Sends a request and waits for its reply, on a kept connection if the endpoint has one. Such a connection may have
 * ended unnoticed. So only what is `repeatable` takes one of any age, and is sent again on a new one if need be.
 */
export async function exchange(
  { port, token, kept }: Endpoint,
  request: JsonObject,
  patience: Patience,
  { repeatable = false } = {},
): Promise<Envelope> {
  const id = String(++lastId);
  const frame = encodeRequest({ jsonrpc: "2.0", id, auth: token, keepOpen: kept && true, ...request }, "\n");
  async function sendOn(link: Link): Promise<Envelope> {
    let envelope: Envelope | undefined;
    try {
      return envelope = await roundTrip(link.socket, frame, () => receive(link, id), patience);
    } finally {
      if (kept && envelope?.fields.keepOpen === true) kept.keep(port, link);
      // Before a reply has come, this is also what cancels the work.
      else close(link.socket);
    }
  }

  let staleness: CallError | undefined;
  const earlier = kept?.take(port, repeatable ? Infinity : JUST_ANSWERED_MS);
  try {
    if (earlier) return await sendOn(earlier);
  } catch (error) {
    if (!repeatable || !(error instanceof CallError) || error.code !== "TRANSPORT_ERROR") throw error;
    staleness = error;
  }
  const startedAt = performance.now();
  // If the host has gone, it may have been this request that ended it, so no other host must get it.
  const socket = await connect(port, patience.connectMs).catch((error) => Promise.reject(staleness ?? error));
  const connectMs = performance.now() - startedAt;
  return Object.assign(await sendOn(new Link(socket)), { connectMs });
}

export function encodeRequest(request: JsonObject, terminator = ""): Uint8Array {
  const frame = encoder.encode(JSON.stringify(request) + terminator);
  if (frame.length - terminator.length <= MAX_FRAME_BYTES) return frame;
  throw new CallError(
    "REQUEST_TOO_LARGE",
    `The request is ${frame.length} bytes, over the 8 MiB limit. Split it up.`,
  );
}

async function receive({ nextFrame, reader }: Link, id: string): Promise<Envelope> {
  const frame = await nextFrame;
  if (!frame) throw new Error("the connection closed first");
  if (reader.hasMore) throw new Error("bytes followed its line feed");
  const { rest, member: resultText } = cutResult(frame);
  const fields: unknown = JSON.parse(rest);
  if (!isObject(fields) || !("result" in fields || isObject(fields.error))) {
    throw new Error("it is not JSON-RPC");
  }
  // A request that the plugin could not read is refused with a null id.
  if (fields.id !== id && !(fields.id === null && fields.error)) {
    throw new Error("it answers another request");
  }
  return { fields, resultText };
}

/** Our plugins state the result's length, which spares searching for its end. */
function cutResult(frame: Uint8Array): Cut {
  const stated = /^\{"resultBytes":(\d+),/.exec(String.fromCharCode(...frame.subarray(0, 24)))?.[1];
  if (stated === undefined) return cutMember(decodeFrame(frame), "result");
  const start = Math.max(0, frame.length - 1 - Number(stated));
  const head = decodeFrame(frame.subarray(0, start));
  if (!head.endsWith(',"result":') || frame.at(-1) !== CLOSING_BRACE) {
    throw new Error("it is not as long as it says");
  }
  return { rest: `${head}null}`, member: decodeFrame(frame.subarray(start, -1)) };
}

/** The reply in an envelope. Throws the plugin's error if it holds one. */
export function openEnvelope({ fields, resultText }: Envelope): HostReply {
  const attachments: JsonObject = {};
  for (const key of ["receipt", "output", "apiNotes"]) if (fields[key]) attachments[key] = fields[key];
  if (isObject(fields.error)) {
    const { code, message, outcome, step, exception } = fields.error;
    const pluginCode = PREFIXED_CODE.exec(String(code))?.[1] ?? "PLUGIN_ERROR";
    throw new CallError({ pluginCode }, String(message), {
      source: "plugin",
      outcome: OUTCOMES.find((known) => known === outcome) ?? "reported_error",
      attachments,
      step: typeof step === "number" ? step : undefined,
      exception: typeof exception === "string" ? exception : undefined,
    });
  }
  return {
    text: resultText ?? JSON.stringify(fields.result),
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
  const { value } = openEnvelope(
    await exchange(endpoint, { method, params }, patience, { repeatable: true }),
  );
  return isObject(value) ? value : {};
}

function isImage(value: unknown): value is Image {
  return isObject(value) && typeof value.mimeType === "string" && typeof value.data === "string";
}
