import assert from "node:assert/strict";
import type { Reply, Scenario, Stage } from "../scenario.ts";

/** A row of points whose number and spacing are sliders. */
const ROW = {
  graph_id: "row",
  components: [
    { alias: "count", component_name: "Number Slider", value: 3, min: 1, max: 10, decimals: 0 },
    { alias: "step", component_name: "Number Slider", value: 2.5 },
    { alias: "series", component_name: "Sets/Series" },
    { alias: "points", component_name: "Pt3d", role: "output" },
  ],
  values: [{ target: "points", input_name: "Z", value: 7 }],
  connections: [
    { source: "count", target: "series", target_input_name: "Count" },
    { source: "step", target: "series", target_input_name: "Step" },
    { source: "series", target: "points", target_input_name: "X" },
  ],
  groups: [{ name: "Inputs", targets: ["count", "step"] }],
  layout: { enabled: true },
};

const row = (...xs: number[]) => xs.map((x) => [x, 0, 7]);

async function items({ call }: Stage, nickname: string, output_name?: string): Promise<Reply[]> {
  const { values } = await call("gh_get_parameter_value", { nickname, output_name });
  return values.flatMap((branch: Reply) => branch.items);
}

const pluck = (list: Reply[], field: string) => list.map((entry) => entry[field]);

export const scenarios: Scenario[] = [
  {
    name: "grasshopper: a slider-driven definition is built, solved, changed and baked",
    commands: [
      "gh_build_graph",
      "gh_run_solution",
      "gh_mutate_graph",
      "gh_get_parameter_value",
      "gh_bake",
      "gh_reference_objects",
    ],
    async run(stage) {
      const { call } = stage;
      const built = await call("gh_build_graph", ROW);
      assert.deepEqual(built.summary.outputs, [{ alias: "points", data_count: 3, sample: row(0, 2.5, 5) }]);
      assert.equal((await call("gh_run_solution", { expire_all: true })).success, true);

      const changed = await call("gh_mutate_graph", {
        graph_id: "row",
        operations: [
          { op: "set", target: "count", value: 4 },
          { op: "set", target: "step", value: 10 },
          { op: "create", alias: "baked", component_name: "Point Param" },
        ],
        verify: { outputs: [{ target: "points", expect_count_exact: 4, expect_all_type: "Point" }] },
      });
      assert.equal(changed.verified, true);

      const { ids } = await call("gh_bake", { nickname: "points", layer: "Selftest Grasshopper::Row" });
      await call("gh_reference_objects", { nickname: "baked", object_ids: ids });
      assert.deepEqual(await items(stage, "baked"), row(0, 10, 20, 30));
    },
  },
  {
    name: "grasshopper: baked objects are on their layer, and one undo removes them",
    commands: ["gh_bake", "get_object_info", "get_objects", "undo"],
    async run({ call }) {
      await call("gh_build_graph", ROW);
      const { ids } = await call("gh_bake", { nickname: "points", layer: "Selftest bake", name: "Post" });
      const { name, layer } = await call("get_object_info", { id: ids[2] });
      assert.deepEqual({ name, layer }, { name: "Post", layer: "Selftest bake" });
      await call("undo");
      assert.equal((await call("get_objects")).total_matching, 0);
    },
  },
  {
    name: "grasshopper: a failed change and a preview leave the canvas as it was",
    commands: ["gh_mutate_graph", "gh_get_graph", "rhino_batch"],
    async run({ call, refused }) {
      await call("gh_build_graph", ROW);
      async function state() {
        const graph = await call("gh_get_graph", { graph_id: "row", include_values: true });
        const objects = [...graph.components, ...graph.standalone_parameters, ...graph.groups];
        return Object.fromEntries(objects.map((entry) => [entry.instance_id, entry]));
      }
      const before = await state();
      assert.equal(Object.keys(before).length, 5);

      const operations = [
        { op: "delete", target: "step" },
        { op: "set", target: "series", input_name: "Count", value: 9 },
        { op: "set", target: "points", input_name: "Z", value: -1 },
        { op: "update", target: "count", new_nickname: "N", position: [0, 500], role: "spare" },
        { op: "create", alias: "note", component_name: "Panel", content: "Hello" },
      ];
      const verify = { outputs: [{ target: "points", expect_count_exact: 3 }] };
      const error = await refused("gh_mutate_graph", {
        operations,
        verify,
        fail_on_verification_error: true,
      });
      assert.deepEqual([error.code, error.outcome], ["RHINO.VERIFICATION_FAILED", "rolled_back"]);
      assert.deepEqual(await state(), before);

      await call("rhino_batch", { preview: true, steps: [{ command: "gh_clear_canvas" }] });
      assert.deepEqual(await state(), before);
    },
  },
  {
    name: "grasshopper: the catalogue finds components and their ports",
    commands: [
      "gh_search_components",
      "gh_batch_search_components",
      "gh_list_component_categories",
      "gh_get_available_components",
      "gh_get_component_type_info",
      "gh_batch_get_component_type_info",
    ],
    async run({ call, refused }) {
      assert.equal(
        (await call("gh_search_components", { query: "slider" })).components[0].name,
        "Number Slider",
      );
      const found = await call("gh_batch_search_components", { queries: ["Mult", "no such thing at all"] });
      assert.deepEqual([found.results.Mult.name, found.not_found], ["Multiplication", [
        "no such thing at all",
      ]]);
      assert.ok(pluck((await call("gh_list_component_categories")).categories, "category").includes("Maths"));
      const maths = await call("gh_get_available_components", { category: "Maths", limit: 2 });
      assert.deepEqual(pluck(maths.components, "category"), ["Maths", "Maths"]);

      const series = await call("gh_get_component_type_info", { name: "Sets/Series" });
      assert.deepEqual(pluck(series.inputs, "name"), ["Start", "Step", "Count"]);
      const components = [{ guid: series.guid }, { name: "Serie" }];
      const several = await call("gh_batch_get_component_type_info", { components });
      assert.deepEqual([several.results[0].name, several.not_found], ["Series", ["Serie"]]);
      assert.match((await refused("gh_add_component", { component_name: "Serie" })).message, /"Series"/);
    },
  },
  {
    name: "grasshopper: single edits add, wire, set, update and delete",
    commands: [
      "gh_create_document",
      "gh_add_component",
      "gh_connect_components",
      "gh_set_parameter_value",
      "gh_update_component",
      "gh_get_component_info",
      "gh_list_components",
      "gh_disconnect_components",
      "gh_delete_component",
    ],
    async run(stage) {
      const { call } = stage;
      assert.equal((await call("gh_create_document")).object_count, 0);
      await call("gh_add_component", { component_name: "Slider", nickname: "width", value: 4 });
      const { instance_id } = await call("gh_add_component", { component_name: "Add", nickname: "sum" });
      await call("gh_connect_components", { source_nickname: "width", target_instance_id: instance_id });
      await call("gh_set_parameter_value", { instance_id, input_name: "B", value: [1, 0.5] });
      assert.deepEqual(await items(stage, "sum"), [5, 4.5]);
      const clamped = await call("gh_set_parameter_value", { nickname: "width", value: 30, max: 20 });
      assert.deepEqual([clamped.value, clamped.requested], [20, 30]);

      await call("gh_update_component", { instance_id, new_nickname: "total", position: [400, 200] });
      const info = await call("gh_get_component_info", { nickname: "total" });
      assert.deepEqual([info.position, pluck(info.inputs, "source_count")], [[400, 200], [1, 0]]);
      assert.deepEqual(pluck((await call("gh_list_components")).components, "instance_id"), [instance_id]);

      const cut = await call("gh_disconnect_components", {
        source_nickname: "width",
        target_nickname: "total",
      });
      assert.equal(cut.disconnected_count, 1);
      assert.equal((await call("gh_delete_component", { nickname: "total" })).deleted_id, instance_id);
      assert.equal((await call("gh_list_components")).total, 0);
    },
  },
  {
    name: "grasshopper: graphs keep their own aliases, and are laid out, expired and cleared",
    commands: [
      "gh_layout_components",
      "gh_get_canvas_state",
      "gh_expire_solution",
      "gh_get_document_info",
      "gh_clear_graph",
      "gh_clear_canvas",
    ],
    async run(stage) {
      const { call } = stage;
      await call("gh_build_graph", ROW);
      await call("gh_build_graph", { ...ROW, graph_id: "other" });
      await call("gh_set_parameter_value", { nickname: "other/count", value: 1 });
      assert.deepEqual([await items(stage, "row/points"), await items(stage, "other/points")], [
        row(0, 2.5, 5),
        row(0),
      ]);

      const { layout_count, edge_count } = await call("gh_layout_components");
      assert.deepEqual([layout_count, edge_count], [8, 6]);
      const { components } = await call("gh_get_canvas_state");
      const [series, points] = ["series", "points"].map((alias) =>
        components.find((entry: Reply) => entry.alias === alias && entry.graph_id === "row")
      );
      assert.ok(series.position[0] < points.position[0]);
      assert.deepEqual(pluck(points.inputs[0].sources, "component_id"), [series.instance_id]);

      assert.equal((await call("gh_expire_solution", { nickname: "row/step" })).expired_count, 1);
      assert.equal(
        (await call("gh_get_component_info", { nickname: "row/points" })).outputs[0].data_count,
        0,
      );
      assert.equal((await call("gh_clear_graph", { graph_id: "row" })).deleted_count, 5);
      assert.deepEqual((await call("gh_get_document_info")).graphs, [{ graph_id: "other", object_count: 5 }]);
      assert.equal((await call("gh_clear_canvas")).deleted_count, 5);
    },
  },
  {
    name: "grasshopper: value lists and port options shape the data",
    commands: ["gh_set_value_list", "gh_set_port_options"],
    async run(stage) {
      const { call } = stage;
      await call("gh_build_graph", ROW);
      await call("gh_add_component", { component_name: "Value List", nickname: "wood" });
      const choices = [{ name: "Oak" }, { name: "Ash", value: 0.5 }];
      await call("gh_set_value_list", { nickname: "wood", items: choices });
      assert.deepEqual(await items(stage, "wood"), ["Oak"]);
      await call("gh_set_parameter_value", { nickname: "wood", value: "Ash" });
      assert.deepEqual(await items(stage, "wood"), [0.5]);

      const output = { nickname: "series", output_index: 0 };
      assert.equal(
        (await call("gh_set_port_options", { ...output, graft: true, simplify: true })).branch_count,
        3,
      );
      await call("gh_set_port_options", { ...output, flatten: true, reverse: true });
      assert.deepEqual(await items(stage, "points"), row(5, 2.5, 0));
    },
  },
  {
    name: "grasshopper: a script's source is replaced and its wires stay",
    commands: ["gh_set_script", "gh_get_script"],
    async run(stage) {
      await stage.call("gh_build_graph", {
        components: [
          { alias: "n", component_name: "Slider", value: 21 },
          { alias: "code", component_name: "C# Script" },
        ],
        connections: [{ source: "n", target: "code", target_input_name: "x" }],
      });
      for (const factor of [2, 3]) {
        const source = `a = System.Convert.ToDouble(x) * ${factor};`;
        await stage.call("gh_set_script", { nickname: "code", source });
        assert.deepEqual(await items(stage, "code", "a"), [21 * factor]);
        assert.ok((await stage.call("gh_get_script", { nickname: "code" })).source.includes(source));
      }
    },
  },
  {
    name: "grasshopper: a saved definition opens with its aliases",
    commands: ["gh_save_definition", "gh_open_definition"],
    async run(stage) {
      const { call, refused, folder } = stage;
      const [binary, xml] = [`${folder}/row.gh`, `${folder}/empty.ghx`];
      await call("gh_build_graph", ROW);
      assert.ok((await call("gh_save_definition", { path: binary })).bytes > 0);
      await call("gh_clear_canvas");
      await call("gh_save_definition", { path: xml });
      assert.equal((await refused("gh_save_definition", { path: binary })).code, "RHINO.FILE_EXISTS");

      const opened = await call("gh_open_definition", { path: binary });
      assert.deepEqual([opened.already_open, opened.object_count], [false, 5]);
      assert.deepEqual(await items(stage, "row/points"), row(0, 2.5, 5));
    },
  },
  {
    name: "grasshopper: the preview and the canvas are pictured",
    commands: ["gh_capture_preview", "gh_capture_canvas"],
    async run({ call, result }) {
      await call("gh_build_graph", ROW);
      const preview = await result("gh_capture_preview", { graph_id: "row", width: 400, height: 300 });
      const { bounds, width } = JSON.parse(preview.text);
      assert.ok(Math.abs(bounds.center[0] - 2.5) < 1e-6 && width === 400, preview.text);
      const canvas = await result("gh_capture_canvas", { targets: ["series", "points"] });
      assert.equal(JSON.parse(canvas.text).object_count, 2);
      for (const { images = [] } of [preview, canvas]) {
        assert.deepEqual(pluck([...images], "mimeType"), ["image/png"]);
      }
    },
  },
];
