// Outlines with arcs and holes, and the solids made from them.
import assert from "node:assert/strict";
import type { JsonObject } from "../../../base/json.ts";
import type { Reply, Scenario, Stage } from "../scenario.ts";
import { assertNear, columns, extent, skillScenario } from "../skill_stage.ts";

const { PI } = Math;

async function draw({ call }: Stage, type: string, params: JsonObject): Promise<string> {
  return (await call("create_object", { type, params })).id;
}

async function metricsOf({ call }: Stage, id: string): Promise<Reply> {
  return (await call("analyze_objects", { id })).analyses[0].metrics;
}

export const scenarios: Scenario[] = [
  {
    name: "openings: an upright plate with a round end and bolt holes",
    commands: ["extrude_curve", "list_edges_and_faces"],
    async run(stage) {
      const { call, refused } = stage;
      const points = [[0, 0, 0], [20, 0, 0], [25, 0, 5], [20, 0, 10], [0, 0, 10], [0, 0, 0]];
      const curve_id = await draw(stage, "POLYLINE", { points, arc_at: [2] });
      const hole = (x: number, y: number) =>
        draw(stage, "CIRCLE", { center: [x, 0, 5], radius: 2, normal: [0, y, 0] });
      const inner_curve_ids = [await hole(5, 1), await hole(20, -1)];
      const face = await call("create_planar_region", { outer_curve_id: curve_id, inner_curve_ids });
      const area = 200 + 12.5 * PI - 8 * PI;
      for (const source of [{ curve_id, inner_curve_ids }, { curve_id: face.id }]) {
        for (const direction of [[0, 3, 0], [0, -3, 0], [1, 3, 2]]) {
          const { result_id: id } = await call("extrude_curve", { ...source, direction });
          assertNear((await metricsOf(stage, id)).volume, 3 * area);
        }
      }

      const { result_id: id } = await call("extrude_curve", {
        curve_id,
        inner_curve_ids,
        direction: [0, 3, 0],
      });
      const { edges, faces } = await call("list_edges_and_faces", { id, bbox: [[-1, 3, -1], [30, 3, 11]] });
      assertNear(columns(faces, "area", "normal"), [[area, [0, 1, 0]]]);
      assert.deepEqual(columns(edges, "type").flat().sort(), [
        "arc",
        "circle",
        "circle",
        "line",
        "line",
        "line",
      ]);
      const astray = { curve_id, inner_curve_ids: [await hole(0, 1)], direction: [0, 3, 0] };
      assert.match((await refused("extrude_curve", astray)).message, /crosses or touches/);
    },
  },
  {
    name: "openings: unite and subtract flat curves",
    commands: ["boolean_curves"],
    async run(stage) {
      const { call } = stage;
      const oblong = async (x: number, y: number, width: number, length: number): Promise<string> =>
        (await call("create_rectangle", { corner: [x, y, 0], width, length })).result_ids[0];
      const object_ids = [await oblong(0, 0, 10, 4), await oblong(0, 0, 4, 10)];
      const subtract_ids = [await draw(stage, "CIRCLE", { radius: 1 }), await oblong(6, 1, 1, 2)];
      const { result_ids: ids } = await call("boolean_curves", { object_ids, subtract_ids });
      const [outline, opening] = await Promise.all(ids.map((id: string) => metricsOf(stage, id)));
      assertNear([ids.length, outline.area, outline.length, opening.area], [2, 64 - PI / 4, 38 + PI / 2, 2]);
    },
  },

  skillScenario("stair_with_landings", async ({ run, call, refusal, layer }) => {
    // A slope of 3 in 4 makes a waist of 0.8 one unit deep.
    const stair = { rise: 30, maxRiser: 3.2, going: 4, width: 10, waist: 0.8, landing: 12, well: 2 };
    const flights = 10 * (10 * (6 + 4) - 2 / 3);
    const turns: [number, number, number[], number[]][] = [
      [0, 10, [0, 0, 0], [52, 10, 30]],
      [90, 10, [0, 0, 0], [32, 30, 30]],
      [-90, 10, [0, -20, 0], [32, 10, 30]],
      [180, 22, [0, 0, 0], [32, 22, 30]],
      [-180, 22, [0, -12, 0], [32, 10, 30]],
    ];
    for (const [turnDegrees, landingWidth, min, max] of turns) {
      const { volume, created, runs, footprint } = await run({ ...stair, turnDegrees, targetLayer: layer });
      const [along, across] = max.map((value, axis) => value - (min[axis] ?? 0));
      assertNear([runs, footprint], [[20, 20], { along, across }]);
      assertNear([volume, ...extent(created)], [flights + 12 * landingWidth, 3, min, max]);
      const { pairs } = await call("measure_objects", { object_ids: created.ids.items });
      assert.ok(pairs.length >= 2 && pairs.every((pair: Reply) => pair.touching));
    }
    assert.match(await refusal({ ...stair, flights: 11 }), /from 1 to the number of risers, 10/);
  }),
];
