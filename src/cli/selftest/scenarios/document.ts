import assert from "node:assert/strict";
import { join } from "node:path";
import type { Reply, Scenario } from "../scenario.ts";

const POINT = { type: "POINT", params: { x: 1000 } };

export const scenarios: Scenario[] = [{
  name: "document: layers",
  commands: [
    "create_layer",
    "update_layer",
    "delete_layer",
    "get_layers",
    "get_or_set_current_layer",
    "get_document_summary",
  ],
  async run({ call, refused }) {
    const first = await call("get_or_set_current_layer");
    const level = await call("create_layer", { name: "Level 1", color: [10, 20, 30] });
    const walls = await call("create_layer", { name: "Partitions", parent: "level 1" });
    await call("create_layer", { name: "Level 2::Partitions" });
    assert.deepEqual([level.color, walls.parent], [{ r: 10, g: 20, b: 30 }, level.id]);
    assert.match((await refused("create_layer", { name: "LEVEL 1" })).message, /already exists/);
    assert.match(
      (await refused("create_layer", { name: "x", parent: "Levle 1" })).message,
      /Closest: "Level 1"/,
    );
    assert.match((await refused("get_or_set_current_layer", { name: "Partitions" })).message, /full path/);

    await call("get_or_set_current_layer", { guid: walls.id });
    const { id } = await call("create_object", POINT);
    await call("create_objects", { objects: [0, 1].map(() => ({ ...POINT, layer: "Level 2::Partitions" })) });
    const summary = await call("get_document_summary");
    assert.deepEqual(summary.objects_by_layer, { "Level 1::Partitions": 1, "Level 2::Partitions": 2 });
    assert.equal(
      summary.layer_hierarchy.find((layer: Reply) => layer.id === level.id).children[0].id,
      walls.id,
    );

    assert.match((await refused("update_layer", { guid: level.id, locked: true })).message, /current layer/);
    await call("get_or_set_current_layer", { guid: first.id });
    await call("update_layer", { guid: level.id, new_name: "Ground", locked: true, visible: false });
    const { layers } = await call("get_layers");
    const { full_path, visible, locked, object_count } = layers.find((layer: Reply) => layer.id === walls.id);
    assert.deepEqual([full_path, visible, locked, object_count], ["Ground::Partitions", false, true, 1]);
    assert.match((await refused("delete_object", { id })).message, /locked by its parent "Ground"/);
    await refused("create_object", { ...POINT, layer: "Ground" });

    assert.match((await call("update_layer", { guid: walls.id, locked: false })).note, /locked.*"Ground"/);

    await call("update_layer", { name: "Ground", locked: false });
    assert.match((await call("update_layer", { guid: walls.id, visible: true })).note, /hidden.*"Ground"/);
    const moved = await call("modify_objects", { all: true, objects: [{ translation: [1, 0, 0] }] });
    const deleted = await call("delete_object", { all: true });
    assert.deepEqual([moved.count, moved.skipped, deleted.count, deleted.skipped], [2, 1, 2, 1]);

    await call("update_layer", { name: "Ground", visible: true });
    assert.match((await refused("delete_layer", { guid: walls.id })).message, /holds 1 object/);
    await call("delete_object", { id });
    await call("delete_layer", { guid: walls.id });
    assert.equal((await call("get_layers")).count, layers.length - 1);
  },
}, {
  name: "document: undo and redo",
  commands: ["undo", "redo"],
  async run({ call }) {
    const places = async () =>
      (await call("get_objects")).objects.map((point: Reply) => point.geometry[0]).sort();
    const { ids } = await call("create_objects", { objects: [POINT, POINT] });
    await call("modify_object", { id: ids[0], translation: [1, 0, 0] });
    await call("delete_object", { id: ids[1] });
    assert.equal((await call("undo", { steps: 2 })).undone_steps, 2);
    assert.deepEqual(await places(), [1000, 1000]);
    assert.equal((await call("redo", { steps: 5 })).redone_steps, 2);
    assert.deepEqual(await places(), [1001]);
  },
}, {
  name: "document: units and user text",
  commands: ["set_units", "set_document_user_text", "get_document_user_text"],
  async run({ call, refused }) {
    const { units, tolerance } = (await call("get_document_summary")).meta_data;
    await call("set_units", { units: "mm", tolerance: 0.01 });
    const { id } = await call("create_object", POINT);
    assert.match((await refused("set_units", { units: "Meters" })).message, /scale_objects/);
    assert.equal((await call("get_context")).units, "Millimeters");
    const metric = await call("set_units", { units: "metres", scale_objects: true });
    assert.deepEqual([metric.units, metric.tolerance.toFixed(9)], ["Meters", "0.000010000"]);
    assert.deepEqual((await call("get_object_info", { id })).geometry, [1, 0, 0]);
    await call("set_units", { units, tolerance, scale_objects: false });

    const job = async () =>
      (await call("get_document_user_text")).entries.find(({ key }: Reply) => key === "Job");
    await call("set_document_user_text", { user_strings: { Job: 2041 } });
    assert.equal((await job()).value, "2041");
    await call("set_document_user_text", { user_strings: { Job: null } });
    assert.equal(await job(), undefined);
  },
}, {
  // Opening a file for real leaves the host in a saved model, so workspace.ts does that last.
  name: "document: saving a copy, and keeping unsaved work",
  commands: ["save_document", "open_document"],
  async run({ call, refused, folder }) {
    const path = join(folder, "copy.3dm");
    await call("create_object", POINT);
    assert.equal((await call("save_document", { path, copy: true })).bytes, Deno.statSync(path).size);
    assert.equal((await refused("save_document", { path, copy: true })).code, "RHINO.FILE_EXISTS");
    assert.equal((await refused("open_document", { path })).code, "RHINO.DRAWING_NOT_CLEAN");
    assert.notEqual((await call("get_context")).document_path, path);
  },
}];
