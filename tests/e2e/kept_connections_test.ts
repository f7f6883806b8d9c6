import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { civil3dMcpPlugin } from "../support/foreign_plugins.ts";
import { listen, readRequest, writeAll, writeRecord } from "../support/loopback.ts";
import { connect, eventually, makeHome, startHeadless, startSession } from "../support/session.ts";

const point = { type: "POINT", params: { x: 0, y: 0, z: 0 } };

Deno.test("a connection that went stale unnoticed costs a read nothing, and never gets a write", async () => {
  using home = makeHome();
  const instanceId = "e".repeat(32);
  const answered = [];
  const lost = [];
  let connections = 0;
  let generation = 0;
  // A connection from an earlier generation looks open, and is cut by the next request.
  using plugin = listen(async (connection) => {
    connections++;
    for (const born = generation;;) {
      const { id, method, keepOpen } = await readRequest(connection);
      (born < generation ? lost : answered).push(method);
      if (born < generation) return;
      const result = { connected: true, instanceId };
      await writeAll(connection, `${JSON.stringify({ jsonrpc: "2.0", id, keepOpen, result })}\n`);
    }
  });
  writeRecord(home.path, { host: "rhino", instanceId, port: plugin.port, token: "t" });
  await using cad = await connect(home.path, { env: { RHINO_MCP_VALIDATE: "off" } });
  for (let call = 0; call < 20; call++) await cad.call("get_objects");
  assert.ok(connections <= 2, `${connections} connections`);

  for (const [tool, args] of [["get_objects"], ["create_object", point]]) {
    generation++;
    await pause(20);
    await cad.call(tool, args);
  }
  assert.ok(lost.length > 0 && !lost.includes("create_object"), `${lost}`);
  assert.equal(answered.filter((method) => method === "create_object").length, 1);
});

Deno.test("a client that only connects has a live plugin greeted, and a headless one sent reads", async () => {
  using home = makeHome();
  const plugins = [false, true].map((headless, index) => {
    const instanceId = String(index).repeat(32);
    const plugin = civil3dMcpPlugin({ instanceId, headless });
    writeRecord(home.path, { host: "civil3d", instanceId, port: plugin.port, token: "t" });
    return plugin;
  });
  using live = plugins[0];
  using headless = plugins[1];
  await using cad = await connect(home.path);
  await eventually(() => headless.work().length > 0);
  assert.deepEqual(live.requests.map(({ method }) => method), ["getCivil3DHealth"]);
  assert.ok(headless.work().every(({ params }) => params.readOnly));
  assert.equal(cad.log(), "");
});

Deno.test("a write right after the host has died is not started, and the next host is found", async () => {
  await using cad = await startSession();
  await cad.call("create_object", point);
  await cad.call("get_objects");
  await cad.host.stop();
  const refusal = await cad.refused("create_object", point);
  assert.deepEqual([refusal.code, refusal.outcome], ["RHINO.CONNECTION_FAILED", "not_started"]);
  const next = await startHeadless(cad.home, `${cad.home}/other.3dm`);
  try {
    assert.equal((await cad.call("get_objects")).total_matching, 0);
  } finally {
    await next.stop();
  }
});
