import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { rhinomcpFrame, rhinomcpPlugin } from "../support/foreign_plugins.ts";
import { writeAll } from "../support/loopback.ts";
import { startSession } from "../support/session.ts";

const [A, B] = ["aaaaaaaa-0000-0000-0000-000000000000", "bbbbbbbb-0000-0000-0000-000000000000"];
const box = { type: "BOX", name: "Column", params: { width: 1, length: 1, height: 3 } };
const success = (result) => () => ({ status: "success", result });

const pinnedTo = (plugin, env) =>
  startSession({ host: false, env: { RHINO_MCP_PORT: String(plugin.port), ...env } });

Deno.test("the rhinomcp 0.3.2 plugin", async (t) => {
  using plugin = rhinomcpPlugin();
  await using cad = await pinnedTo(plugin, { RHINO_MCP_TIMEOUT: "1.5" });

  await t.step(
    "gets the params that its own server sends, less that server's faults, on one connection",
    async () => {
      for (
        const [tool, args, params] of [
          ["create_objects", { objects: [box, box] }, { object_0: box, object_1: box }],
          ["create_object", { ...box, name: "" }, { type: "BOX", params: box.params }],
          ["modify_objects", { objects: [{ id: A, new_name: "n" }], all: false }, {
            objects: [{ id: A, new_name: "n" }],
          }],
          ["delete_object", { id: A, all: false }, { id: A }],
          ["create_layer", {}, { name: null }],
          ["select_objects", { filters: { name: "a", color: [1, 2, 3] } }, {
            filters: { name: ["a"], color: [1, 2, 3] },
            filters_type: "and",
          }],
          ["modify_object", { id: "", name: "B", new_name: "", new_color: [] }, { name: "B" }],
          ["modify_object", { name: "B", clear_name: true }, { name: "B", new_name: "" }],
          ["gh_add_component", { component_name: "Panel", value: "[1]" }, {
            component_name: "Panel",
            value: "[1]",
          }],
          ["gh_set_parameter_value", { nickname: "C", value: "[1,2,3]" }, {
            nickname: "C",
            input_index: 0,
            value: [1, 2, 3],
          }],
          ["gh_set_parameter_value", { nickname: "C", value: "1.50" }, {
            nickname: "C",
            input_index: 0,
            value: "1.50",
          }],
          ["select_objects", {}, { filters: {}, filters_type: "and" }],
          ["get_objects", { type_filter: "brep" }, {
            offset: 0,
            limit: 50,
            include_geometry: true,
            type_filter: "BREP",
          }],
          ["get_object_info", { id: A, name: "n" }, { id: A }],
          ["update_object_attributes", { id: A, locked: false }, { id: A, locked: false }],
          ["analyze_objects", { id: A }, { id: A }],
          ["boolean_union", { object_ids: [A, B], dry_run: false }, {
            object_ids: [A, B],
            delete_sources: true,
          }],
          ["execute_rhinocommon_csharp_code", { code: "x" }, { code: "x" }],
          ["gh_set_parameter_value", { nickname: "C", input_name: "Radius", value: 2 }, {
            nickname: "C",
            input_name: "Radius",
            value: 2,
          }],
          ["gh_get_parameter_value", { nickname: "C", output_name: "" }, {
            nickname: "C",
            output_index: 0,
            max_items: 100,
          }],
        ]
      ) {
        await cad.call(tool, args);
        assert.deepEqual([plugin.requests.at(-1).type, plugin.requests.at(-1).params], [tool, params]);
      }
      assert.equal(plugin.connections, 1);
    },
  );

  await t.step("never gets what it would ignore or cannot roll back", async () => {
    plugin.requests.length = 0;
    for (
      const [tool, args] of [
        ["boolean_union", { object_ids: [A, B], dry_run: true }],
        ["rhino_batch", { steps: [{ command: "create_object", params: box }] }],
        ["rhino_execute", { code: "return 1;", preview: true }],
        ["create_object", { ...box, layer: "Walls" }],
        ["create_objects", { objects: [box, { ...box, layer: "Walls" }] }],
        ["modify_object", { id: A, visible: false }],
        ["sweep1", { rail_id: A, profile_ids: [B], closed: true }],
        ["select_objects", { filters: { layer: "Walls" } }],
        ["get_objects", { include_hidden: true }],
        ["create_layer", { name: "C", parent: "A::B" }],

        ["gh_mutate_graph", {
          operations: [{ op: "set", target: "p", value: '{"origin":[0,0,0],"normal":[1,0,0]}' }],
        }],
        ["save_document", {}],
        ["get_context", {}],
      ]
    ) {
      const error = await cad.refused(tool, args);
      assert.deepEqual([tool, error.code, error.outcome], [
        tool,
        "RHINO.PLUGIN_UPDATE_REQUIRED",
        "not_started",
      ]);
      assert.match(error.text, /rhinomcp 0\.3\.2.*cadbridge plugin has it/);
    }
    const astray = { type: "SPHERE", params: { radius: 1, center: [5, 5, 5] } };
    assert.match(
      (await cad.refused("create_objects", { objects: [astray] })).text,
      /not "center".*translation/,
    );
    assert.deepEqual(plugin.requests, []);
  });

  await t.step("has failures inside a success turned into errors", async () => {
    for (
      const [tool, args, result, text] of [
        ["delete_layer", { name: "x" }, { success: false, message: "Layer not found" }, /Layer not found/],
        ["execute_rhinoscript_python_code", { code: "x" }, {
          success: false,
          message: "NameError",
          output: "so far",
        }, /NameError\nso far/],
        [
          "project_curve",
          { curve_id: A, target_ids: [B], direction: [0, 0, 1] },
          { result_ids: [] },
          /misses/,
        ],
        ["create_layer", { name: "C", parent: "Gone" }, {
          name: "C",
          parent: "00000000-0000-0000-0000-000000000000",
        }, /at the root/],
        ["capture_viewport", {}, { image_data: "A".repeat(3e6) }, /smaller width/],
        ["get_or_set_current_layer", { name: "Gone" }, { id: A, name: "Default" }, /still "Default"/],
        [
          "gh_mutate_graph",
          { operations: [{ op: "recompute" }] },
          { success: true, verified: false },
          /outcome: committed/,
        ],
      ]
    ) {
      plugin.answer = success(result);
      assert.match((await cad.refused(tool, args)).text, text);
    }
    plugin.answer = () => ({ status: "error", message: "No such object" });
    assert.equal((await cad.refused("delete_object", { id: A })).outcome, "reported_error");
  });

  await t.step("has a partly failed batch reported with what remains", async () => {
    plugin.answer = success({
      objects: { object_0: { id: A }, object_1: { status: "error", error: "bad" } },
      success_count: 1,
      failure_count: 1,
      total: 2,
      errors: [{ name: "object_1", error: "bad" }],
      _delta: { created_count: 2, created_ids: [A, B] },
    });
    const error = await cad.refused("create_objects", { objects: [box, box] });
    assert.equal(error.outcome, "partial");
    assert.match(
      error.text,
      new RegExp(`objects\\[1\\].*bad.*remain.*objects\\[0\\] ${A}.*1 unfinished: ${B}`),
    );
  });

  await t.step("has its picture passed on, from a reply that arrives a byte at a time", async () => {
    plugin.answer = async (_, connection) => {
      for (
        const byte of rhinomcpFrame(
          success({ image_data: "AAAA", mime_type: "image/png", viewport_name: "顶" })(),
        )
      ) {
        await writeAll(connection, new Uint8Array([byte])).then(() => pause(0));
      }
    };
    assert.deepEqual((await cad.raw("capture_viewport")).content, [
      { type: "image", mimeType: "image/png", data: "AAAA" },
      { type: "text", text: '{"viewport_name":"顶"}' },
    ]);
  });

  await t.step(
    "leaves a lost write unknown, is not sent it again, and takes the next only after a look",
    async () => {
      for (
        const [code, answer] of [
          ["COMMAND_TIMEOUT", () => {}],
          ["TRANSPORT_ERROR", (_, connection) => connection.close()],
          ["TRANSPORT_ERROR", (_, connection) => writeAll(connection, new Uint8Array([0, 0, 0, 1, 0xff]))],
          ["RESPONSE_TOO_LARGE", (_, connection) => writeAll(connection, '{"status":"success"}')],
        ]
      ) {
        plugin.requests.length = 0;
        plugin.answer = answer;
        const error = await cad.refused("create_object", box);
        assert.deepEqual([error.code, error.outcome], [`RHINO.${code}`, "unknown"]);
        assert.equal((await cad.refused("create_object", box)).outcome, "not_started");
        assert.equal(plugin.requests.length, 1);
        plugin.answer = success({});
        await cad.call("get_document_summary");
      }
    },
  );
});

Deno.test("a later rhinomcp plugin gets its newer arguments, and perception reaches the client", async () => {
  using plugin = rhinomcpPlugin("0.5.0");
  await using cad = await pinnedTo(plugin, { RHINO_MCP_PERCEPTION: "1" });
  await cad.call("get_context");
  await cad.call("get_objects", { include_hidden: true });
  assert.equal(plugin.requests.at(-1).params.include_hidden, true);
  plugin.answer = success({ id: A, _delta: { created_count: 1 } });
  assert.deepEqual(await cad.call("create_object", box), {
    success: true,
    id: A,
    _delta: { created_count: 1 },
  });
  assert.deepEqual([plugin.requests.at(-1).include_delta, plugin.requests.at(-1).include_health], [
    true,
    true,
  ]);
  const { commands } = await cad.call("describe_capabilities", { command: "save_document,loft" });
  assert.deepEqual(commands.map(({ unavailable }) => unavailable), ["needs the cadbridge plugin", undefined]);
});
