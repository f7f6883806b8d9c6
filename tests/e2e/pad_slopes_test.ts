// Side slopes in Rhino's cut_and_fill, against closed forms.
import assert from "node:assert/strict";
import { seededRandom } from "../support/random.ts";
import { startSession } from "../support/session.ts";
import { stepsOf } from "../support/steps.ts";

/** A corner's cone is built in steps of 5°, so this stands where a circle has π. */
const POLYGON_PI = 36 * Math.sin(Math.PI / 36);

const RECTANGLE = [[-15, -10], [15, -10], [15, 10], [-15, 10]];

function near(actual, expected, share = 1e-6) {
  assert.ok(
    Math.abs(actual - expected) <= share * Math.max(1, Math.abs(expected)),
    `${actual} is not ${expected}`,
  );
}

/** Under or over a pad on level ground: the prism, a wedge along each side, and one whole cone at the corners. */
function onLevelGround({ area, perimeter, pi = POLYGON_PI }, height, slope) {
  return area * height + perimeter * slope * height ** 2 / 2 + pi * slope ** 2 * height ** 3 / 3;
}

for (
  const [units, perMetre, east, north] of [["meters", 1, 0, 0], ["millimeters", 1000, 450_000, 5_400_000]]
) {
  Deno.test(`a pad with side slopes, in ${units} at (${east}, ${north})`, async (t) => {
    await using cad = await startSession();
    const { run } = stepsOf(cad);
    await run("set_units", { units });
    const at = (x, y, z) => [east + x, north + y, z].map((metres) => metres * perMetre);
    const outline = (name, corners, level) =>
      cad.call("create_object", {
        type: "POLYLINE",
        name,
        params: { points: [...corners, corners[0]].map(([x, y]) => at(x, y, level(x, y))) },
      });
    const square = [[-80, -80], [80, -80], [80, 80], [-80, 80]];
    for (const [name, grade] of [["Flat", 0], ["Hill", 0.1]]) {
      const vertices = square.map(([x, y]) => at(x, y, grade * x));
      await run("create_mesh", { name, vertices, faces: [[0, 1, 2, 3]] });
    }
    await outline("Pad", RECTANGLE, () => 3);
    const request = ({ levels = [], ...params }) => ({
      skill: "cut_and_fill",
      params: {
        terrain: "Flat",
        design: "Pad",
        units: "m",
        levels: levels.map((z) => z * perMetre),
        ...params,
      },
    });
    const measure = (params) => cad.call("rhino_query", request(params));

    await t.step("on level ground, each slope on its own side", async () => {
      const { volumes: [raised, sunk, flush], balancedLevel } = await measure({
        cutSlope: 1.5,
        fillSlope: 2,
        levels: [3, -4, 0],
      });
      const pad = { area: 600, perimeter: 100 };
      near(raised.fill, onLevelGround(pad, 3, 2));
      near(raised.planArea, 600 + 100 * 6 + POLYGON_PI * 6 ** 2);
      near(sunk.cut, onLevelGround(pad, 4, 1.5));
      [raised.cut, sunk.fill, flush.cut, flush.fill, balancedLevel].forEach((nothing) =>
        near(nothing, 0, 1e-4)
      );
      near(flush.planArea, 600);
    });

    await t.step("a round pad makes a frustum", async () => {
      const params = { center: at(0, 0, 3), radius: 10 * perMetre };
      await cad.call("create_object", { type: "CIRCLE", name: "Tank", params });
      const { volumes: [{ fill }] } = await measure({ design: "Tank", fillSlope: 2 });
      near(fill, Math.PI * 3 * (10 ** 2 + 10 * 16 + 16 ** 2) / 3, 1e-4);
    });

    await t.step("slopes meet in a valley at an inner corner, whichever way the outline runs", async () => {
      await outline("Ell", [[0, 0], [0, 30], [15, 30], [15, 15], [30, 15], [30, 0]], () => 2);
      const { volumes: [{ fill }] } = await measure({ design: "Ell", fillSlope: 2 });
      // Five quarter cones, less the square in which two wedges overlap.
      near(fill, onLevelGround({ area: 675, perimeter: 120, pi: 1.25 * POLYGON_PI - 1 }, 2, 2), 1e-5);
    });

    await t.step("on a plane, a section through the pad has its closed form", async () => {
      // In a strip clear of the corners, the ground is 1.5 above the pad's east edge and 1.5 below its west.
      await outline("Strip", [[-70, -5], [70, -5], [70, 5], [-70, 5]], () => 0);
      const params = { terrain: "Hill", cutSlope: 2, fillSlope: 4, levels: [0], boundary: "Strip" };
      const { volumes: [{ cut, fill }] } = await measure(params);
      const section = (slope) => 15 * 1.5 / 2 + 1.5 ** 2 / (2 * (1 / slope - 0.1));
      near(cut, 10 * section(2));
      near(fill, 10 * section(4));
    });

    await t.step("a whole pad on a plane is its prism, wedges and oblique cones", async () => {
      const { volumes: [{ cut, fill }] } = await measure({ terrain: "Hill", fillSlope: 2, levels: [4] });
      const [west, east] = [5.5, 2.5];
      // Towards a heading the ground falls away or rises, so a slope from a height h reaches h / closing.
      const closing = (heading) => 0.5 + 0.1 * Math.cos(heading);
      const ends = 20 * (east ** 2 / closing(0) + west ** 2 / closing(Math.PI)) / 2;
      const sides = 2 * 30 * (east ** 2 + east * west + west ** 2) / 3 / (2 * 0.5);
      const step = Math.PI / 36;
      const cones = Array.from({ length: 72 }, (_, index) => {
        const height = Math.cos((index + 0.5) * step) > 0 ? east : west;
        return height ** 3 * Math.sin(step) / (6 * closing(index * step) * closing((index + 1) * step));
      });
      near(fill, 600 * 4 + ends + sides + cones.reduce((sum, cone) => sum + cone));
      near(cut, 0);
    });

    await t.step("the balance counts the slopes, for a level pad and for a ramp", async () => {
      const slopes = { terrain: "Hill", cutSlope: 1, fillSlope: 4 };
      const { balancedLevel } = await measure(slopes);
      assert.ok(balancedLevel < -0.01, "A flatter fill slope takes more earth, so the pad sinks.");
      near((await measure({ ...slopes, levels: [balancedLevel] })).volumes[0].cutLessFill, 0, 1e-3);

      await outline("Ramp", RECTANGLE, (x) => 2 + 0.1 * x);
      const ramp = await measure({ ...slopes, design: "Ramp" });
      near(ramp.volumes[0].highestFill, 2);
      near(ramp.raiseToBalance, -2, 1e-4);
    });

    await t.step("what has no answer is refused", async () => {
      const refusal = async (params) => (await cad.refused("rhino_query", request(params))).message;
      assert.match(await refusal({ fillSlope: 30 }), /slope runs off the ground surface/);
      assert.match(await refusal({ design: "Hill", cutSlope: 2 }), /need a pad/);
      assert.match(await refusal({ cutSlope: -2 }), /cannot be negative/);
      await outline("Bow", [[0, 0], [20, 20], [20, 0], [0, 10]], () => 1);
      assert.match(await refusal({ design: "Bow", cutSlope: 2 }), /must not cross itself/);
    });
  });
}

Deno.test("side slopes on rolling ground agree with a sum over a fine grid", async () => {
  await using cad = await startSession();
  const { run } = stepsOf(cad);
  const [CELLS, SIDE, CUT, FILL] = [40, 3, 1.5, 2.5];
  const random = seededRandom(4);
  const heights = Array.from({ length: (CELLS + 1) ** 2 }, (_, index) => {
    const [x, y] = [SIDE * (index % (CELLS + 1)), SIDE * Math.floor(index / (CELLS + 1))];
    return 2 * Math.sin(x / 17) + 1.5 * Math.cos(y / 13) + 0.15 * random();
  });
  const cells = Array.from({ length: CELLS ** 2 }, (_, index) => index + Math.floor(index / CELLS));
  await run("create_mesh", {
    name: "Ground",
    vertices: heights.map((
      z,
      index,
    ) => [SIDE * (index % (CELLS + 1)), SIDE * Math.floor(index / (CELLS + 1)), z]),
    faces: cells.flatMap((low) => [[low, low + 1, low + CELLS + 2], [low, low + CELLS + 2, low + CELLS + 1]]),
  });
  function groundAt(x, y) {
    const [across, along] = [x / SIDE % 1, y / SIDE % 1];
    const low = Math.floor(x / SIDE) + (CELLS + 1) * Math.floor(y / SIDE);
    const middle = heights[across > along ? low + 1 : low + CELLS + 1];
    const [more, less] = [Math.max(across, along), Math.min(across, along)];
    return (1 - more) * heights[low] + (more - less) * middle + less * heights[low + CELLS + 2];
  }

  // A courtyard open to the north, in which the slopes of the two wings meet.
  const wings = [[35, 35, 85, 50], [35, 50, 56, 80], [62, 50, 85, 80]];
  const corners = [[35, 35], [85, 35], [85, 80], [62, 80], [62, 50], [56, 50], [56, 80], [35, 80], [35, 35]];
  const points = corners.map(([x, y]) => [x, y, 0]);
  await cad.call("create_object", { type: "POLYLINE", name: "Pad", params: { points } });
  const fromPad = (x, y) =>
    Math.min(
      ...wings.map(([x0, y0, x1, y1]) =>
        Math.hypot(Math.max(x0 - x, 0, x - x1), Math.max(y0 - y, 0, y - y1))
      ),
    );

  const params = { terrain: "Ground", design: "Pad", cutSlope: CUT, fillSlope: FILL, levels: [-4, 0, 3] };
  for (
    const { level, cut, fill } of (await cad.call("rhino_query", { skill: "cut_and_fill", params })).volumes
  ) {
    const [step, sum] = [0.25, { cut: 0, fill: 0 }];
    for (let x = step / 2; x < CELLS * SIDE; x += step) {
      for (let y = step / 2; y < CELLS * SIDE; y += step) {
        const [depth, distance] = [groundAt(x, y) - level, fromPad(x, y)];
        sum.cut += step ** 2 * Math.max(0, depth - distance / CUT);
        sum.fill += step ** 2 * Math.max(0, -depth - distance / FILL);
      }
    }
    const error = Math.abs(cut - sum.cut) + Math.abs(fill - sum.fill);
    assert.ok(error < 1e-3 * (sum.cut + sum.fill), `${cut} and ${fill} are not ${sum.cut} and ${sum.fill}`);
  }
});
