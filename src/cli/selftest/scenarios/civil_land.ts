import assert from "node:assert/strict";
import { civilSkill, near } from "../civil_stage.ts";
import type { Reply, Scenario } from "../scenario.ts";

/** 40 by 30, turned 30 degrees, with a half circle of radius 15 on one end. */
const DEED = [
  ["N 30°00'00\" E", 40, 0],
  ["N75E", 15 * Math.SQRT2, 15],
  ["S 15-00-00 E", 15 * Math.SQRT2, 15],
  [210, 40, 0],
  ["n 60 0 0 w", 30, 0],
];
const DEED_AREA = 1200 + Math.PI * 225 / 2;
const LOT = { x: 1000, y: 2000, calls: DEED, closed: true };

export const scenarios: Scenario[] = [
  civilSkill("create_traverse", async (run, { refusal }) => {
    const { area, closure } = await run(LOT);
    near(area, DEED_AREA);
    assert.equal(closure.precision, "exact");
    const short = { ...LOT, calls: [...DEED.slice(0, 4), ["N 60° W", 29, 0]] };
    assert.match(
      await refusal("create_traverse", short),
      /end 1 from their beginning, which lies N 60°00'00" W/,
    );
    assert.match(
      await refusal("create_traverse", { ...LOT, calls: [["N 45.3025 E", 1, 0], ...DEED] }),
      /DD\.MMSS/,
    );
    const bowTie = [["E", 40, 0], ["N 45° W", 40 * Math.SQRT2, 0], ["E", 20, 0], [
      "S 26°33'54\" W",
      44.721,
      0,
    ]];
    assert.match(await refusal("create_traverse", { ...LOT, calls: bowTie }), /crosses itself/);
  }),

  civilSkill("metes_and_bounds", async (run, { skill }) => {
    const polylineHandle = (await skill("create_traverse", LOT)).handle;
    const { calls, description, closure, area } = await run({ polylineHandle, decimals: 2 });
    near(area, DEED_AREA);
    assert.deepEqual(calls.items[1].curve, {
      turns: "right",
      radius: 15,
      arcLength: 23.56,
      delta: "90°00'00\"",
      isTangent: true,
    });
    assert.match(
      description,
      /easting 1000\.00; thence N 30°00'00" E, 40\.00 \w+; thence along a tangent curve/,
    );
    near(closure.error, (15 * Math.SQRT2 - 21.21) * Math.SQRT2);
    const back = await run({ polylineHandle, clockwise: false, beginNear: [1026, 1985] });
    assert.deepEqual(back.calls.items.map(({ bearing }: Reply) => bearing.replace("°00'00\"", "")), [
      "N 30 E",
      "N 15 W",
      "S 75 W",
      "S 30 W",
      "S 60 E",
    ]);
  }),

  civilSkill("create_parcels", async (run, { skill, unique }) => {
    const lot = (await skill("create_traverse", LOT)).handle;
    const square = await skill("create_polyline", {
      vertices: [[0, 0], [9, 0], [9, 9], [0, 9]],
      closed: true,
    });
    const { parcels } = await run({ siteName: unique, outlines: [[lot, unique], [square.handle, ""]] });
    near(parcels.items[0].area, DEED_AREA, 1e-3);
    near((await skill("list_parcels", { siteName: unique })).totalArea, DEED_AREA + 81, 1e-3);
    assert.equal((await skill("metes_and_bounds", { parcelName: unique })).calls.total, 5);
  }),

  civilSkill("bearing_and_distance", async (run, { skill }) => {
    const { points } = await skill("create_cogo_points", { points: [[0, 0, 10, ""], [-3, -4, 11, ""]] });
    const [line] = (await run({ pointNumbers: points.items.map(({ number }: Reply) => number) })).lines.items;
    assert.deepEqual([line.bearing, line.distance, line.gradePercent], ["S 36°52'12\" W", 5, 20]);
  }),
];
