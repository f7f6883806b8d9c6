// Listeners of our own on loopback: mocks of the replaced projects' plugins, and a proxy that breaks connections.
import { decodeFrame, FrameReader } from "../../src/base/framing.ts";
import type { JsonObject } from "../../src/base/json.ts";
import { close } from "../../src/bridge/socket.ts";

const MAX_REQUEST_BYTES = 64 << 20;

export interface Listener extends Disposable {
  port: number;
}

/** Serves each connection until the handler ends or fails. Disposing closes them all. */
export function listen(
  handle: (connection: Deno.Conn) => Promise<void>,
  address: Partial<Deno.ListenOptions> = {},
): Listener {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0, ...address });
  const open = new Set<Deno.Conn>();
  (async () => {
    for await (const connection of listener) {
      open.add(connection);
      connection.setNoDelay(true);
      handle(connection).catch(() => {}).finally(() => {
        open.delete(connection);
        close(connection);
      });
    }
  })();
  return {
    port: listener.addr.port,
    [Symbol.dispose]() {
      listener.close();
      open.forEach(close);
    },
  };
}

export async function writeAll(connection: Deno.Conn, data: Uint8Array | string): Promise<void> {
  let rest = typeof data === "string" ? new TextEncoder().encode(data) : data;
  while (rest.length > 0) rest = rest.subarray(await connection.write(rest));
}

export async function readRequest(connection: Deno.Conn): Promise<JsonObject> {
  return JSON.parse(
    decodeFrame(await new FrameReader(connection, MAX_REQUEST_BYTES).line() ?? new Uint8Array()),
  );
}

/** Makes a listener look like a plugin of ours to the servers that use this home. */
export function writeRecord(
  home: string,
  record: { host: string; instanceId: string; port: number } & JsonObject,
): void {
  Deno.mkdirSync(`${home}/endpoints`, { recursive: true });
  const text = JSON.stringify({ schemaVersion: 1, processId: Deno.pid, ...record });
  Deno.writeTextFileSync(`${home}/endpoints/${record.instanceId}.json`, text);
}
