import assert from "node:assert/strict";
import { civilScenario, civilSkill, type Drawing, near, opened } from "../civil_stage.ts";
import type { Scenario } from "../scenario.ts";

const RECTANGLE = [[0, 0], [40, 0], [40, 20], [0, 20]];
const PAD = { surfaceName: "pad", groundSurfaceName: "ground", spacing: 1 };

// A corner's cone is built in steps of 5 degrees, which is a 72-sided pyramid over the whole turn.
const STEPPED_PI = 36 * Math.sin(Math.PI / 36);

async function padVolumes({ skill }: Drawing): Promise<{ cut: number; fill: number }> {
  const pair = { baseSurfaceHandle: "ground", comparisonSurfaceHandle: "pad", volumeSurfaceName: "works" };
  return (await skill("create_tin_volume_surface", pair)).surface.totals;
}

async function levelRoad({ plane, road, skill }: Drawing, start: number, end: number): Promise<void> {
  await plane("ground", 10);
  await road();
  const pviData = [[1000, start, 0], [1100, end, 0]];
  await skill("create_design_profile_from_pvis", { alignmentHandle: "road", profileName: "design", pviData });
}

export const scenarios: Scenario[] = [
  civilSkill("grade_pad", async (run, drawing) => {
    await drawing.plane("ground", 10);
    const { padArea, widestSlope } = await run({ ...PAD, vertices: RECTANGLE, elevation: 13, fillSlope: 2 });
    near(padArea, 800);
    near(widestSlope, 6);
    const { cut, fill } = await padVolumes(drawing);
    near(cut, 0, 1e-4);
    near(fill, 800 * 3 + 120 * 6 * 3 / 2 + STEPPED_PI * 36, 1e-3);
  }),

  civilScenario("civil3d: a pad in cut with an inner corner", async (drawing) => {
    await drawing.plane("ground", 10);
    const vertices = [[0, 0], [0, 40], [20, 40], [20, 20], [40, 20], [40, 0]];
    await drawing.skill("grade_pad", { ...PAD, vertices, elevation: 8, cutSlope: 3 });
    const [fiveCones, overlap] = [5 / 4 * STEPPED_PI * 36 * 2 / 3, 36 * 2 / 3];
    near((await padVolumes(drawing)).cut, 1200 * 2 + 160 * 6 * 2 / 2 + fiveCones - overlap, 1e-3);
  }),

  civilScenario("civil3d: a pad half in cut and half in fill", async (drawing) => {
    await drawing.plane("ground", 10, 0.1);
    const vertices = RECTANGLE.map(([x = 0, y = 0]) => [x - 20, y]);
    near(
      (await drawing.skill("grade_pad", { ...PAD, vertices, elevation: 10 })).widestSlope,
      2 / (0.5 - 0.1),
    );
    const { cut, fill } = await padVolumes(drawing);
    near(cut, fill, 1e-3);
    assert.ok(cut > 400);
    const tooHigh = { ...PAD, surfaceName: "high", vertices, elevation: 200 };
    assert.match(await drawing.refusal("grade_pad", tooHigh), /runs off the ground/);
  }),

  civilScenario("civil3d: a pad over a hole in the ground says so", async ({ plane, skill, execute }) => {
    const ground = (await plane("ground", 10)).surface.handle;
    const pad = (surfaceName: string) =>
      skill("grade_pad", { ...PAD, surfaceName, vertices: RECTANGLE, elevation: 10 });
    assert.equal((await pad("whole")).groundMissingAt.total, 0);
    const { handle } = await skill("create_polyline", {
      vertices: [[8, 4], [16, 4], [16, 8], [8, 8]],
      closed: true,
    });
    await execute(`var ground = ${opened("TinSurface", ground)};
      var outlines = new ObjectIdCollection(new[] { ${opened("Polyline", handle)}.ObjectId });
      ground.BoundariesDefinition.AddBoundaries(outlines, 1, SurfaceBoundaryType.Hide, true);
      ground.Rebuild();`);
    assert.equal((await pad("holed")).groundMissingAt.total, 10 * 10);
  }),

  civilSkill("paste_surfaces", async (run, { plane, skill, refusal }) => {
    await plane("ground", 10);
    await skill("grade_pad", { ...PAD, vertices: RECTANGLE, elevation: 13 });
    await run({ surfaceName: "finished", sourceNames: ["ground", "pad"] });
    const { points } = await skill("surface_elevation", {
      surfaceName: "finished",
      points: [[20, 10], [43, 10], [90, 10]],
    });
    [13, 11.5, 10].forEach((level, index) => near(points[index].elevation, level));
    assert.match(
      await refusal("paste_surfaces", { surfaceName: "ground", sourceNames: ["pad"] }),
      /intoExisting/,
    );
  }),

  civilSkill("average_end_area_volumes", async (run, drawing) => {
    await levelRoad(drawing, 8, 12);
    const along = {
      alignmentName: "road",
      groundSurfaceName: "ground",
      interval: 25,
      leftWidth: 30,
      rightWidth: 30,
    };
    const template = { profileName: "design", formationWidth: 10, cutSlope: 2, fillSlope: 2 };
    const { stations, totals, balancePoints } = await run({ ...along, ...template });
    const areaAt = (depth: number) => 10 * depth + 2 * depth ** 2;
    near(stations.items[0].cutArea, areaAt(2));
    near(stations.items[3].fillArea, areaAt(1));
    near(totals.cut, 25 * (areaAt(2) / 2 + areaAt(1)));
    near(stations.items[2].massOrdinate, totals.cut);
    near(stations.items[4].massOrdinate, 0);
    assert.ok(balancePoints.every(({ station }: { station: number }) => Math.abs(station - 1100) < 1e-6));

    await drawing.plane("tilted", 10, 0.1);
    const north = { ...along, designSurfaceName: "tilted", startStation: 1200, endStation: 1250 };
    const across = await run(north);
    near(across.totals.cut, 50 * 30 * 3 / 2);
    near(across.totals.fill, across.totals.cut);
    assert.equal(across.worksBeyondWidthAt.total, 3);
  }),

  civilScenario("civil3d: end areas count the ground inside a hairpin once", async ({ plane, skill }) => {
    await plane("ground", 10);
    await plane("design", 11);
    const pis = [[0, 0, 0, 0, 0], [0, 100, 15, 0, 0], [40, 100, 15, 0, 0], [40, 0, 0, 0, 0]];
    await skill("create_alignment_from_pis", { alignmentName: "road", pis });
    const { totals } = await skill("average_end_area_volumes", {
      alignmentName: "road",
      groundSurfaceName: "ground",
      designSurfaceName: "design",
      leftWidth: 10,
      rightWidth: 50,
      startStation: 10,
      endStation: 50,
    });
    near(totals.fill, 40 * (10 + 20), 0.1);
  }),

  civilSkill("staking_cut_sheet", async (run, drawing) => {
    await levelRoad(drawing, 8, 12);
    const onRoad = { alignmentName: "road", groundSurfaceName: "ground", offsets: [-5], interval: 50 };
    const { stakes, unmeasured } = await run({ ...onRoad, profileName: "design" });
    assert.deepEqual(
      stakes.items.map(({ mark }: { mark: string }) => mark.replace(/\.0+$/, "")),
      ["C 2", "GRADE", "F 2"],
    );
    assert.equal(unmeasured.total, 4);

    await drawing.plane("tilted", 9, 0.1);
    const { points } = await drawing.skill("create_cogo_points", { points: [[8, 100, 11, "HUB"]] });
    const hub = { pointNumbers: [points.items[0].number], designSurfaceName: "tilted" };
    near((await run(hub)).stakes.items[0].cut, 1.2);
    near((await run({ ...hub, alignmentName: "road", gradeOffset: 3 })).stakes.items[0].cut, 1.7);
  }),
];
