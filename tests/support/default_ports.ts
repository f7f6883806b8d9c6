// Run by default_ports_test.ts inside a network namespace of its own, where 1999 and 8080 can only be these mocks.
import assert from "node:assert/strict";
import { civil3dMcpPlugin, rhinomcpPlugin } from "./foreign_plugins.ts";
import { type SessionOptions, startSession } from "./session.ts";

using rhino = rhinomcpPlugin("0.3.2", { port: 1999 });
using civil = civil3dMcpPlugin({}, { port: 8080 });

async function plugins(options: SessionOptions): Promise<string[]> {
  await using cad = await startSession({ host: false, ...options });
  return (await cad.call("cad_status")).instances.map(({ plugin }: { plugin: string }) => plugin);
}

assert.deepEqual(await plugins({ env: { RHINO_MCP_PORT: "1999", CIVIL3D_PORT: "8080" } }), []);
assert.deepEqual([rhino.connections, civil.requests.length], [0, 0]);

const env = { CADBRIDGE_FALLBACK_PORTS: "1" };
assert.deepEqual(await plugins({ env }), ["rhinomcp", "civil3d-mcp-roslyn"]);
assert.deepEqual(await plugins({ env: { ...env, CIVIL3D_MCP_DEFAULT_PORT_FALLBACK: "0" } }), ["rhinomcp"]);
assert.deepEqual(await plugins({ env: { ...env, RHINO_MCP_PORT: "1999" }, host: true }), [
  "cadbridge",
  "civil3d-mcp-roslyn",
]);
