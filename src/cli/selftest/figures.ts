// Shapes and comparisons for the scenarios that assert geometry.
import assert from "node:assert/strict";
import type { JsonObject } from "../../base/json.ts";
import type { Reply, Stage } from "./scenario.ts";

export type Triple = [number, number, number];

/** Compares numbers, or nested lists of them. Rhino fits curved results to its tolerance, hence the default. */
export function near(actual: Reply, expected: Reply, share = 1e-6): void {
  const [got, wanted] = [[actual].flat(3), [expected].flat(3)];
  const agree = got.length === wanted.length &&
    wanted.every((value, at) => Math.abs(got[at] - value) <= share * Math.max(1, Math.abs(value)));
  assert.ok(agree, `Expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual)}`);
}

export function figures({ call }: Pick<Stage, "call">) {
  const make = async (type: string, params: JsonObject, more: JsonObject = {}): Promise<string> =>
    (await call("create_object", { type, params, ...more })).id;
  const analyze = async (id: string) => (await call("analyze_objects", { id })).analyses[0];
  return {
    make,
    analyze,
    metrics: async (id: string) => (await analyze(id)).metrics,
    boxOf: async (id: string) => (await analyze(id)).bounding_box,
    count: async (): Promise<number> => (await call("get_objects", { limit: 1 })).total_matching,
    line: (start: Triple, end: Triple) => make("LINE", { start, end }),
    circle: (radius: number, center: Triple = [0, 0, 0]) => make("CIRCLE", { radius, center }),
    square: async (side: number, corner: Triple = [0, 0, 0]): Promise<string> =>
      (await call("create_rectangle", { width: side, length: side, corner })).result_ids[0],
    block: ([x, y, z]: Triple, [width, length, height]: Triple, more: JsonObject = {}) =>
      make("BOX", { width, length, height }, {
        translation: [x + width / 2, y + length / 2, z + height / 2],
        ...more,
      }),
    /** The id of the one object that a command makes. */
    async only(command: string, args: JsonObject): Promise<string> {
      const { result_ids: ids } = await call(command, args);
      assert.equal(ids.length, 1);
      return ids[0];
    },
  };
}
