// Writes through a proxy that cuts and stalls connections, then compares each reported outcome with the model.
import type { Client } from "@modelcontextprotocol/sdk/client";
import { join } from "node:path";
import { decodeFrame, FrameReader, MAX_FRAME_BYTES } from "../../src/base/framing.ts";
import { exchange, openEnvelope } from "../../src/bridge/wire.ts";
import { close } from "../../src/bridge/socket.ts";
import { setTimeout as pause } from "node:timers/promises";
import { listen, readRequest, writeAll, writeRecord } from "./loopback.ts";
import { callJson, makeHome, startHeadless, startServer } from "./programs.ts";
import { seededRandom } from "./random.ts";

const CONCURRENCY = 16;
const TIMEOUT_SECONDS = 0.4;
const FAULTS = [
  "cut request",
  "cut after request",
  "cut reply",
  "late request",
  "stalled reply",
  "cancel",
  "cut while idle",
] as const;

type Fault = typeof FAULTS[number];

export interface ChaosReport {
  writes: number;
  /** How many of them came on a connection that had carried a request before. */
  onKeptConnections: number;
  faults: Record<string, number>;
  outcomes: Record<string, number>;
  /** Each write whose objects are not what its outcome says. */
  contradictions: string[];
}

export async function runChaos(writes: number, seed: number): Promise<ChaosReport> {
  const random = seededRandom(seed);
  const plans = Array.from(
    { length: writes },
    () => ({ fault: FAULTS[Math.floor(random() * FAULTS.length * 2)], at: random() }),
  );
  using home = makeHome();
  const [hostHome, clientHome] = [home.path, join(home.path, "client")];
  const host = await startHeadless(hostHome, join(hostHome, "model.3dm"));
  const operationIds = new Map<number, unknown>();
  const cancels = new Map<number, AbortController>();
  const inTransit = new Set<Promise<void>>();
  let onKeptConnections = 0;

  async function relay(client: Deno.Conn): Promise<void> {
    const upstream = await Deno.connect({ hostname: "127.0.0.1", port: host.record.port });
    try {
      for (let earlier = 0, open = true; open; earlier++) {
        const request = await readRequest(client);
        const index = request.method === "create_object" ? Number(Object(request.params).name) : -1;
        const { fault, at = 0 } = plans[index] ?? {};
        operationIds.set(index, request.operationId);
        if (index >= 0 && earlier > 0) onKeptConnections++;
        const frame = JSON.stringify(request) + "\n";
        const passing = disturb({ fault, at, client, upstream, frame, cancel: cancels.get(index) });
        inTransit.add(passing);
        await passing.finally(() => inTransit.delete(passing));
        open = fault === undefined && request.keepOpen === true;
      }
    } finally {
      close(upstream);
    }
  }

  using proxy = listen(relay);
  writeRecord(clientHome, { ...host.record, host: "rhino", port: proxy.port });
  const { client } = await startServer(clientHome, {
    env: { RHINO_MCP_TIMEOUT: String(TIMEOUT_SECONDS), LOG_LEVEL: "warn" },
  });
  try {
    const outcomes: string[] = [];
    let next = 0;
    await Promise.all(Array.from({ length: CONCURRENCY }, async () => {
      for (let index = next++; index < writes; index = next++) {
        const cancel = new AbortController();
        cancels.set(index, cancel);
        outcomes[index] = await write(client, index, cancel.signal, () => operationIds.get(index));
      }
    }));
    // A late request must be given its chance to do harm.
    await Promise.allSettled(inTransit);
    const counts = await countByName(host.record);
    return {
      writes,
      onKeptConnections,
      faults: tally(plans.map(({ fault }) => fault ?? "none")),
      outcomes: tally(outcomes),
      contradictions: outcomes.flatMap((outcome, index) => {
        const expected = { committed: 1, rolled_back: 0, not_started: 0 }[outcome];
        const found = counts[index] ?? 0;
        return found === expected
          ? []
          : [`write ${index} (${plans[index]?.fault}) was ${outcome} and left ${found}`];
      }),
    };
  } finally {
    await Promise.all([client.close(), host.stop()]);
  }
}

interface Passage {
  fault: Fault | undefined;
  /** Where the fault strikes, from 0 to 1. */
  at: number;
  client: Deno.Conn;
  upstream: Deno.Conn;
  frame: string;
  cancel: AbortController | undefined;
}

async function disturb({ fault, at, client, upstream, frame, cancel }: Passage): Promise<void> {
  const clientLeft = () => client.read(new Uint8Array(1)).catch(() => {});
  if (fault === "cut request") return await writeAll(upstream, frame.slice(0, at * frame.length));
  // Delivered around the moment when the server asks what became of it.
  if (fault === "late request") await clientLeft().then(() => pause(at * 6));
  await writeAll(upstream, frame);
  if (fault === "cut after request") return await pause(at * 2);
  if (fault === "cancel") {
    cancel?.abort();
    return void await clientLeft();
  }
  const reply = `${
    decodeFrame(await new FrameReader(upstream, MAX_FRAME_BYTES).line() ?? new Uint8Array())
  }\n`;
  if (fault === "stalled reply") return void await clientLeft();
  await writeAll(client, fault === "cut reply" ? reply.slice(0, at * (reply.length - 1)) : reply);
  // The reply has promised an open connection, so the next write may be on its way into this one.
  if (fault === "cut while idle") await pause(at * 3);
}

async function write(
  client: Client,
  index: number,
  signal: AbortSignal,
  operationId: () => unknown,
): Promise<string> {
  const params = {
    name: "create_object",
    arguments: { type: "POINT", name: String(index), params: { x: index, y: 0, z: 0 } },
  };
  const result = await client.callTool(params, undefined, { signal }).catch(() => undefined);
  if (result) return result.isError ? Object(result.structuredContent).error.outcome : "committed";
  // A cancelled call gets no reply, so its outcome is looked up, once the server has settled it.
  for (let attempt = 0; attempt < 100; attempt++) {
    const report = await callJson(client, "cad_status", { operationId: operationId() }).catch(() =>
      pause(50)
    );
    if (report) return report.outcome;
  }
  return "never reported";
}

async function countByName(endpoint: { port: number }): Promise<Record<string, number>> {
  const names: string[] = [];
  for (let more = true; more;) {
    const params = { offset: names.length, limit: 200, include_geometry: false };
    const envelope = await exchange(endpoint, { method: "get_objects", params }, {
      connectMs: 5000,
      replyMs: 60_000,
    });
    const { objects, has_more: hasMore } = Object(openEnvelope(envelope).value);
    names.push(...objects.map(({ name }: { name: string }) => name));
    more = hasMore;
  }
  return tally(names);
}

function tally(values: string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}
