// Stand-ins for the replaced projects' plugins, written from their documented wire behaviour.
import { decodeFrame, FrameReader } from "../../src/base/framing.ts";
import type { JsonObject } from "../../src/base/json.ts";
import known from "../../src/bridge/compat/rhinomcp/arguments.json" with { type: "json" };
import { listen, type Listener, readRequest, writeAll } from "./loopback.ts";

type Address = Partial<Deno.ListenOptions>;

interface Behaviour {
  requests: JsonObject[];
  answer(request: JsonObject, connection: Deno.Conn): JsonObject | void | Promise<JsonObject | void>;
}

/**
 * civil3d-mcp-roslyn. `health` is merged into its health reply. Set `answer` to a function of the request and the
 * connection that returns the members of the reply, or nothing if it wrote the reply itself.
 */
export function civil3dMcpPlugin(
  health: JsonObject = {},
  address: Address = {},
): Listener & Behaviour & { work(): JsonObject[] } {
  const plugin: Behaviour = { requests: [], answer: () => ({ result: "ran" }) };
  const listener = listen(async (connection) => {
    const request = await readRequest(connection);
    plugin.requests.push(request);
    const members = request.method === "getCivil3DHealth"
      ? { result: { connected: true, mode: "code_execution", ...health } }
      : await plugin.answer(request, connection);
    if (members) {
      await writeAll(connection, JSON.stringify({ jsonrpc: "2.0", id: request.id, ...members }) + "\n");
    }
  }, address);
  return Object.assign(plugin, listener, {
    work: () => plugin.requests.filter(({ method }) => method !== "getCivil3DHealth"),
  });
}

/** rhinomcp. `answer` returns the whole reply, or nothing if it dealt with the connection itself. */
export function rhinomcpPlugin(
  version = "0.3.2",
  address: Address = {},
): Listener & Behaviour & { connections: number } {
  const commands = [...Object.keys(known), ...version === "0.3.2" ? [] : ["get_context"]].map((name) => ({
    name,
  }));
  const plugin: Behaviour & { connections: number } = {
    requests: [],
    connections: 0,
    answer: () => ({ status: "success", result: {} }),
  };
  const listener = listen(async (connection) => {
    plugin.connections++;
    const reader = new FrameReader(connection, 1 << 26);
    for (let header; (header = await reader.bytes(4));) {
      const length = new DataView(header.buffer, header.byteOffset).getUint32(0);
      const request = JSON.parse(decodeFrame(await reader.bytes(length) ?? new Uint8Array()));
      const isProbe = request.type === "describe_capabilities";
      if (!isProbe) plugin.requests.push(request);
      const reply = isProbe
        ? { status: "success", result: { version, commands } }
        : await plugin.answer(request, connection);
      if (reply) await writeAll(connection, rhinomcpFrame(reply));
    }
  }, address);
  return Object.assign(plugin, listener);
}

export function rhinomcpFrame(message: unknown): Uint8Array {
  return rhinomcpTextFrame(JSON.stringify(message));
}

export function rhinomcpTextFrame(json: string): Uint8Array {
  const body = new TextEncoder().encode(json);
  const frame = new Uint8Array(4 + body.length);
  frame.set(body, 4);
  new DataView(frame.buffer).setUint32(0, body.length);
  return frame;
}
