import assert from "node:assert/strict";
import { connect, startSession } from "../support/session.ts";

const box = (name) => ({
  command: "create_object",
  params: { type: "BOX", name, params: { width: 2, length: 2, height: 2 } },
});

Deno.test("rhino_batch", async (t) => {
  await using cad = await startSession({ args: ["--tools", "compact"] });
  const only = async (command, params) =>
    (await cad.call("rhino_batch", { steps: [{ command, params }] })).results[0];
  const state = async () => {
    const { object_count, layer_count } = await only("get_document_summary");
    return [object_count, layer_count];
  };
  const steps = [
    { command: "create_layer", params: { name: "Walls" } },
    box("$1"),
    { command: "modify_object", params: { id: "$1", translation: "[10,0,0]" } },
    {
      command: "rhino_execute",
      params: { code: "Model.Add(new Point(Point3d.Origin)); return 9007199254740993L;" },
    },
  ];

  await t.step("previews without leaving anything", async () => {
    const { content } = await cad.raw("rhino_batch", { steps, preview: true });
    const { committed, changes } = JSON.parse(content[1].text).receipt;
    assert.deepEqual([committed, changes.added.count, await state()], [false, 2, [0, 1]]);
  });

  await t.step("runs a reading skill beside other steps in the way that its refusal advises", async () => {
    const through = (command) => ({
      steps: [box("a"), { command, params: { skill: "quantity_takeoff" } }],
      preview: true,
    });
    assert.match((await cad.refused("rhino_batch", through("rhino_query"))).message, /step rhino_execute/);
    const { results } = await cad.call("rhino_batch", through("rhino_execute"));
    assert.equal(results[1].sum.volume, 8);
  });

  await t.step("passes ids on, keeps other text as text, and is one undo step", async () => {
    const { content: [{ text }] } = await cad.raw("rhino_batch", { steps });
    const moved = JSON.parse(text).results[2];
    assert.deepEqual([moved.name, moved.bounding_box], ["$1", [[9, -1, -1], [11, 1, 1]]]);
    assert.match(text, /9007199254740993/);
    assert.deepEqual(await state(), [2, 2]);
    await only("undo");
    assert.deepEqual(await state(), [0, 1]);
  });

  await t.step("names the step that fails and leaves nothing", async () => {
    for (
      const [step, code, outcome] of [
        [
          { command: "modify_object", params: { name: "missing", new_name: "x" } },
          "NOT_FOUND",
          "rolled_back",
        ],
        [
          { command: "rhino_execute", params: { code: 'throw new Exception("no");' } },
          "TRANSACTION_FAILED",
          "rolled_back",
        ],
        [{ command: "rhino_execute", params: { code: "nonsense" } }, "COMPILATION_ERROR", "not_started"],
        [{ command: "create_layer", params: { nmae: "x" } }, "INVALID_INPUT", "not_started"],
        [
          { command: "boolean_union", params: { object_ids: ["$1", "$1"] } },
          "NEEDS_LIVE_RHINO",
          "not_started",
        ],
        [{ command: "undo" }, "INVALID_INPUT", "not_started"],
        [{ command: "civil3d_query", params: { code: "1" } }, "INVALID_INPUT", "not_started"],
        [{ command: "nothing" }, "UNKNOWN_COMMAND", "not_started"],
      ]
    ) {
      const error = await cad.refused("rhino_batch", { steps: [steps[0], steps[1], step] });
      assert.deepEqual([error.code, error.outcome], [`RHINO.${code}`, outcome]);
      assert.match(error.message, /^Step 2 \(/);
      assert.equal(error.step, 2);
    }
    assert.deepEqual(await state(), [0, 1]);
  });

  await t.step("waits as long as its scripts may run", async () => {
    await using hasty = await connect(cad.home, { env: { RHINO_MCP_TIMEOUT: "0.2" } });
    const code = "var end = DateTime.UtcNow.AddSeconds(0.5); while (DateTime.UtcNow < end) { } return 1;";
    const slow = { command: "rhino_execute", params: { code, timeoutSeconds: 60 } };
    assert.deepEqual((await hasty.call("rhino_batch", { steps: [slow] })).results, [1]);
  });

  await t.step("never previews what cannot be rolled back", async () => {
    const error = await cad.refused("rhino_batch", { steps: [{ command: "save_document" }], preview: true });
    assert.match(error.message, /cannot be previewed/);
    assert.throws(() => Deno.statSync(cad.model), Deno.errors.NotFound);
  });

  await t.step("pages the results of many steps", async () => {
    let page = await cad.call("rhino_batch", {
      steps: Array.from({ length: 600 }, (_, index) => box(`b${index}`)),
    });
    const names = page.results.map(({ name }) => name);
    while (page.cursor) {
      names.push(
        ...(page = await cad.call("cad_status", { cursor: page.cursor })).items.map(({ name }) => name),
      );
    }
    assert.deepEqual(names, Array.from({ length: 600 }, (_, index) => `b${index}`));
  });

  await t.step(
    "describe_capabilities says beforehand what needs live Rhino, and finds commands by words",
    async () => {
      const { commands, unavailable } = await cad.call("describe_capabilities");
      assert.deepEqual(commands.find(({ name }) => name === "get_objects"), {
        name: "get_objects",
        read_only: true,
      });
      assert.deepEqual(Object.keys(unavailable), ["needs live Rhino"]);
      for (const name of ["boolean_union", "gh_build_graph"]) {
        assert.ok(unavailable["needs live Rhino"].includes(name));
      }
      const [best] = (await cad.call("describe_capabilities", { command: "mirror objects" })).commands;
      assert.match(best.name, /mirror/);
      assert.ok(best.params.properties);
    },
  );
});
