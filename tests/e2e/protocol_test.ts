import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { projectVersion } from "../../scripts/lib/project.ts";
import { attempt } from "../../scripts/lib/run.ts";
import { civil3dMcpPlugin } from "../support/foreign_plugins.ts";
import { writeRecord } from "../support/loopback.ts";
import { privateEnvironment, serverCommand } from "../support/programs.ts";
import { connect, eventually, makeHome, runCli, startSession } from "../support/session.ts";

const INSPECTOR = "npm:@modelcontextprotocol/inspector@2.19.0";
const sphere = { type: "SPHERE", params: { radius: 2 } };
const request = (id, method, params) => JSON.stringify({ jsonrpc: "2.0", id, method, params });

Deno.test("stdout carries only protocol, bad lines are answered, and the end of input ends the server", async () => {
  using home = makeHome();
  const lines = [
    "\ufeff" +
    request(1, "initialize", {
      protocolVersion: "2025-06-18",
      capabilities: {},
      clientInfo: { name: "t", version: "1" },
    }) + "\r",
    "",
    "not json",
    "GET / HTTP/1.1",
    "[]",
    request({}, "ping"),
    request(2, "tools/call", []),
    request(3, "no/such/method"),
    request(4, "tools/call", { name: "cad_status", arguments: 5 }),
    request(5, "tools/call", { name: "rhino_batch", arguments: { steps: "deep" } }).replace(
      '"deep"',
      "[".repeat(2e5) + "]".repeat(2e5),
    ),
    "x".repeat(33 << 20),
    request(6, "tools/call", { name: "cad_status" }),
  ];
  const input = new Blob([new Uint8Array([0xff, 0x0a]), lines.join("\n")]);
  const { code, stdout } = await runCli(home.path, [], { input });
  const replies = stdout.trimEnd().split("\n").map((line) => JSON.parse(line));
  const reply = (id) => replies.find((each) => each.id === id);
  assert.equal(code, 0);
  assert.ok(replies.every(({ jsonrpc }) => jsonrpc === "2.0"));
  assert.deepEqual(replies.filter(({ id = null }) => id === null).map(({ error }) => error.code), [
    -32700,
    -32700,
    -32700,
    -32600,
    -32600,
    -32600,
  ]);
  assert.equal(reply(1).result.serverInfo.name, "cadbridge");
  assert.ok(reply(1).result.instructions.length < 2048);
  assert.deepEqual([reply(2).error.code, reply(3).error.code], [-32600, -32601]);
  for (const id of [4, 5]) assert.equal(reply(id).result.structuredContent.error.code, "RHINO.INVALID_INPUT");
  assert.deepEqual(JSON.parse(reply(6).result.content[0].text).instances, []);
});

Deno.test("with no host, a call says how to start one", async () => {
  await using cad = await startSession({ host: false });
  const rhino = await cad.refused("create_object", sphere);
  assert.deepEqual([rhino.code, rhino.outcome], ["RHINO.CONNECTION_FAILED", "not_started"]);
  assert.match(rhino.text, /Start Rhino 8.*cadbridge-headless/);
  assert.match(
    (await cad.refused("civil3d_query", { code: "1" })).text,
    /^Query failed: Civil 3D is not running. Start/,
  );
  assert.match((await cad.refused("create_objet")).text, /Did you mean "create_object"/);
  assert.equal(
    (await cad.call("describe_capabilities", { command: "sweep1" })).commands[0].params.required[0],
    "rail_id",
  );
});

Deno.test("RHINO_MCP_VALIDATE governs requests and replies", async () => {
  using home = makeHome();
  const instanceId = "d".repeat(32);
  using drifting = civil3dMcpPlugin({ instanceId });
  drifting.answer = () => ({ result: { objects: "a private name" } });
  writeRecord(home.path, { host: "rhino", instanceId, port: drifting.port, token: "t" });
  for (
    const [mode, refusesRequest, refusesReply, logsReply] of [
      ["", true, false, true],
      ["strict", true, true, false],
      ["warn", false, false, true],
      ["off", false, false, false],
    ]
  ) {
    await using cad = await connect(home.path, { env: { RHINO_MCP_VALIDATE: mode } });
    const codeOf = async (args) => (await cad.raw("get_objects", args)).structuredContent?.error.code;
    assert.equal(await codeOf({}), refusesReply ? "RHINO.CONTRACT_VIOLATION" : undefined);
    assert.equal(await codeOf({ limt: 1 }), refusesRequest ? "RHINO.INVALID_INPUT" : undefined);
    assert.equal((await cad.refused("rhino_batch", { steps: "x" })).code, "RHINO.INVALID_INPUT");
    if (logsReply) await eventually(() => cad.log().includes("Reply does not match"));
    await cad.client.close();
    assert.equal(cad.log().includes("Reply does not match"), logsReply);
    assert.ok(!cad.log().includes("private"));
  }
});

Deno.test("the built file on a host", async (t) => {
  await using cad = await startSession();
  const [command, ...args] = serverCommand();

  await t.step("coerces text, takes null for unset and refuses an unknown argument", async () => {
    const made = await cad.call("create_object", {
      type: "sphere",
      params: '{"radius":"2"}',
      translation: "[1,0,0]",
      name: null,
    });
    assert.deepEqual(made.bounding_box, [[-1, -2, -2], [3, 2, 2]]);
    assert.match(
      (await cad.refused("create_object", { ...sphere, colour: [1, 2, 3] })).text,
      /"colour". Did you mean "color"/,
    );
  });

  await t.step("audits writes and scripts, without their content", async () => {
    await cad.call("get_objects");
    await cad.refused("rhino_query", { code: 'throw new Exception("secret");' });
    await eventually(() => cad.log().includes("rhino_query"));
    const [typed, script, ...others] = cad.log().trimEnd().split("\n").map((line) => JSON.parse(line));
    const shared = [
      "time",
      "level",
      "message",
      "operationId",
      "tool",
      "codeSha256",
      "codeUtf8Bytes",
      "durationMs",
      "status",
    ];
    assert.deepEqual([Object.keys(typed), typed.status, others], [shared, "success", []]);
    assert.deepEqual(Object.keys(script), [...shared, "code", "category", "source", "outcome"]);
    assert.match(script.operationId, /^op-[0-9a-f]{16}$/);
    assert.equal(
      script.codeSha256,
      createHash("sha256").update('throw new Exception("secret");').digest("hex"),
    );
    assert.ok(!cad.log().includes("secret"));
  });

  await t.step("traces the stages only when asked", async () => {
    const call = (_meta) =>
      cad.client.callTool({ name: "rhino_query", arguments: { code: "return 1;" }, _meta });
    const { _meta: meta, ...traced } = await call({ "cadbridge/trace": true });
    assert.deepEqual(Object.keys(meta["cadbridge/trace"]), [
      "connectMs",
      "compileMs",
      "queueMs",
      "runMs",
      "serialiseMs",
      "totalMs",
    ]);
    assert.deepEqual(await call(undefined), traced);
    const run_id = `run-${"0".repeat(32)}`;
    assert.equal(
      (await call({ "civil3d-mcp/benchmark": { enabled: true, run_id } }))._meta["civil3d-mcp/benchmark"]
        .run_id,
      run_id,
    );
    assert.ok((await call({ "civil3d-mcp/benchmark": { enabled: true, run_id: "x" } })).isError);
  });

  await t.step("runs one tool from a shell", async () => {
    const created = await runCli(cad.home, ["call", "create_object", "-"], {
      input: "\ufeff" + JSON.stringify({ ...sphere, name: "球" }) + "\r\n",
    });
    assert.deepEqual([created.code, JSON.parse(created.stdout).name], [0, "球"]);
    const missing = await runCli(cad.home, ["call", "get_object_info", '{"name":"none"}']);
    assert.deepEqual([missing.code, JSON.parse(missing.stdout).error.code], [1, "RHINO.NOT_FOUND"]);
    for (
      const mistake of [["call"], ["call", "undo", "{steps:1}"], ["frobnicate"], ["--tool", "rhino"], [
        "--tools",
      ], ["--tools", "revit"]]
    ) {
      const { code, stdout, stderr } = await runCli(cad.home, mistake);
      assert.deepEqual([code, stdout], [2, ""]);
      assert.doesNotMatch(stderr, /\n\s+at /);
    }
    assert.equal((await runCli(cad.home, ["--version"])).stdout, `cadbridge ${projectVersion()}\n`);
    assert.match((await runCli(cad.home, ["--help"])).stdout, /cadbridge call <tool>/);
  });

  await t.step("serves the inspector", async () => {
    const config = `${cad.home}/inspector.json`;
    Deno.writeTextFileSync(
      config,
      JSON.stringify({ mcpServers: { cadbridge: { command, args, env: privateEnvironment(cad.home) } } }),
    );
    async function inspect(...options) {
      const inspector = [
        "run",
        "--quiet",
        "--allow-all",
        "--no-config",
        INSPECTOR,
        "--cli",
        "--config",
        config,
        "--server",
        "cadbridge",
      ];
      const { success, stdout, output } = await attempt(Deno.execPath(), [...inspector, ...options], {
        cwd: cad.home,
      });
      assert.ok(success, output);
      return JSON.parse(stdout);
    }
    assert.ok((await inspect("--method", "tools/list")).tools.some(({ name }) => name === "get_objects"));
    const { content } = await inspect(
      "--method",
      "tools/call",
      "--tool-name",
      "get_objects",
      "--tool-arg",
      "limit=1",
    );
    assert.equal(JSON.parse(content[0].text).objects.length, 1);
  });
});
