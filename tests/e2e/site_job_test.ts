// A site with cut and fill, worked as a new user worked it, on ground whose volumes have closed forms.
import assert from "node:assert/strict";
import { join } from "node:path";
import DxfParser from "dxf-parser";
import { assertNear } from "../../src/cli/selftest/skill_stage.ts";
import { seededRandom } from "../support/random.ts";
import { startSession } from "../support/session.ts";
import { stepsOf } from "../support/steps.ts";

const [EAST, NORTH] = [450_000, 5_400_000];

/** 600 points of a site of 120 by 80 m that rises 1 in 20 to the east from 100 m, northing first. */
function survey(): string {
  const random = seededRandom(17);
  const scattered = Array.from(
    { length: 596 },
    () => [120 * random(), 80 * random()].map((x) => Number(x.toFixed(2))),
  );
  const rows = [[0, 0], [120, 0], [120, 80], [0, 80], ...scattered]
    .map((
      [x, y],
      index,
    ) => [index + 1, (NORTH + y).toFixed(2), (EAST + x).toFixed(2), (100 + x / 20).toFixed(4), "GND"]);
  return "\uFEFF" + [["Point", "Northing", "Easting", "Elevation", "Description"], ...rows].join("\r\n");
}

for (const [units, perMetre] of [["meters", 1], ["millimeters", 1000]] as const) {
  Deno.test(`a survey in metres becomes terrain, contours and earthworks in a model in ${units}`, async () => {
    await using cad = await startSession();
    const { run } = stepsOf(cad);
    const csvPath = join(cad.home, "survey.csv");
    Deno.writeTextFileSync(csvPath, survey());
    const found = async (query: string) =>
      (await cad.call("rhino_skills", { action: "search", query })).results[0].name;
    await run("set_units", { units });

    const skill = await found("terrain from survey points");
    const terrain = await cad.call("rhino_execute", { skill, params: { csvPath, units: "m" } });
    assertNear([terrain.points, terrain.planArea / perMetre ** 2], [600, 120 * 80]);
    const contours = { mesh: "Terrain", interval: perMetre, datum: perMetre / 2 };
    assert.equal((await cad.call("rhino_execute", { skill: "mesh_contours", params: contours })).levels, 6);

    // The ground under the pad runs from 102 to 104 m, and passes its level 10 m in.
    const points = [[40, 30], [80, 30], [80, 50], [40, 50], [40, 30]]
      .map(([x, y]) => [EAST + x, NORTH + y, 102.5].map((metres) => metres * perMetre));
    await cad.call("create_object", { type: "POLYLINE", name: "Pad", params: { points } });
    const { volumes: [pad], balancedLevel, areaOffTerrain } = await cad.call("rhino_query", {
      skill: await found("cut and fill for a building pad"),
      params: { terrain: "Terrain", design: "Pad", units: "m" },
    });
    assertNear([pad.cut, pad.fill, balancedLevel, areaOffTerrain], [
      20 * 30 * 1.5 / 2,
      20 * 10 * 0.5 / 2,
      103,
      0,
    ]);

    const picture = await cad.raw("capture_viewport", { viewport: "top" });
    assert.equal(JSON.parse(picture.content.find(({ type }) => type === "text").text).not_drawn, undefined);
    const { path } = await run("export_file", {
      path: join(cad.home, "contours.dxf"),
      where: { layer: "Contours" },
    });
    const { entities } = new DxfParser().parseSync(Deno.readTextFileSync(path));
    const eastings = entities.map(({ vertices }) => vertices[0].x / perMetre - EAST);
    assertNear(eastings, [10, 30, 50, 70, 90, 110]);
  });
}
