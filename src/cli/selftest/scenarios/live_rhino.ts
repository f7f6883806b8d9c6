import assert from "node:assert/strict";
import { near } from "../figures.ts";
import type { Reply, Scenario, Stage } from "../scenario.ts";

const LINE = "_Line w0,0,0 w10,0,0";
const PYTHON = "execute_rhinoscript_python_code";

const count = async ({ call }: Stage): Promise<number> => (await call("get_objects")).total_matching;

/** The first call starts Python, which can outlast it. */
async function startPython({ call }: Stage): Promise<Reply> {
  for (let attempt = 1;; attempt++) {
    try {
      return await call(PYTHON, { code: "import sys\nprint(sys.version_info[0])" });
    } catch (error) {
      if (attempt === 7 || !String(error).includes("still starting")) throw error;
    }
  }
}

export const scenarios: Scenario[] = [{
  name: "live: the plugin's commands are registered, and a query that changes nothing spares the redo step",
  commands: ["get_commands", "rhino_query"],
  async run(stage) {
    const { call } = stage;
    const { commands } = await call("get_commands", { filter: "mcpst" });
    assert.ok(commands.some((name: string) => name.toLowerCase() === "mcpstatus"));
    await call("create_object", { type: "POINT", params: { x: 1 } });
    await call("undo");
    assert.equal(await call("rhino_query", { code: "return Model.Objects.Count;" }), 0);
    assert.deepEqual([(await call("redo")).redone_steps, await count(stage)], [1, 1]);
  },
}, {
  name: "live: no other plugin can be handed our compiler",
  commands: ["rhino_query", PYTHON],
  async run(stage) {
    await stage.call("rhino_query", { code: "return 1;" });
    await startPython(stage);
    const code = `import System
for assembly in System.AppDomain.CurrentDomain.GetAssemblies():
    if "CodeAnalysis" in assembly.FullName and not assembly.IsDynamic:
        print(assembly.GetName().Name + " " + assembly.Location)`;
    const { output } = await stage.call(PYTHON, { code });
    assert.match(output, /^CadBridge\.CodeAnalysis\.CSharp /m);
    assert.doesNotMatch(output, /^Microsoft\.CodeAnalysis.*cadbridge.*[\\/]scripting[\\/]/im);
  },
}, {
  name: "live: macros are one undo step, and roll back",
  commands: ["run_command", "get_commands"],
  async run(stage) {
    const { call, refused } = stage;
    assert.ok((await call("get_commands", { filter: "cadbridge" })).commands.includes("CadBridge"));
    const { result_ids: ids } = await call("run_command", { command: `! ${LINE} _Point w1,2,3` });
    assert.equal(ids.length, 2);

    const stalled = await refused("run_command", { command: `${LINE} _Line w0,0,0` });
    assert.deepEqual([stalled.outcome, await count(stage)], ["rolled_back", 2]);
    assert.match(stalled.message, /stopped at the prompt/);
    const unknown = await refused("run_command", { command: "_NoSuchCommand" });
    assert.deepEqual([unknown.outcome, await count(stage)], ["rolled_back", 2]);
    assert.equal((await call("redo")).redone_steps, 0);
    await call("undo");
    assert.equal(await count(stage), 0);
  },
}, {
  name: "live: Python prints, fails with its line, and rolls back",
  commands: [PYTHON],
  async run(stage) {
    const { call, refused } = stage;
    const { output, python_version } = await startPython(stage);
    assert.equal(output.trim(), String(python_version));
    const code = "import rhinoscriptsyntax as rs\nprint(rs.AddPoint(1, 2, 3))\n";
    for (const start of ["# default\n", "#! python 2\n"]) {
      const added = await call(PYTHON, { code: start + code });
      assert.deepEqual(added.result_ids, [added.output.trim()]);
      const failed = await refused(PYTHON, { code: `${start + code}1 / 0` });
      assert.match(failed.message, /line 4[^]*ZeroDivisionError[^]*Output:/);
      assert.deepEqual([failed.outcome, await count(stage)], ["rolled_back", 1]);
      await call("undo");
      assert.equal(await count(stage), 0);
    }
  },
}, {
  name: "live: edits through doc have a receipt, and a query takes back what undo does not",
  commands: ["rhino_execute", "rhino_query"],
  live: true,
  async run(stage) {
    const add = "doc.Objects.AddPoint(1, 2, 3);";
    const receipt: Reply = (await stage.result("rhino_execute", { code: add })).attachments?.receipt;
    assert.equal(receipt.changes.added.count, 1);
    const state =
      `return new { doc.ModelAbsoluteTolerance, doc.Layers.CurrentLayerIndex, doc.Layers.ActiveCount,
      doc.Strings.Count, selected = doc.Objects.GetSelectedObjects(true, false).Count() };`;
    const before = await stage.call("rhino_query", { code: state });
    const code = `${add} doc.ModelAbsoluteTolerance *= 2; doc.Strings.SetString("selftest", "x");
      doc.Layers.SetCurrentLayerIndex(doc.Layers.Add(), true); doc.Objects.Select(Model.Objects[0].Id);`;
    await stage.call("rhino_query", { code });
    assert.deepEqual([await stage.call("rhino_query", { code: state }), await count(stage)], [before, 1]);
  },
}, {
  name: "history: a refusal spares the last step, and settings undo and redo with theirs",
  commands: ["rhino_batch", "undo", "redo"],
  async run(stage) {
    const { call, refused } = stage;
    const state = async () => [(await call("get_document_summary")).meta_data.tolerance, await count(stage)];
    const [tolerance] = await state();
    const steps = [
      { command: "create_object", params: { type: "POINT", params: { x: 1, y: 2, z: 3 } } },
      { command: "modify_object", params: { id: "$0", translation: [1, 0, 0] } },
      { command: "set_units", params: { tolerance: 2 * tolerance } },
    ];
    await call("rhino_batch", { steps });
    assert.equal((await refused("delete_object", { name: "missing" })).outcome, "rolled_back");
    assert.deepEqual(await state(), [2 * tolerance, 1]);
    await call("undo");
    assert.deepEqual(await state(), [tolerance, 0]);
    await call("redo");
    assert.deepEqual(await state(), [2 * tolerance, 1]);
    await call("undo");
  },
}, {
  name: "live: a capture shows the grid only when asked",
  commands: ["capture_viewport"],
  live: true,
  async run({ result }) {
    const picture = async (grid: boolean) =>
      (await result("capture_viewport", { viewport: "top", show_grid: grid })).images?.[0]?.data;
    const bare = await picture(false);
    assert.ok(bare !== undefined && await picture(true) !== bare, "The grid makes no difference");
    assert.ok(await picture(false) === bare, "The grid stayed on");
  },
}, {
  name: "live: cameras move when asked, and not for a capture",
  commands: ["set_camera", "zoom_to", "capture_viewport"],
  async run({ call, result }) {
    const start = await call("set_camera");
    const box = await call("create_object", { type: "BOX", params: { width: 2, length: 2, height: 2 } });
    const aimed = await call("set_camera", { location: [30, -40, 20], target: [1, 2, 3] });
    near([...aimed.camera_location, ...aimed.camera_target], [30, -40, 20, 1, 2, 3]);
    await result("capture_viewport", { viewport: "back", zoom_to_fit: true });
    await result("capture_viewport", { zoom_to_fit: true, display_mode: "Shaded" });
    near((await call("set_camera")).camera_location, aimed.camera_location);

    const zoomed = await call("zoom_to", { target: "object_ids", object_ids: [box.id] });
    near([...zoomed.bounding_box.min, ...zoomed.bounding_box.max], [-1, -1, -1, 1, 1, 1]);
    assert.notDeepEqual(zoomed.camera_target, aimed.camera_target);
    await call("set_camera", {
      location: start.camera_location,
      target: start.camera_target,
      up: start.camera_up,
    });
  },
}];
