import assert from "node:assert/strict";
import type { JsonObject } from "../../../base/json.ts";
import type { Reply, Scenario } from "../scenario.ts";

const BOX = { type: "BOX", params: { width: 2, length: 4, height: 6 } };
const GRID = [0, 1, 2].flatMap((x) => [0, 1, 2].map((y) => [x, y, x === 1 && y === 1 ? 3 : 0]));

/** The type asked for, its params, the kind that is stored, and its box. */
const SHAPES: [string, JsonObject, string, number[]][] = [
  ["POINT", { x: 0.123456789, z: 3 }, "POINT", [0.123456789, 0, 3, 0.123456789, 0, 3]],
  ["LINE", { start: [1, 2, 3], end: [4, 0, 3] }, "LINE", [1, 0, 3, 4, 2, 3]],
  ["POLYLINE", { points: [[0, 0, 0], [5, 0, 0], [5, 2, 1]] }, "POLYLINE", [0, 0, 0, 5, 2, 1]],
  ["CIRCLE", { center: [1, 1, 1], radius: 2 }, "CIRCLE", [-1, -1, 1, 3, 3, 1]],
  ["ARC", { radius: 2, angle: 90 }, "ARC", [0, 0, 0, 2, 2, 0]],
  ["ARC", { radius: 2, angle: -90 }, "ARC", [0, -2, 0, 2, 0, 0]],
  ["ELLIPSE", { center: [1, 0, 0], radius_x: 3, radius_y: 1 }, "CURVE", [-2, -1, 0, 4, 1, 0]],
  ["CURVE", { points: [[0, 0, 0], [5, 10, 0], [10, 0, 0]] }, "CURVE", [0, 0, 0, 10, 5, 0]],
  ["BOX", BOX.params, "EXTRUSION", [-1, -2, -3, 1, 2, 3]],
  ["SPHERE", { radius: 2 }, "BREP", [-2, -2, -2, 2, 2, 2]],
  ["CYLINDER", { radius: 1, height: 5 }, "BREP", [-1, -1, 0, 1, 1, 5]],
  ["CONE", { radius: 2, height: 5, cap: false }, "BREP", [-2, -2, 0, 2, 2, 5]],
  ["SURFACE", { count: [3, 3], points: GRID }, "SURFACE", [0, 0, 0, 2, 2, 3]],
];

function assertBox({ bounding_box: box }: Reply, expected: number[]): void {
  const rounded = box.flat().map((value: number) => Number(value.toFixed(9)) + 0);
  assert.deepEqual(rounded, expected);
}

export const scenarios: Scenario[] = [{
  name: "objects: every shape, in its place",
  commands: ["create_object", "get_object_info"],
  async run({ call }) {
    for (const [type, params, kind, box] of SHAPES) {
      const { id } = await call("create_object", { type, params });
      const info = await call("get_object_info", { id });
      // Rhino stores a surface as a polysurface with one face.
      assert.ok(info.type === kind || (type === "SURFACE" && info.type === "BREP"), `${type}: ${info.type}`);
      assertBox(info, box);
    }
  },
}, {
  name: "objects: scale, then rotate, then move",
  commands: ["create_object", "modify_object", "modify_objects"],
  async run({ call }) {
    const placement = { scale: [2, 1, 1], rotation: [0, 0, Math.PI / 2], translation: [10, 0, 0] };
    assertBox(await call("create_object", { ...BOX, ...placement }), [8, -1, -3, 12, 3, 3]);
    const { id } = await call("create_object", { ...BOX, name: "Second" });
    const moved = await call("modify_object", { name: "Second", new_name: "Moved", ...placement });
    assert.deepEqual([moved.id, moved.name], [id, "Moved"]);
    assertBox(moved, [8, -1, -3, 12, 3, 3]);

    const ball = await call("create_object", { type: "SPHERE", params: { radius: 1 } });
    assertBox(await call("modify_object", { id: ball.id, scale: [2, 1, 1] }), [-1, -1, -1, 3, 1, 1]);
    const all = await call("modify_objects", { all: true, objects: [{ translation: [0, 0, 1] }] });
    assert.equal(all.count, 3);
    assertBox(await call("get_object_info", { id }), [8, -1, -2, 12, 3, 4]);
  },
}, {
  name: "objects: many at once, all or none",
  commands: ["create_objects", "modify_objects", "get_objects", "delete_object", "delete_objects"],
  async run({ call, refused }) {
    const columns = Array.from(
      { length: 12 },
      (_, x) => ({ ...BOX, name: "Column", translation: [x * 5, 0, 0] }),
    );
    const { ids } = await call("create_objects", { objects: columns });
    assert.equal(new Set(ids).size, 12);
    assert.match((await refused("get_object_info", { name: "Column" })).message, /12 objects/);

    const failure = await refused("create_objects", { objects: [BOX, { type: "LINE", params: {} }] });
    assert.deepEqual([failure.outcome, failure.message.split(":")[0]], ["rolled_back", "objects[1]"]);
    await refused("modify_objects", { objects: [{ id: ids[0], translation: [1, 0, 0] }, { new_name: "x" }] });
    await refused("delete_objects", { ids: [ids[0], crypto.randomUUID()] });
    assertBox(await call("get_object_info", { id: ids[0] }), [-1, -2, -3, 1, 2, 3]);

    const page = await call("get_objects", { offset: 10, limit: 5, type_filter: "extrusion" });
    assert.deepEqual([page.total_matching, page.objects.length, page.has_more], [12, 2, false]);
    assert.equal((await call("get_objects", { bbox_filter: [[0, 0, 0], [9.5, 1, 1]] })).total_matching, 3);

    const parent = `Frame ${ids[0]}`;
    const { full_path: layer } = await call("create_layer", { name: `${parent}::Columns` });
    await call("modify_object", { id: ids[0], layer });
    const onParent = await call("get_objects", { layer_filter: parent });
    assert.deepEqual([onParent.total_matching, onParent.on_sublayers], [0, 1]);

    assert.equal((await call("delete_object", { id: ids[0] })).name, "Column");
    assert.equal((await call("delete_objects", { ids: ids.slice(1, 4) })).count, 3);
    assert.equal((await call("delete_object", { all: true })).count, 8);
  },
}, {
  name: "objects: attributes, hiding and locking",
  commands: ["update_object_attributes", "get_object_attributes"],
  async run({ call, refused }) {
    const { id } = await call("create_object", { ...BOX, user_strings: { Old: "x", Gone: "y", Kept: "z" } });
    const update = (change: JsonObject) => call("update_object_attributes", { id, ...change });
    await update({
      color: [9, 8, 7],
      user_strings: { Load: 12.5, Gone: null },
      delete_user_strings: ["Old"],
    });
    const { color, color_source, user_strings } = await call("get_object_attributes", { id });
    assert.deepEqual([color, color_source], [{ r: 9, g: 8, b: 7 }, "ColorFromObject"]);
    assert.deepEqual(user_strings, { Kept: "z", Load: "12.5" });
    assert.deepEqual((await update({ clear_user_strings: true, user_strings: { A: true } })).user_strings, {
      A: "true",
    });
    assert.equal(
      (await refused("update_object_attributes", { id, material_index: 9999 })).code,
      "RHINO.NOT_FOUND",
    );

    await call("modify_object", { id, visible: false });
    assert.equal((await call("get_objects")).hidden_skipped, 1);
    assert.equal((await call("get_objects", { include_hidden: true })).objects[0].hidden, true);

    const { visible, locked } = await update({ locked: true });
    assert.deepEqual([visible, locked], [true, true]);
    await refused("modify_object", { id, translation: [1, 0, 0] });
    await refused("update_object_attributes", { id, new_name: "x" });
    await refused("update_object_attributes", { id, visible: false });
    assert.match((await refused("delete_object", { id })).message, /is locked/);
    assert.equal((await call("delete_object", { all: true })).skipped, 1);
    assert.equal((await update({ visible: false, locked: false })).hidden, true);
  },
}, {
  name: "objects: selecting",
  commands: ["select_objects", "get_selected_objects_info", "get_context"],
  async run({ call }) {
    const { ids } = await call("create_objects", {
      objects: [
        { ...BOX, name: "A", color: [255, 0, 0], user_strings: { Use: "Wall" } },
        { ...BOX, name: "B", user_strings: { Use: "Wall" } },
        { type: "POINT", name: "C", color: [255, 0, 0] },
      ],
    });
    const select = async (filters: JsonObject, filters_type = "and") =>
      (await call("select_objects", { filters, filters_type })).count;
    assert.equal(await select({}), 3);
    assert.equal(await select({ ids: [] }), 0);
    assert.equal(await select({ name: ["B"], type: "POINT" }, "or"), 2);
    assert.equal(await select({ Use: ["Wall"], color: [255, 0, 0] }), 1);

    const { selected_objects: [only] } = await call("get_selected_objects_info", {
      include_attributes: true,
    });
    assert.deepEqual([only.name, only.attributes], ["A", { Use: "Wall" }]);
    const { selected_ids, objects_by_type } = await call("get_context");
    assert.deepEqual([selected_ids, objects_by_type], [[ids[0]], { EXTRUSION: 2, POINT: 1 }]);
  },
}];
