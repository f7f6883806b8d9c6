import assert from "node:assert/strict";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { setTimeout as pause } from "node:timers/promises";
import type { JsonObject } from "../../../src/base/json.ts";
import { readRecords, recordPaths } from "../../../src/bridge/records.ts";
import { headlessIn, kill, PACKAGE, PREFIX, type Workstation } from "./workstation.ts";

// deno-lint-ignore no-explicit-any -- a test reads whatever it expects of a reply
type Reply = any;

export interface Host {
  /** Both streams so far. */
  output(): string;
  kill(): Promise<void>;
}

/** Waits until the host says that it listens. */
export async function startHost(pc: Workstation, file: string, folder: string = PACKAGE): Promise<Host> {
  const child = pc.start(headlessIn(folder), [file]);
  let [output, ended] = ["", false];
  const collect = async (stream: ReadableStream<Uint8Array<ArrayBuffer>>) => {
    for await (const text of stream.pipeThrough(new TextDecoderStream())) output += text;
  };
  Promise.all([collect(child.stdout), collect(child.stderr)]).finally(() => ended = true);
  while (!/is listening.*\n/s.test(output)) {
    assert.ok(!ended, output);
    await pause(20);
  }
  const records = readRecords(recordPaths(pc.at(".cadbridge/endpoints")));
  assert.ok(records.some(({ processId }) => processId === child.pid), "The host has published no record");
  return { output: () => output, kill: () => kill(child) };
}

export interface Client {
  /** The parsed first text of a call that must succeed. */
  call(name: string, args?: JsonObject): Promise<Reply>;
  /** The text of a call that must fail. */
  refusal(name: string, args?: JsonObject): Promise<string>;
  /** Ends the server's input, and waits for it to exit cleanly. */
  close(): Promise<void>;
}

/** An MCP client on a new server, for one call at a time. */
export async function connect(
  pc: Workstation,
  command = join(PACKAGE, "cadbridge.exe"),
  args = PREFIX,
): Promise<Client> {
  const server = pc.start(command, args);
  const log = new Response(server.stderr).text();
  const writer = server.stdin.getWriter();
  const lines = createInterface({ input: Readable.from(server.stdout) })[Symbol.asyncIterator]();
  const send = (message: JsonObject) =>
    writer.write(new TextEncoder().encode(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`));

  let id = 0;
  async function request(method: string, params: JsonObject): Promise<Reply> {
    await send({ id: ++id, method, params });
    while (true) {
      const { done, value } = await lines.next();
      if (done) assert.fail(`The server ended: ${await log}`);
      const message = JSON.parse(value);
      if (message.id === id) return message.result ?? assert.fail(value);
    }
  }
  async function callTool(name: string, args: JsonObject, mustFail: boolean): Promise<string> {
    const { isError = false, content: [{ text }] } = await request("tools/call", { name, arguments: args });
    assert.equal(isError, mustFail, `${name} ${JSON.stringify(args)}: ${text}`);
    return text;
  }

  const clientInfo = { name: "windows-tests", version: "1" };
  await request("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
  await send({ method: "notifications/initialized" });
  return {
    call: async (name, args = {}) => JSON.parse(await callTool(name, args, false)),
    refusal: (name, args = {}) => callTool(name, args, true),
    async close() {
      await writer.close();
      assert.equal((await server.status).code, 0, await log);
    },
  };
}

export async function expectedDrawingOf(client: Client): Promise<JsonObject> {
  const { instances: [{ activeDrawing }] } = await client.call("cad_status");
  return activeDrawing;
}

export interface FileFormat {
  extension: string;
  backupSuffix: string;
  /** The tool that runs a skill which writes, and the arguments for one that works on a file with one point. */
  skill: [string, JsonObject];
  addPoint(client: Client): Promise<unknown>;
  countPoints(client: Client): Promise<number>;
}

const ADD_COGO_POINT = { skill: "create_cogo_points", params: { points: [[1, 2, 3, ""]] } };

export const FORMATS: FileFormat[] = [
  {
    extension: ".3dm",
    backupSuffix: "bak",
    skill: ["rhino_execute", { skill: "sort_into_layers", params: { layer: "Default" } }],
    addPoint: (client) => client.call("create_object", { type: "POINT", params: { x: 1 } }),
    countPoints: async (client) => (await client.call("get_document_summary")).object_count,
  },
  {
    extension: ".xml",
    backupSuffix: ".bak",
    skill: ["civil3d_execute", ADD_COGO_POINT],
    addPoint: async (client) =>
      client.call("civil3d_execute", { ...ADD_COGO_POINT, expectedDrawing: await expectedDrawingOf(client) }),
    countPoints: async (client) =>
      (await client.call("civil3d_query", { skill: "list_cogo_points" })).points.total,
  },
];
