import assert from "node:assert/strict";
import { figures, near } from "../figures.ts";
import type { Scenario } from "../scenario.ts";

export const scenarios: Scenario[] = [{
  name: "shaping: extrude, loft, cap, revolve and pipe",
  commands: ["extrude_curve", "loft", "cap_holes", "revolve_curve", "pipe", "create_rectangle"],
  async run(stage) {
    const { make, square, line, only, metrics, boxOf } = figures(stage);
    const base = await square(4);
    const extrude = async (direction: number[]) =>
      (await stage.call("extrude_curve", { curve_id: base, direction })).result_id;
    near(await boxOf(await extrude([0, 0, -3])), [[0, 0, -3], [4, 4, 0]]);
    const leaning = await metrics(await extrude([2, 0, 3]));
    near([leaning.volume, leaning.volume_centroid], [48, [3, 2, 1.5]]);
    assert.equal(
      (await stage.refused("extrude_curve", { curve_id: base, direction: [1, 0, 0] })).code,
      "RHINO.INVALID_INPUT",
    );

    const frustum = await only("loft", { curve_ids: [base, await square(2, [1, 1, 3])], loft_type: 3 });
    assert.equal((await metrics(frustum)).is_solid, false);
    assert.equal(await only("cap_holes", { object_ids: [frustum] }), frustum);
    near((await metrics(frustum)).volume, 28);

    const vase = await only("revolve_curve", {
      curve_id: await line([2, 0, 0], [1, 0, 3]),
      origin: [0, 0, 0],
      cap: true,
    });
    near((await metrics(vase)).volume, 7 * Math.PI);
    near(
      (await metrics(await only("pipe", { curve_id: await line([0, 0, 0], [3, 4, 0]), radius: 1 }))).volume,
      5 * Math.PI,
      1e-3,
    );
    const bend = await make("ARC", { center: [0, 0, 0], radius: 6, angle: 90 });
    near((await metrics(await only("pipe", { curve_id: bend, radius: 1 }))).volume, 3 * Math.PI ** 2, 0.01);
  },
}, {
  name: "shaping: planar faces, explode and join",
  commands: ["create_planar_region", "create_planar_faces", "explode_objects", "join_objects"],
  async run(stage) {
    const { square, circle, block, line, only, metrics } = figures(stage);
    const [outer, hole] = [await square(10), await circle(2, [5, 5, 0])];
    const region = await stage.call("create_planar_region", {
      outer_curve_id: outer,
      inner_curve_ids: [hole],
    });
    assert.deepEqual([region.face_count, region.outer_loop_count, region.inner_loop_count], [1, 1, 1]);
    near((await metrics(region.id)).area, 100 - 4 * Math.PI);
    near(
      (await metrics(await only("create_planar_faces", { curve_ids: [hole, outer] }))).area,
      100 - 4 * Math.PI,
    );

    const faces = await stage.call("explode_objects", {
      object_ids: [await block([0, 0, 5], [1, 2, 3], { name: "Crate" }), hole],
    });
    assert.deepEqual([faces.count, faces.unused_ids], [6, [hole]]);
    await only("join_objects", { object_ids: [region.id, ...faces.result_ids] });
    near((await stage.call("analyze_objects", { name: "Crate" })).analyses[0].metrics.volume, 6);
    const sides = await stage.call("explode_objects", { object_ids: [outer] });
    const stray = await line([50, 0, 0], [60, 0, 0]);
    const joined = await stage.call("join_objects", { object_ids: [stray, ...sides.result_ids] });
    assert.deepEqual([sides.count, joined.count, joined.unused_ids], [4, 1, [stray]]);
    near((await metrics(joined.result_ids[0])).area, 100);
  },
}, {
  name: "shaping: offset, fillet, interpolate, intersect and split curves",
  commands: ["offset_curve", "fillet_curve", "create_interpolated_curve", "intersect_curves", "split_curve"],
  async run(stage) {
    const { square, circle, line, only, metrics, boxOf } = figures(stage);
    const outline = await square(4);
    near(await boxOf(await only("offset_curve", { curve_id: outline, distance: 1 })), [[-1, -1, 0], [
      5,
      5,
      0,
    ]]);
    near(await boxOf(await only("offset_curve", { curve_id: outline, distance: 1, plane: [0, 0, -1] })), [[
      1,
      1,
      0,
    ], [3, 3, 0]]);
    const chord = await line([-9, 3, 0], [9, 3, 0]);
    near(await boxOf(await only("offset_curve", { curve_id: chord, distance: 2 })), [[-9, 1, 0], [9, 1, 0]]);
    assert.match(
      (await stage.refused("fillet_curve", { curve_id: outline, radius: 3 })).message,
      /at most 2\b/,
    );
    near((await metrics(await only("fillet_curve", { curve_id: outline, radius: 1 }))).area, 12 + Math.PI);
    const arch = await only("create_interpolated_curve", { points: [[0, 0, 0], [5, 0, 3], [10, 0, 0]] });
    near(await boxOf(arch), [[0, 0, 0], [10, 0, 3]]);

    const ring = await circle(5);
    const { points, point_ids } = await stage.call("intersect_curves", {
      curve_id_a: ring,
      curve_id_b: chord,
      name: "Hit",
    });
    near(points, [[4, 3, 0], [-4, 3, 0]], 1e-4);
    assert.equal((await stage.call("get_object_info", { id: point_ids[0] })).name, "Hit_point");
    const { result_ids: [upper, lower, ...others] } = await stage.call("split_curve", {
      curve_id: ring,
      point_ids,
    });
    const angle = 2 * Math.acos(0.6);
    near([(await metrics(upper)).length, (await metrics(lower)).length, others.length], [
      5 * angle,
      5 * (2 * Math.PI - angle),
      0,
    ], 1e-4);
    assert.equal((await stage.refused("analyze_objects", { id: ring })).code, "RHINO.NOT_FOUND");
  },
}, {
  name: "shaping: copy, array, mirror and transform a set",
  commands: ["copy_objects", "array_objects", "mirror_objects", "transform_objects"],
  async run(stage) {
    const { block, only, boxOf } = figures(stage);
    const id = await block([1, 0, 0], [2, 1, 1]);
    const twin = await only("copy_objects", { object_ids: [id], translation: [4, 0, 0] });
    const array = async (pattern: object) => {
      const { count, result_ids } = await stage.call("array_objects", { object_ids: [id], ...pattern });
      return [count, await boxOf(result_ids.at(-1))];
    };
    near(await array({ linear: { count: 3, step: [0, 0, 4] } }), [2, [[1, 0, 8], [3, 1, 9]]]);
    near(await array({ grid: [{ count: 3, step: [5, 0, 0] }, { count: 2, step: [0, 7, 0] }] }), [5, [[
      11,
      7,
      0,
    ], [13, 8, 1]]]);
    near(await array({ polar: { count: 4, center: [0, 0, 0] } }), [3, [[0, -3, 0], [1, -1, 1]]]);
    near(await array({ polar: { count: 3, center: [0, 0, 0], angle_degrees: 90 } }), [2, [[-1, 1, 0], [
      0,
      3,
      1,
    ]]]);
    near(
      await boxOf(await only("mirror_objects", { object_ids: [id], origin: [0, 0, 0], normal: [2, 0, 0] })),
      [[-3, 0, 0], [-1, 1, 1]],
    );
    await stage.call("transform_objects", {
      object_ids: [id, twin],
      scale: [2, 1, 1],
      rotation: [0, 0, Math.PI / 2],
      translation: [0, 0, 1],
    });
    near([await boxOf(id), await boxOf(twin)], [[[3.5, -5.5, 1], [4.5, -1.5, 2]], [[3.5, 2.5, 1], [
      4.5,
      6.5,
      2,
    ]]]);
  },
}, {
  name: "shaping: meshes",
  commands: ["create_mesh", "mesh_objects"],
  async run(stage) {
    const { block, only, metrics } = figures(stage);
    const vertices = [[0, 0, 0], [2, 0, 0], [2, 2, 0], [0, 2, 0], [1, 1, 3]];
    const faces = [[3, 2, 1, 0], [0, 1, 4], [1, 2, 4], [2, 3, 4], [3, 0, 4]];
    const pyramid = await metrics(await only("create_mesh", { vertices, faces }));
    near([pyramid.volume, pyramid.volume_centroid, pyramid.edge_count], [4, [1, 1, 0.75], 8]);
    assert.match(
      (await stage.refused("create_mesh", { vertices, faces: [[0, 1, 4], [0, 1, 5]] })).message,
      /faces\[1\]/,
    );
    near(
      (await metrics(await only("mesh_objects", { object_ids: [await block([0, 0, 0], [1, 2, 3])] }))).volume,
      6,
    );
  },
}];
