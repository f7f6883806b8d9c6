import { CallError } from "../../../base/errors.ts";
import { decodeFrame, FrameReader } from "../../../base/framing.ts";
import { isObject, type JsonObject, tryParse } from "../../../base/json.ts";
import { cutMember } from "../../json_text.ts";
import { close, connect, type Patience, roundTrip } from "../../socket.ts";
import { encodeRequest } from "../../wire.ts";

const HEADER_BYTES = 4;
const MAX_REPLY_BYTES = 64 * 1024 * 1024;

export interface RhinomcpReply {
  /** Its members, with null for the result. */
  fields: JsonObject;
  resultText: string;
}

/**
 * rhinomcp's wire: length-prefixed JSON on one lasting connection, since its plugin leaks a thread for each
 * one that closes. Replies carry no id, so requests go one at a time, and a missed reply ends the connection.
 */
export class RhinomcpConnection {
  /** The plugin has no id, and a new connection may reach another Rhino. */
  readonly instanceId: string = crypto.randomUUID().replaceAll("-", "");
  capabilities: JsonObject = {};
  isOpen = true;

  readonly #socket: Deno.Conn;
  readonly #reader: FrameReader;
  #nextReply: Promise<RhinomcpReply>;
  #turn: Promise<unknown> = Promise.resolve();

  private constructor(socket: Deno.Conn) {
    this.#socket = socket;
    this.#reader = new FrameReader(socket, MAX_REPLY_BYTES);
    this.#nextReply = this.#listen();
  }

  /** Connects, and makes sure that rhinomcp is what listens before any work is sent. */
  static async open(port: number, patience: Patience): Promise<RhinomcpConnection> {
    const connection = new RhinomcpConnection(await connect(port, patience.connectMs));
    const reply = await connection.request({ type: "describe_capabilities", params: {} }, patience).catch(
      () => undefined,
    );
    const result = tryParse(reply?.resultText ?? "");
    if (isObject(result) && Array.isArray(result.commands)) {
      connection.capabilities = result;
      return connection;
    }
    connection.#close();
    throw new CallError(
      "PLUGIN_UPDATE_REQUIRED",
      `Port ${port} did not answer as rhinomcp 0.3.2 or later does: Rhino is busy, or its plugin is older.`,
    );
  }

  request(message: JsonObject, patience: Patience): Promise<RhinomcpReply> {
    const body = encodeRequest(message);
    const frame = new Uint8Array(HEADER_BYTES + body.length);
    new DataView(frame.buffer).setUint32(0, body.length);
    frame.set(body, HEADER_BYTES);
    const reply = this.#turn.then(() => this.#send(frame, patience));
    this.#turn = reply.catch(() => {});
    return reply;
  }

  async #send(frame: Uint8Array, patience: Patience): Promise<RhinomcpReply> {
    if (!this.isOpen) {
      throw new CallError("CONNECTION_FAILED", "The connection to rhinomcp closed.", { source: "transport" });
    }
    try {
      const reply = await roundTrip(this.#socket, frame, () => this.#nextReply, patience);
      this.#nextReply = this.#listen();
      return reply;
    } catch (error) {
      if (!(error instanceof CallError && error.outcome === "not_started")) this.#close();
      throw error;
    }
  }

  // Always reading, so that a Rhino that has quit is noticed before a write is sent to it.
  #listen(): Promise<RhinomcpReply> {
    const reply = this.#read();
    reply.catch(() => this.#close());
    return reply;
  }

  async #read(): Promise<RhinomcpReply> {
    const header = await this.#reader.bytes(HEADER_BYTES);
    const body = header &&
      await this.#reader.bytes(new DataView(header.buffer, header.byteOffset).getUint32(0));
    if (!body) throw new Error("the connection closed first");
    const { rest, member: resultText = "{}" } = cutMember(decodeFrame(body), "result");
    const fields: unknown = JSON.parse(rest);
    if (!isObject(fields) || !["success", "error"].includes(String(fields.status))) {
      throw new Error("it has no status");
    }
    return { fields, resultText };
  }

  #close(): void {
    this.isOpen = false;
    close(this.#socket);
  }
}
