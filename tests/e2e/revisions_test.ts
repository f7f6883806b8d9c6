import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import assert from "node:assert/strict";
import { HANDSHAKE_REVISIONS, STATELESS_REVISIONS } from "../../src/mcp/revisions.ts";
import { civil3dMcpPlugin } from "../support/foreign_plugins.ts";
import { writeRecord } from "../support/loopback.ts";
import { connectByLines } from "../support/mcp_lines.ts";
import { privateEnvironment, serverCommand } from "../support/programs.ts";
import { eventually, makeHome } from "../support/session.ts";

/** The `schema` folder of github.com/modelcontextprotocol/modelcontextprotocol, which no package ships. */
const SCHEMAS = Deno.env.get("MCP_SCHEMA_DIR");
const PREFIX = "io.modelcontextprotocol/";
const STATELESS = { [`${PREFIX}protocolVersion`]: "2026-07-28", [`${PREFIX}clientCapabilities`]: {} };

const request = (id, method, params) => ({ jsonrpc: "2.0", id, method, params });
const notification = (method, params) => ({ jsonrpc: "2.0", method, params });
const query = (code, _meta) => ({ name: "civil3d_query", arguments: { code }, _meta });

/** A home with a plugin whose script "hang" never ends, and whose script "picture" gives one. */
function stage() {
  const home = makeHome();
  const instanceId = "c".repeat(32);
  const plugin = civil3dMcpPlugin({ instanceId });
  const hung = { started: 0, dropped: 0 };
  plugin.answer = async ({ params: { code } }, connection) => {
    if (code === "picture") return { result: 1, images: [{ mimeType: "image/png", data: "AAAA" }] };
    if (code !== "hang") return { result: code };
    hung.started++;
    await connection.read(new Uint8Array(1));
    hung.dropped++;
  };
  writeRecord(home.path, { host: "civil3d", instanceId, port: plugin.port, token: "t" });
  return {
    home: home.path,
    hung,
    [Symbol.dispose]: () => [plugin, home].forEach((each) => each[Symbol.dispose]()),
  };
}

async function shakeHands(client, protocolVersion) {
  const clientInfo = { name: "t", version: "1" };
  client.send(request("hello", "initialize", { protocolVersion, capabilities: {}, clientInfo }));
  const reply = await client.next();
  client.send(notification("notifications/initialized"));
  return reply;
}

for (
  const [mode, agreed] of [[{ pin: "2026-07-28" }, "2026-07-28"], ["auto", "2026-07-28"], [
    "legacy",
    "2025-11-25",
  ]]
) {
  Deno.test(`the official 2.x client works in mode ${JSON.stringify(mode)}`, async () => {
    using site = stage();
    const [command, ...args] = serverCommand();
    const client = new Client({ name: "t", version: "1" }, { versionNegotiation: { mode } });
    const env = privateEnvironment(site.home);
    await client.connect(new StdioClientTransport({ command, args, env, stderr: "ignore" }));
    try {
      assert.equal(client.getNegotiatedProtocolVersion(), agreed);
      assert.equal(client.getServerVersion().name, "cadbridge");
      assert.match(client.getInstructions(), /cad_status/);
      assert.ok((await client.listTools()).tools.some(({ name }) => name === "get_objects"));
      assert.equal((await client.callTool(query("echo"))).content[0].text, '"echo"');
      assert.equal((await client.callTool({ name: "get_objects" })).isError, true);
      const [{ uri }] = (await client.listResources()).resources;
      assert.equal((await client.readResource({ uri })).contents[0].uri, uri);
      assert.equal((await client.getPrompt({ name: "civil3d_drawing_review" })).messages[0].role, "user");

      const cancel = new AbortController();
      const hanging = client.callTool(query("hang"), { signal: cancel.signal });
      await eventually(() => site.hung.started === 1);
      cancel.abort();
      await assert.rejects(hanging);
      await eventually(() => site.hung.dropped === 1);
    } finally {
      await client.close();
    }
  });
}

Deno.test("a stateless request must name a revision that is served", async () => {
  using site = stage();
  await using client = connectByLines(site.home);
  const ask = (method, params) => (client.send(request(1, method, params)), client.next());
  const codeOf = async (method, params) => (await ask(method, params)).error.code;
  const future = await ask("tools/list", {
    _meta: { ...STATELESS, [`${PREFIX}protocolVersion`]: "2099-01-01" },
  });
  assert.deepEqual([future.error.code, future.error.data], [-32022, {
    supported: ["2026-07-28"],
    requested: "2099-01-01",
  }]);
  assert.equal(await codeOf("server/discover"), -32602);
  assert.equal(
    await codeOf("tools/call", query("1", { [`${PREFIX}protocolVersion`]: "2026-07-28" })),
    -32602,
  );
  assert.equal(await codeOf("ping", { _meta: STATELESS }), -32601);
  assert.equal(await codeOf("resources/read", { uri: "no://such", _meta: STATELESS }), -32602);
  // Both kinds of client may share the process.
  assert.equal((await shakeHands(client, "2024-10-07")).result.protocolVersion, "2025-11-25");
  assert.equal(await codeOf("resources/read", { uri: "no://such" }), -32002);
  assert.equal((await ask("tools/call", query("1", STATELESS))).result.resultType, "complete");
  assert.deepEqual(Object.keys((await ask("tools/call", query("1"))).result), ["content"]);
});

Deno.test("a batch is answered in one array, without what was cancelled", async () => {
  using site = stage();
  await using client = connectByLines(site.home);
  await shakeHands(client, "2025-03-26");
  client.send([notification("notifications/roots/list_changed")]);
  client.send([
    request(0, "tools/call", query("hang")),
    request(1, "ping"),
    request(1, "ping"),
    request(2, "tools/call", query("echo")),
    request(3, "no/such"),
    7,
  ]);
  await eventually(() => site.hung.started === 1);
  client.send(notification("notifications/cancelled", { requestId: 0 }));
  const replies = await client.next();
  assert.deepEqual(
    replies.map(({ id, error }) => `${id} ${error?.code ?? "ok"}`).sort(),
    ["1 -32600", "1 ok", "2 ok", "3 -32601", "null -32600"],
  );
  await eventually(() => site.hung.dropped === 1);
  client.send(Array.from({ length: 1001 }, (_, id) => request(id, "ping")));
  assert.match((await client.next()).error.message, /1 to 1000/);
  assert.deepEqual(await client.finish(), []);
});

function checkerFor(revision) {
  const schema = JSON.parse(Deno.readTextFileSync(`${SCHEMAS}/${revision}/schema.json`));
  const ajv = new (schema.$defs ? Ajv2020 : Ajv)({ strict: false, validateFormats: false }).addSchema(
    schema,
    "mcp",
  );
  return (type, value) => {
    const validate = ajv.getSchema(`mcp#/${schema.$defs ? "$defs" : "definitions"}/${type}`);
    assert.ok(validate(value), `${type}: ${ajv.errorsText(validate.errors)}`);
  };
}

for (const revision of [...STATELESS_REVISIONS, ...HANDSHAKE_REVISIONS]) {
  Deno.test(`every kind of reply fits the schema of ${revision}`, { ignore: !SCHEMAS }, async () => {
    const check = checkerFor(revision);
    assert.throws(() => check("ListToolsResult", { tools: [{ name: "no schema" }] }));
    using site = stage();
    await using client = connectByLines(site.home, { CADBRIDGE_HANDLE_AFTER_SECONDS: "1" });
    const stateless = STATELESS_REVISIONS.includes(revision);
    let lastId = 0;
    async function ask(method, params = {}) {
      const _meta = { ...params._meta, ...(stateless && STATELESS) };
      client.send(request(++lastId, method, { ...params, _meta }));
      return await next();
    }
    async function next() {
      const message = await client.next();
      check("JSONRPCMessage", message);
      return message;
    }

    if (stateless) check("DiscoverResult", (await ask("server/discover")).result);
    else {
      const { result } = await shakeHands(client, revision);
      assert.equal(result.protocolVersion, revision);
      check("InitializeResult", result);
      check("EmptyResult", (await ask("ping")).result);
    }
    for (
      const [type, method, params] of [
        ["ListToolsResult", "tools/list"],
        ["ListResourcesResult", "resources/list"],
        ["ListResourceTemplatesResult", "resources/templates/list"],
        ["ReadResourceResult", "resources/read", { uri: "cadbridge://skills/civil3d/list_parcels" }],
        ["ListPromptsResult", "prompts/list"],
        ["GetPromptResult", "prompts/get", { name: "civil3d_drawing_review" }],
        ["CallToolResult", "tools/call", query("picture", { "cadbridge/trace": true })],
        ["CallToolResult", "tools/call", { name: "get_objects" }],
      ]
    ) check(type, (await ask(method, params)).result);
    for (const method of ["no/such", "resources/read", "prompts/get"]) assert.ok((await ask(method)).error);

    let message = await ask("tools/call", query("hang", { progressToken: "p" }));
    do check("ProgressNotification", message); while ((message = await next()).method);
    check("CallToolResult", message.result);

    // The earlier schemas have no form for the answer to a message without an id.
    if (revision >= "2025-11-25") assert.ok((client.send(7), await next()).error);
    if (revision === "2025-03-26") {
      client.send([request("a", "ping"), request("b", "no/such")]);
      check("JSONRPCBatchResponse", await next());
    }
    if (!stateless) return;
    client.send(
      request("x", "tools/list", { _meta: { ...STATELESS, [`${PREFIX}protocolVersion`]: "1900-01-01" } }),
    );
    check("UnsupportedProtocolVersionError", await next());
    const listening = await ask("subscriptions/listen", { notifications: { toolsListChanged: true } });
    check("SubscriptionsAcknowledgedNotification", listening);
    check("SubscriptionsListenResult", (await client.finish())[0].result);
  });
}
