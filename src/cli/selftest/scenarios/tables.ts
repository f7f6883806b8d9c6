import assert from "node:assert/strict";
import { join } from "node:path";
import type { Reply, Scenario, Stage } from "../scenario.ts";

const unique = (stem: string) => `${stem} ${crypto.randomUUID().slice(0, 8)}`;
const round = (value: unknown) =>
  JSON.parse(JSON.stringify(value, (_, x) => typeof x === "number" ? Number(x.toFixed(6)) + 0 : x));

async function addBox({ call }: Stage, translation: number[]): Promise<string> {
  const params = { width: 2, length: 4, height: 6 };
  return (await call("create_object", { type: "BOX", params, translation })).id;
}

async function boxOf({ call }: Stage, id: string): Promise<Reply> {
  return round((await call("get_object_info", { id })).bounding_box);
}

async function entry({ call }: Stage, command: string, name: string): Promise<Reply> {
  return (await call(command)).items.find((item: Reply) => item.name === name);
}

function exchange(ending: string): Scenario {
  return {
    name: `files: ${ending} out and in`,
    commands: ["export_file", "import_file"],
    live: ending !== "3dm",
    async run(stage) {
      const { call, refused } = stage;
      const path = join(stage.folder, `box.${ending}`);
      const [box] = [await addBox(stage, [10, 0, 0]), await addBox(stage, [50, 0, 0])];
      assert.equal((await call("export_file", { path, object_ids: [box] })).count, 1);
      assert.equal((await refused("export_file", { path })).code, "RHINO.FILE_EXISTS");
      const units = ["3dm", "stp"].includes(ending) ? null : (await call("get_context")).units.toLowerCase();
      const { result_ids: ids } = await call("import_file", { path, units });
      const boxes = await Promise.all(ids.map((id: string) => boxOf(stage, id)));
      const along = (axis: number) => boxes.flatMap((box: Reply) => [box[0][axis], box[1][axis]]);
      const spans = [0, 1, 2].map((axis) => [Math.min(...along(axis)), Math.max(...along(axis))]);
      assert.deepEqual(spans, [[9, 11], [-2, 2], [-3, 3]]);
      await call("undo");
      assert.equal((await call("get_objects")).total_matching, 2);
    },
  };
}

export const scenarios: Scenario[] = [
  {
    name: "tables: groups",
    commands: ["group_objects", "ungroup_objects", "list_groups"],
    async run(stage) {
      const { call } = stage;
      const [name, ids] = [unique("Frame"), [await addBox(stage, [0, 0, 0]), await addBox(stage, [5, 0, 0])]];
      await call("group_objects", { name, object_ids: ids });
      assert.equal((await entry(stage, "list_groups", name)).object_count, 2);
      await call("ungroup_objects", { name, object_ids: [ids[0] ?? ""] });
      assert.deepEqual((await call("list_groups", { name })).items, [ids[1]]);
      await call("undo", { steps: 2 });
      assert.equal(await entry(stage, "list_groups", name), undefined);
    },
  },
  {
    name: "tables: blocks",
    commands: ["create_block", "insert_block", "list_blocks", "explode_blocks"],
    async run(stage) {
      const { call } = stage;
      const name = unique("Column");
      const object_ids = [await addBox(stage, [10, 0, 3])];
      const { id } = await call("create_block", { name, object_ids, base_point: [10, 0, 0] });
      assert.deepEqual(await boxOf(stage, id), [[9, -2, 0], [11, 2, 6]]);
      const placing = { points: [[0, 20, 0]], scale: [1, 1, 2], rotation: [0, 0, Math.PI / 2] };
      const { result_ids: inserted } = await call("insert_block", { block: name, ...placing });
      assert.deepEqual(await entry(stage, "list_blocks", name), { name, object_count: 1, instance_count: 2 });
      const { result_ids: [piece] } = await call("explode_blocks", { object_ids: inserted });
      assert.deepEqual(await boxOf(stage, piece), [[-2, 19, 0], [2, 21, 12]]);
      await call("undo", { steps: 3 });
      assert.equal(await entry(stage, "list_blocks", name), undefined);
      assert.deepEqual((await call("get_objects")).objects.map((item: Reply) => item.id), object_ids);
    },
  },
  {
    name: "tables: materials",
    commands: ["create_material", "list_materials", "assign_material"],
    async run(stage) {
      const { call } = stage;
      const [name, object_ids] = [unique("Glass"), [await addBox(stage, [0, 0, 0])]];
      await call("create_material", { name, color: [10, 120, 200], transparency: 0.75 });
      await call("assign_material", { object_ids, material: name });
      const { color, transparency, object_count } = await entry(stage, "list_materials", name);
      assert.deepEqual([color, transparency, object_count], [{ r: 10, g: 120, b: 200 }, 0.75, 1]);
      await call("assign_material", { object_ids, by_layer: true });
      assert.equal((await entry(stage, "list_materials", name)).object_count, 0);
    },
  },
  {
    name: "tables: text and dimensions",
    commands: ["create_text", "create_text_dot", "create_dimension", "list_annotations"],
    async run({ call }) {
      const text = "Süd {1} \\P\nlevel 2";
      const made = [
        await call("create_text", { text, point: [1, 2, 3], height: 5 }),
        await call("create_text_dot", { text: "A1", point: [4, 5, 6] }),
      ];
      const dimensions: [string, number[][], number][] = [
        ["aligned", [[0, 0, 0], [30, 40, 0]], 50],
        ["horizontal", [[0, 0, 0], [30, 40, 0]], 30],
        ["vertical", [[0, 0, 0], [30, 40, 0]], 40],
        ["radius", [[0, 0, 0], [3, 4, 0]], 5],
        ["diameter", [[0, 0, 0], [3, 4, 0]], 10],
        ["angle", [[0, 0, 0], [9, 0, 0], [0, 9, 0]], 90],
      ];
      for (const [type, points] of dimensions) {
        made.push(await call("create_dimension", { type, points, location: [20, 50, 0] }));
      }
      const { items } = await call("list_annotations");
      const listed = made.map(({ id }) => items.find((item: Reply) => item.id === id));
      const expected = [text, "A1", ...dimensions.map(([, , value]) => value)];
      assert.deepEqual(round(listed.map((item) => item.text ?? item.value)), expected);
    },
  },
  ...["3dm", "stp", "stl", "obj", "dwg"].map(exchange),
];
