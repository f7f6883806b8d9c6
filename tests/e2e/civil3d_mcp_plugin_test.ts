import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { civil3dMcpPlugin } from "../support/foreign_plugins.ts";
import { writeAll, writeRecord } from "../support/loopback.ts";
import { connect, eventually, makeHome, startSession } from "../support/session.ts";

const FEATURES = ["activeDrawing", "writeSafety", "images", "changeList", "preview", "sessionToken"];
const expectedDrawing = { databaseFilename: "C:\\Jobs\\Site.dwg", fingerprintGuid: "a".repeat(32) };
const write = { code: "return 1;", expectedDrawing };

const pinnedTo = (plugin, env) =>
  startSession({
    host: false,
    env: { CIVIL3D_HOST: "localhost", CIVIL3D_PORT: String(plugin.port), ...env },
  });

function laterPlugin(folder, instanceId, processId, activeDrawing) {
  const plugin = civil3dMcpPlugin({
    instanceId,
    processId,
    features: FEATURES,
    activeDrawingKnown: true,
    activeDrawing,
  });
  const record = { schemaVersion: 1, instanceId, processId, port: plugin.port, token: `token-${processId}` };
  Deno.writeTextFileSync(`${folder}/1-${processId}-${instanceId}.json`, "\ufeff" + JSON.stringify(record));
  return plugin;
}

Deno.test("the first civil3d-mcp-roslyn plugin", async (t) => {
  using plugin = civil3dMcpPlugin();
  await using cad = await pinnedTo(plugin, { CIVIL3D_COMMAND_TIMEOUT: "1500" });

  await t.step("is asked for health before it gets code, and gets no null", async () => {
    assert.equal(await cad.call("civil3d_query", { code: "return 1;", expectedDrawing: null }), "ran");
    assert.deepEqual(plugin.requests.map(({ method }) => method), ["getCivil3DHealth", "executeCode"]);
    assert.deepEqual(plugin.work()[0].params, { code: "return 1;", readOnly: true });
    assert.equal(typeof plugin.work()[0].id, "string");
  });

  await t.step("never gets an option that it would ignore", async () => {
    plugin.requests.length = 0;
    for (
      const option of [
        { preview: true },
        { saveDrawing: true },
        { backup: true },
        { requireClean: true },
        { timeoutSeconds: 5 },
        { changeItems: 3 },
        { checkOnly: true },
      ]
    ) {
      const error = await cad.refused("civil3d_execute", { ...write, ...option });
      assert.deepEqual([error.code, error.outcome], ["CIVIL3D.PLUGIN_UPDATE_REQUIRED", "not_started"]);
      assert.match(error.message, new RegExp(`"${Object.keys(option)}".*cadbridge plugin has it`));
    }
    assert.deepEqual(plugin.work(), []);
    await cad.call("civil3d_execute", {
      ...write,
      preview: false,
      timeoutSeconds: 120,
      idempotencyKey: "k",
      description: "d",
    });
    assert.deepEqual(plugin.work()[0].params, {
      ...write,
      readOnly: false,
      idempotencyKey: "k",
      description: "d",
    });
  });

  await t.step("may reply without a line feed, a byte at a time, and stays exact", async () => {
    const result = '{"handle":9007199254740993,"easting":652345.123456789012,"name":"路"}';
    plugin.answer = async ({ id }, connection) => {
      for (const byte of new TextEncoder().encode(`{"jsonrpc":"2.0","result":${result},"id":"${id}"}`)) {
        await writeAll(connection, new Uint8Array([byte])).then(() => pause(0));
      }
    };
    assert.deepEqual(await cad.raw("civil3d_query", { code: "x" }), {
      content: [{ type: "text", text: result }],
    });
  });

  await t.step("has its errors classified as its own server does", async () => {
    for (
      const [sent, code, category, outcome] of [
        ["CIVIL3D.COMPILATION_ERROR", "COMPILATION_ERROR", "compilation", "reported_error"],
        ["CIVIL3D.DRAWING_MISMATCH", "DRAWING_MISMATCH", "drawing", "not_started"],
        ["CIVIL3D.IDEMPOTENCY_COMPLETED", "IDEMPOTENCY_COMPLETED", "execution", "not_started"],
        ["CIVIL3D.TIMEOUT", "TIMEOUT", "timeout", "unknown"],
        ["CIVIL3D.SOMETHING_NEW", "SOMETHING_NEW", "execution", "reported_error"],
        [-32000, "PLUGIN_ERROR", "execution", "reported_error"],
      ]
    ) {
      plugin.answer = () => ({ error: { code: sent, message: "Why." } });
      const {
        structuredContent: { error: { operationId: _id, writeOutcome = outcome, ...error }, ...rest },
        content,
      } = await cad
        .raw("civil3d_execute", write);
      assert.deepEqual(rest, { schema_version: "civil3d-mcp-error/v1", ok: false });
      assert.deepEqual(error, {
        code: `CIVIL3D.${code}`,
        category,
        message: "Why.",
        source: "plugin",
        outcome,
        retryable: false,
      });
      assert.match(content[0].text, new RegExp(`^Execution failed: Why.\n.*${code}.*${writeOutcome}`));
    }
  });

  await t.step(
    "leaves the outcome unknown after a broken reply, and is never sent the write again",
    async () => {
      const good = (id) => `{"jsonrpc":"2.0","id":"${id}","result":1}\n`;
      for (
        const [code, reply] of [
          ["TRANSPORT_ERROR", () => ""],
          ["TRANSPORT_ERROR", (id) => good(id).slice(0, -4)],
          ["TRANSPORT_ERROR", () => good("another")],
          ["TRANSPORT_ERROR", (id) => `{"resultBytes":9,"jsonrpc":"2.0","id":"${id}","result":[{"a":1}`],
          ["TRANSPORT_ERROR", (id) => good(id) + "more"],
          ["TRANSPORT_ERROR", () => "HTTP/1.1 400 Bad Request\r\n\r\n"],
          ["TRANSPORT_ERROR", () => "[".repeat(1e6) + "\n"],
          ["TRANSPORT_ERROR", () => new Uint8Array([0x22, 0xff, 0x22, 0x0a])],
          ["RESPONSE_TOO_LARGE", () => "x".repeat(9 << 20)],
          ["COMMAND_TIMEOUT", (_, connection) => connection.read(new Uint8Array(1)).then(() => "")],
        ]
      ) {
        plugin.requests.length = 0;
        plugin.answer = async ({ id }, connection) => writeAll(connection, await reply(id, connection));
        const error = await cad.refused("civil3d_execute", write);
        assert.deepEqual([error.code, error.outcome, plugin.work().length], [
          `CIVIL3D.${code}`,
          "unknown",
          1,
        ]);
      }
      plugin.answer = () => ({ result: null });
      assert.equal(await cad.call("civil3d_query", { code: "x" }), null);
    },
  );

  await t.step("is not sent a request over 8 MiB", async () => {
    const error = await cad.refused("civil3d_execute", {
      ...write,
      description: "d",
      code: "墙".repeat(3e6),
    });
    assert.equal(error.outcome, "not_started");
    assert.match(error.code, /REQUEST_TOO_LARGE|INVALID_INPUT/);
  });

  await t.step("has a long result cut, with the rest behind a cursor", async () => {
    const result = Array.from({ length: 20_000 }, (_, index) => index);
    plugin.answer = () => ({ result });
    let text = "";
    for (
      let part = await cad.call("civil3d_query", { code: "x" });
      part;
      part = part.cursor && await cad.call("cad_status", { cursor: part.cursor })
    ) {
      text += part.text;
    }
    assert.deepEqual(JSON.parse(text), result);
  });
});

Deno.test("a port that is not a Civil 3D plugin never gets code", async () => {
  using other = civil3dMcpPlugin({ connected: undefined });
  await using cad = await pinnedTo(other);
  assert.equal((await cad.refused("civil3d_execute", write)).outcome, "not_started");
  assert.deepEqual(other.work(), []);
});

Deno.test("later civil3d-mcp-roslyn plugins", async (t) => {
  using home = makeHome();
  const folder = `${home.path}/theirs`;
  Deno.mkdirSync(folder);
  Deno.writeTextFileSync(`${folder}/broken.json`, "{");
  const [firstId, secondId] = ["1".repeat(32), "2".repeat(32)];
  using first = laterPlugin(folder, firstId, 101, expectedDrawing);
  await using cad = await connect(home.path, { env: { CIVIL3D_MCP_ENDPOINT_DIR: folder } });

  await t.step(
    "are found by their records, get their token and their options, and pass on what they attach",
    async () => {
      const attached = {
        receipt: { committed: false },
        apiNotes: [{ id: "n" }],
        images: [{ mimeType: "image/png", data: "AAAA" }],
      };
      first.answer = () => ({ result: 1, ...attached });
      const { content } = await cad.raw("civil3d_execute", { ...write, preview: true, instanceId: firstId });
      assert.deepEqual(content.map((block) => block.text ?? block.data), [
        "1",
        "AAAA",
        '{"receipt":{"committed":false}}',
        '{"apiNotes":[{"id":"n"}]}',
      ]);
      assert.equal(first.work()[0].auth, "token-101");
      assert.deepEqual(first.work()[0].params, { ...write, preview: true, readOnly: false });
    },
  );

  await t.step("run a skill by name with its values as escaped literals", async () => {
    Deno.mkdirSync(`${home.path}/skills/civil3d/firm`, { recursive: true });
    const skill =
      '---\nname: greet\nparameters:\n  - name: who\n    type: string\n---\n```csharp\nstring who = "";\nreturn who;\n```\n';
    Deno.writeTextFileSync(`${home.path}/skills/civil3d/firm/greet.skill.md`, skill);
    await cad.call("civil3d_query", { skill: "greet", params: { who: 'a"; Erase(); //' } });
    const { code, ...others } = first.work().at(-1).params;
    const [, literal] = /^string who = ("[^"]*");\nreturn who;$/.exec(code);
    assert.equal(JSON.parse(literal), 'a"; Erase(); //');
    assert.deepEqual(others, { readOnly: true });
  });

  await t.step("see the connection close when the client cancels", async () => {
    const control = new AbortController();
    let closed = false;
    first.answer = async (_, connection) => {
      control.abort();
      closed = await connection.read(new Uint8Array(1)) === null;
    };
    await assert.rejects(cad.raw("civil3d_execute", write, { signal: control.signal }));
    await eventually(() => closed);
  });

  await t.step("are told apart by the drawing or an id, and are otherwise listed", async () => {
    const other = { ...expectedDrawing, databaseFilename: "C:\\Jobs\\Copy.dwg" };
    using second = laterPlugin(folder, secondId, 102, other);
    first.answer = () => ({ result: "first" });
    second.answer = () => ({ result: "second" });
    const error = await cad.refused("civil3d_query", { code: "x" });
    assert.equal(error.code, "CIVIL3D.INSTANCE_SELECTION_REQUIRED");
    for (const named of [firstId, secondId, "Copy.dwg"]) assert.ok(error.text.includes(named));
    assert.equal(
      await cad.call("civil3d_execute", {
        ...write,
        expectedDrawing: { ...other, databaseFilename: "c:/jobs/COPY.dwg" },
      }),
      "second",
    );
    assert.equal(await cad.call("civil3d_query", { code: "x", instanceId: firstId }), "first");
    const absent = { ...write, expectedDrawing: { ...other, databaseFilename: "C:\\Gone.dwg" } };
    assert.equal((await cad.refused("civil3d_execute", absent)).code, "CIVIL3D.DRAWING_MISMATCH");
    assert.equal(
      (await cad.refused("civil3d_query", { code: "x", instanceId: "3".repeat(32) })).code,
      "CIVIL3D.INSTANCE_NOT_FOUND",
    );
  });

  await t.step("give way to our plugin in the same process", async () => {
    const instanceId = "4".repeat(32);
    using ours = civil3dMcpPlugin({ instanceId });
    ours.answer = () => ({ result: "ours" });
    writeRecord(home.path, { host: "civil3d", instanceId, processId: 101, port: ours.port, token: "t" });
    assert.equal(await cad.call("civil3d_query", { code: "x" }), "ours");
  });
});
