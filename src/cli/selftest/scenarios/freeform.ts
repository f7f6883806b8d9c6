import assert from "node:assert/strict";
import { figures, near } from "../figures.ts";
import type { Scenario } from "../scenario.ts";

export const scenarios: Scenario[] = [{
  name: "freeform: booleans keep the base's data and delete only what they used",
  commands: ["boolean_difference", "boolean_union", "boolean_intersection"],
  async run(stage) {
    const { block, only, metrics, count } = figures(stage);
    const wall = await block([0, 0, 0], [6, 1, 3], { name: "Wall" });
    await stage.call("update_object_attributes", { id: wall, user_strings: { Fire: "EI60" } });
    const stray = await block([20, 0, 0], [1, 1, 1]);
    const cut = { base_id: wall, subtract_ids: [await block([1, -1, 1], [2, 3, 1]), stray] };
    near((await stage.call("boolean_difference", { ...cut, dry_run: true })).results[0].volume, 16);
    assert.equal(await count(), 3);
    const { result_ids: [id], unused_ids } = await stage.call("boolean_difference", cut);
    const { name, user_strings } = await stage.call("get_object_attributes", { id });
    assert.deepEqual([name, user_strings, unused_ids, await count()], ["Wall", { Fire: "EI60" }, [stray], 2]);
    near((await metrics(id)).volume, 16);

    const object_ids = [await block([0, 10, 0], [2, 2, 2]), await block([1, 11, 1], [2, 2, 2])];
    near(
      (await metrics(await only("boolean_intersection", { object_ids, delete_sources: false }))).volume,
      1,
    );
    near((await metrics(await only("boolean_union", { object_ids }))).volume, 15);
    assert.equal(await count(), 4);
  },
}, {
  name: "freeform: sweep, project and fillet edges",
  commands: ["sweep1", "project_curve", "fillet_edges"],
  async run(stage) {
    const { block, circle, line, only, metrics, boxOf } = figures(stage);
    const profile = await only("create_rectangle", {
      width: 1,
      length: 2,
      x_axis: [0, 1, 0],
      y_axis: [0, 0, 1],
    });
    const beam = await only("sweep1", {
      rail_id: await line([0, 0, 0], [5, 0, 0]),
      profile_ids: [profile],
      cap_planar_ends: true,
    });
    near((await metrics(beam)).volume, 10, 1e-3);
    // Drawn out of order, so the sweep is a straight bar only if the selector sorts them along the rail.
    for (const x of [2, 5, 0]) {
      const upright = { x_axis: [0, 1, 0], y_axis: [0, 0, 1] };
      await only("create_rectangle", {
        name: "Bar section",
        corner: [x, 0, 0],
        width: 1,
        length: 3,
        ...upright,
      });
    }
    const bar = await only("sweep1", {
      rail_id: await line([0, 0, 0], [5, 0, 0]),
      profile_where: { name: "Bar section" },
      cap_planar_ends: true,
    });
    near((await metrics(bar)).volume, 15, 1e-3);
    const face = await only("create_planar_faces", { curve_ids: [await circle(9)] });
    const shadow = await only("project_curve", {
      curve_id: await line([0, 0, 4], [3, 1, 6]),
      target_ids: [face],
      direction: [0, 0, -1],
    });
    near(await boxOf(shadow), [[0, 0, 0], [3, 1, 0]], 1e-3);
    const cube = await only("fillet_edges", {
      id: await block([0, 0, 0], [4, 4, 4]),
      radius: 1,
      edge_indices: [0],
    });
    near((await metrics(cube)).volume, 60 + Math.PI, 1e-3);
  },
}, {
  name: "freeform: smooth lofts, offsets, corners and meshes",
  commands: ["loft", "offset_curve", "fillet_curve", "mesh_objects"],
  live: true,
  async run(stage) {
    const { make, circle, line, only, metrics, boxOf } = figures(stage);
    const curve_ids = [await circle(2), await circle(2, [0, 0, 1]), await circle(2, [0, 0, 3])];
    near((await metrics(await only("loft", { curve_ids }))).area, 12 * Math.PI, 1e-3);
    const ellipse = await make("ELLIPSE", { center: [0, 0, 0], radius_x: 5, radius_y: 3 });
    near(await boxOf(await only("offset_curve", { curve_id: ellipse, distance: 1 })), [[-6, -4, 0], [
      6,
      4,
      0,
    ]], 0.01);
    const object_ids = [
      await make("ARC", { center: [0, 0, 0], radius: 5, angle: 90 }),
      await line([0, 0, 0], [5, 0, 0]),
    ];
    const hook = await only("fillet_curve", {
      curve_id: await only("join_objects", { object_ids }),
      radius: 1,
    });
    const turn = Math.asin(0.25);
    near((await metrics(hook)).length, Math.sqrt(15) + Math.PI / 2 + turn + 5 * (Math.PI / 2 - turn), 0.01);
    const ball = await only("mesh_objects", {
      object_ids: [await make("SPHERE", { radius: 3 })],
      density: 1,
    });
    near((await metrics(ball)).volume, 36 * Math.PI, 0.02);
  },
}];
