// Where RhinoCommon's answer is not what its name suggests: false for a miss, null for no overlap, a Brep for a surface.
import assert from "node:assert/strict";
import { figures, near } from "../figures.ts";
import type { Reply, Scenario } from "../scenario.ts";

export const scenarios: Scenario[] = [{
  name: "measuring: a section passes over the solids that its plane misses",
  commands: ["section_profile"],
  async run(stage) {
    const { block, make } = figures(stage);
    const object_ids = [
      await block([0, 0, 0], [2, 3, 2]),
      await block([0, 0, 1.5], [1, 1, 1]),
      await make("SPHERE", { radius: 1 }, { translation: [0, 0, 50] }),
    ];
    const section = await stage.call("section_profile", { object_ids, plane: { axis: "Z", value: 1 } });
    near(section.total_section_area, 6);
  },
}, {
  name: "live: curved solids whose boxes overlap clash only if they share volume",
  commands: ["measure_objects"],
  live: true,
  async run(stage) {
    const { make } = figures(stage);
    const ball = (radius: number, translation: number[]) => make("SPHERE", { radius }, { translation });
    const post = (x: number) => make("CYLINDER", { radius: 1, height: 4 }, { translation: [x, 20, 0] });
    const clashes = async (...object_ids: string[]): Promise<boolean> =>
      (await stage.call("measure_objects", { object_ids })).pairs[0].clash === true;
    const middle = await ball(2, [0, 0, 0]);
    assert.equal(await clashes(middle, await ball(2, [3, 3, 3])), false);
    assert.equal(await clashes(middle, await ball(1, [0, 0, 0])), true);
    assert.equal(await clashes(middle, await ball(2, [3, 0, 0])), true);
    assert.equal(await clashes(await post(0), await post(2)), false);
  },
}, {
  name: "objects: the SURFACE filter finds a surface however it is stored, and no solid",
  commands: ["get_objects", "select_objects"],
  async run(stage) {
    const { make, line, only } = figures(stage);
    const points = [[0, 0, 0], [0, 1, 0], [1, 0, 0], [1, 1, 1]];
    const bare = await make("SURFACE", { count: [2, 2], degree: [1, 1], points });
    const curve_ids = [await line([0, 0, 0], [4, 0, 0]), await line([0, 3, 0], [4, 3, 1])];
    const oneFace = await only("loft", { curve_ids });
    await make("SPHERE", { radius: 1 });
    const { objects } = await stage.call("get_objects", { type_filter: "surface" });
    assert.deepEqual(objects.map(({ id }: Reply) => id), [bare, oneFace]);
    assert.equal((await stage.call("select_objects", { filters: { type: ["SURFACE"] } })).count, 2);
  },
}, {
  name: "shaping: a developable loft joins two curves",
  commands: ["loft"],
  async run(stage) {
    const { line, only, metrics } = figures(stage);
    const rails = [];
    for (const y of [0, 3, 6]) rails.push(await line([0, y, 0], [4, y, 0]));
    assert.match((await stage.refused("loft", { curve_ids: rails, loft_type: 4 })).message, /exactly two/);
    if (stage.headless) return;
    near((await metrics(await only("loft", { curve_ids: rails.slice(0, 2), loft_type: 4 }))).area, 12, 1e-3);
  },
}];
