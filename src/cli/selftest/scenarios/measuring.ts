import assert from "node:assert/strict";
import { figures, near } from "../figures.ts";
import type { Reply, Scenario } from "../scenario.ts";

export const scenarios: Scenario[] = [{
  name: "measuring: lengths, areas and volumes",
  commands: ["analyze_objects"],
  async run(stage) {
    const { make, circle, block, metrics, boxOf } = figures(stage);
    const egg = await make("SPHERE", { radius: 2 }, { scale: [3, 1, 1] });
    near((await metrics(egg)).volume, 32 * Math.PI);
    near(await boxOf(egg), [[-2, -2, -2], [10, 2, 2]]);
    const slab = await metrics(await block([1, 2, 3], [4, 5, 6]));
    near([slab.volume, slab.area, slab.volume_centroid], [120, 148, [3, 4.5, 6]]);
    assert.deepEqual([slab.is_solid, slab.face_count, slab.edge_count, slab.naked_edge_count], [
      true,
      6,
      12,
      0,
    ]);
    const ring = await metrics(await circle(2, [0.123456, 0, 0]));
    near([ring.length, ring.area, ring.centroid], [4 * Math.PI, 4 * Math.PI, [0.123456, 0, 0]], 1e-12);
    const tube = await metrics(await make("CYLINDER", { radius: 1, height: 3, cap: false }));
    near(tube.area, 6 * Math.PI);
    assert.equal(tube.volume, undefined);
    assert.equal(
      (await stage.refused("analyze_objects", { id: egg, selected: true })).code,
      "RHINO.INVALID_INPUT",
    );
  },
}, {
  name: "measuring: touching is no clash",
  commands: ["measure_objects"],
  async run(stage) {
    const { block, line } = figures(stage);
    const measure = (...object_ids: string[]) => stage.call("measure_objects", { object_ids });
    const slab = await block([0, 0, 0], [10, 10, 1]);
    const column = await block([1, 1, 1], [1, 1, 3]);
    const duct = await block([5, 5, -1], [1, 1, 4]);
    const far = await block([13, 14, 0], [1, 1, 1]);
    const verdict = (pair: Reply) => [pair.object_b, pair.clash, pair.touching, pair.intersection_count];
    const { pairs, clash_count } = await measure(slab, column, duct, far);
    assert.deepEqual(pairs.map(verdict), [[duct, true, false, 2], [column, false, true, 1]]);
    assert.equal(clash_count, 1);
    const apart = await measure(slab, far);
    assert.deepEqual(verdict(apart), [far, false, false, 0]);
    near([apart.bbox_gap, apart.distance], [5, 5]);
    const crossing = await measure(await line([0, 0, 0], [2, 2, 0]), await line([0, 2, 0], [2, 0, 0]));
    assert.deepEqual([crossing.method, crossing.clash, crossing.intersection_count], ["curve", true, 1]);
  },
}, {
  name: "measuring: clashes and slanted sections of curved solids",
  commands: ["measure_objects", "section_profile"],
  live: true,
  async run(stage) {
    const { make, block } = figures(stage);
    const post = await make("CYLINDER", { radius: 1, height: 10 });
    const contact = async (other: string) => {
      const { clash, touching } = await stage.call("measure_objects", { object_ids: [post, other] });
      return [clash, touching];
    };
    assert.deepEqual(await contact(await block([0.5, -2, 1], [3, 4, 1])), [true, false]);
    assert.deepEqual(await contact(await block([-2, -2, -1], [4, 4, 1])), [false, true]);
    assert.deepEqual(await contact(await block([0.8, 0.8, 1], [1, 1, 1])), [false, false]);
    const cut = await stage.call("section_profile", {
      id: post,
      plane: { origin: [0, 0, 5], normal: [1, 0, 1] },
    });
    near(cut.total_section_area, Math.PI * Math.SQRT2, 0.01);
  },
}, {
  name: "measuring: sections",
  commands: ["section_profile", "create_section_curves"],
  async run(stage) {
    const { make, only, metrics, count } = figures(stage);
    const points = [[2, 0, 0], [3, 0, 0], [3, 0, 4], [2, 0, 4], [2, 0, 0]];
    const tube = await only("revolve_curve", {
      curve_id: await make("POLYLINE", { points }),
      origin: [0, 0, 0],
    });
    const { total_section_area, profiles: [{ loops }] } = await stage.call("section_profile", {
      id: tube,
      plane: { axis: "z", value: 1 },
    });
    near(total_section_area, 5 * Math.PI, 1e-3);
    near(
      loops.filter((loop: Reply) => loop.is_hole).map((loop: Reply) => loop.perimeter),
      [4 * Math.PI],
      1e-3,
    );
    const ball = await make("SPHERE", { radius: 2 });
    const { sections } = await stage.call("section_profile", { id: ball, profile: { axis: "X", count: 2 } });
    near(sections.map((cut: Reply) => [cut.position, cut.total_section_area]), [[-1, 3 * Math.PI], [
      1,
      3 * Math.PI,
    ]], 1e-3);
    assert.equal(await count(), 3);
    const equator = await only("create_section_curves", {
      object_ids: [ball],
      plane: { axis: "Z", value: 0 },
    });
    near((await metrics(equator)).length, 4 * Math.PI, 1e-3);
  },
}, {
  name: "measuring: a capture fits the limits and leaves the view alone",
  commands: ["capture_viewport"],
  async run(stage) {
    const id = await figures(stage).block([100, 0, 0], [2, 4, 6]);
    const before = await stage.call("capture_viewport");
    const framed = await stage.call("capture_viewport", {
      viewport: "TOP",
      width: 4000,
      height: 1000,
      frame_object_ids: [id],
    });
    assert.ok(framed.width < 2000 && Math.abs(framed.width / framed.height - 4) < 0.02);
    assert.deepEqual([framed.projection, framed.visible_object_count], ["parallel", 1]);
    near(framed.camera_target.slice(0, 2), [101, 2], 1e-3);
    assert.deepEqual(await stage.call("capture_viewport"), before);
  },
}, {
  name: "measuring: a capture draws only what where matches, and cuts away the camera's side",
  commands: ["capture_viewport"],
  async run(stage) {
    const { block } = figures(stage);
    const frame_bbox = { min: [0, 0, 0], max: [10, 10, 10] };
    const picture = async (args = {}) =>
      (await stage.result("capture_viewport", { viewport: "top", frame_bbox, ...args })).images?.[0]?.data;
    await block([1, 1, 0], [4, 4, 2]);
    const lower = await picture();
    await block([3, 3, 6], [6, 6, 2]);
    const both = await picture();
    assert.ok(both !== lower, "The upper block is not drawn");
    assert.ok(
      await picture({ where: { bbox: [[0, 0, 0], [6, 6, 3]] } }) === lower,
      "where leaves out nothing",
    );
    assert.ok(await picture({ cut: { axis: "Z", value: 4 } }) === lower, "The cut takes the wrong side");
    assert.ok(await picture({ cut: { axis: "Z", value: 1 } }) !== lower, "The cut face is not filled");
    assert.ok(await picture() === both, "The cut stayed on");
  },
}];
