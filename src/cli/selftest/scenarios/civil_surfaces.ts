import assert from "node:assert/strict";
import { civilSkill, type Drawing, near } from "../civil_stage.ts";
import type { Reply, Scenario } from "../scenario.ts";
import { assertNear, columns } from "../skill_stage.ts";

const PYRAMID = [[0, 0, 0], [10, 0, 0], [10, 10, 0], [0, 10, 0], [5, 5, 6]];

/** Level ground against a design that is 0.01 higher for each unit east: two wedges of 400 × 200 × 2 / 2. */
const WEDGE = 80_000;

async function wedges({ plane, skill }: Drawing, factors = {}): Promise<Reply> {
  await plane("ground", 10);
  await plane("design", 10, 0.01);
  const pair = { baseSurfaceHandle: "ground", comparisonSurfaceHandle: "design" };
  return await skill("create_tin_volume_surface", { ...pair, volumeSurfaceName: "earth", ...factors });
}

function surfaceNamed(name: string): string {
  return `CivilDoc.GetSurfaceIds().Cast<ObjectId>().Select(id => Transaction.GetObject(id, OpenMode.ForWrite))
    .OfType<TinSurface>().Single(surface => surface.Name == "${name}")`;
}

export const scenarios: Scenario[] = [
  civilSkill("create_tin_surface", async (run, { query, skill }) => {
    const { statistics } = (await run({ surfaceName: "pyramid", points: PYRAMID })).surface;
    assertNear([statistics.points, statistics.maximumElevation, statistics.extents], [5, 6, [0, 0, 10, 10]]);

    // Without the breakline, the short diagonal of this diamond would be the edge, at elevation 0.
    const ridge = await skill("create_polyline", { vertices: [[-20, 0], [20, 0]], elevations: [4, 4] });
    const rim = await skill("create_polyline", {
      vertices: [[-4, -2], [4, -2], [4, 2], [-4, 2]],
      closed: true,
    });
    await run({
      surfaceName: "ridge",
      points: [[0, -5, 0], [0, 5, 0]],
      breaklineHandles: [ridge.handle],
      boundaryHandle: rim.handle,
    });
    const { points } = await skill("surface_elevation", { surfaceName: "ridge", points: [[0, 0], [10, 0]] });
    near(points[0].elevation, 4);
    assert.match(points[1].error, /outside/);
    near(await query(`return ${surfaceNamed("ridge")}.GetTerrainProperties().SurfaceArea2D;`), 32);
  }),

  civilSkill("list_surfaces", async (run, { plane }) => {
    await plane("ground", 10, 0.01);
    await plane("other", 0);
    const [{ name, type, statistics }] = (await run({ namePattern: "g*" })).surfaces.items;
    assertNear([name, type, statistics.minimumElevation, statistics.maximumElevation], [
      "ground",
      "TinSurface",
      8,
      12,
    ]);
  }),

  civilSkill("surface_elevation", async (run, { plane }) => {
    await plane("ground", 10, 0.05);
    const { points } = await run({ surfaceName: "ground", points: [[20, 3], [900, 0]] });
    assertNear([points[0].elevation, points[0].slopePercent], [11, 5]);
    assert.match(points[1].error, /outside/);
  }),

  civilSkill("compare_surface_elevations", async (run, { plane }) => {
    await plane("ground", 10);
    await plane("design", 12, 0.005);
    const found = await run({
      surfaceAHandle: "ground",
      surfaceBHandle: "design",
      samplePoints: [[-100, 0], [100, 0], [0, 300]],
    });
    assertNear([found.minimum, found.maximum, found.mean, found.outsideEither], [1.5, 2.5, 2, 1]);
  }),

  civilSkill("create_tin_volume_surface", async (run, { plane, skill }) => {
    await plane("ground", 10);
    await plane("design", 10, 0.01);
    const pair = { baseSurfaceHandle: "ground", comparisonSurfaceHandle: "design" };
    const { totals } = (await run({ ...pair, volumeSurfaceName: "earth", fillFactor: 1.5 })).surface;
    near(totals.cut, WEDGE, 0.01);
    near(totals.adjustedNet, WEDGE / 2, 0.01);

    const points = [[190, 0, 11], [230, 0, 15], [230, 10, 15], [190, 10, 11]];
    await skill("create_tin_surface", { surfaceName: "overhang", points });
    const { areas } =
      (await run({ ...pair, comparisonSurfaceHandle: "overhang", volumeSurfaceName: "part" })).surface;
    near(areas.compared, 100, 0.01);
    near(areas.ofComparison, 400, 0.01);
  }),

  civilSkill("surface_volume", async (run, drawing) => {
    await wedges(drawing);
    near((await run({ surfaceName: "earth" })).surface.totals.fill, WEDGE, 0.01);
    await drawing.execute(`${surfaceNamed("design")}.RaiseSurface(2);`);
    const { totals } = (await run({ surfaceName: "earth" })).surface;
    near(totals.cut, 0, 0.01);
    near(totals.fill, 400 * 400 * 2, 0.01);
  }),

  civilSkill("bounded_volumes", async (run, drawing) => {
    await wedges(drawing, { cutFactor: 2 });
    const outline = async (vertices: number[][], bulges: number[] = []) =>
      (await drawing.skill("create_polyline", { vertices, bulges, closed: true })).handle;
    const boundaries = [
      [await outline([[-100, 0], [50, 0], [50, 10], [-100, 10]]), "strip"],
      [await outline([[90, 0], [110, 0]], [1, 1]), "round"],
      [await outline([[900, 0], [910, 0], [900, 10]]), "away"],
    ];
    const [strip, round, away] =
      (await run({ volumeSurfaceHandle: "earth", boundaries, arcTolerance: 0.001 })).areas.items;
    assertNear([strip.area, strip.volumes.cut, strip.volumes.fill, strip.volumes.adjustedNet], [
      1500,
      500,
      125,
      -875,
    ]);
    near(round.volumes.fill, Math.PI * 100, 0.1);
    assert.ok(away.error);
  }),

  civilSkill("earthwork_report", async (run, drawing) => {
    await wedges(drawing);
    await drawing.road();
    const { groundSurfaces, volumeSurfaces, alignments } = await run();
    assert.deepEqual(columns(groundSurfaces, "name"), [["ground"], ["design"]]);
    near(volumeSurfaces.items[0].totals.cut, WEDGE, 0.01);
    near(alignments.items[0].length, 200 + 25 * Math.PI);
  }),

  civilSkill("rebuild_surface", async (run, { skill, unique }) => {
    const code = unique.replace(" ", "");
    await skill("create_cogo_points", { points: PYRAMID.slice(0, 4).map((point) => [...point, code]) });
    await skill("create_point_group", { name: unique, descriptions: code });
    await skill("create_tin_surface", { surfaceName: "ground", pointGroupNames: [unique] });
    await skill("create_cogo_points", { points: [[5, 5, 6, code]] });
    const { after } = await run({ surfaceName: "ground" });
    assertNear([after.isOutOfDate, after.statistics.points, after.statistics.maximumElevation], [
      false,
      5,
      6,
    ]);
  }),

  civilSkill("delete_tin_surface_points", async (run, { refusal, skill }) => {
    await skill("create_tin_surface", { surfaceName: "pyramid", points: PYRAMID });
    assert.match(
      await refusal("delete_tin_surface_points", { surfaceName: "pyramid", points: [[5, 5], [3, 1]] }),
      /away/,
    );
    const { matched, after } = await run({ surfaceName: "pyramid", deleteAboveElevation: 5 });
    assertNear([matched.items, after.statistics.points, after.statistics.maximumElevation], [
      [[5, 5, 6]],
      4,
      0,
    ]);
  }),

  civilSkill("surface_definition_summary", async (run, { skill }) => {
    const { handle } = await skill("create_polyline", { vertices: [[1, 2], [3, 2]], elevations: [1, 1] });
    await skill("create_tin_surface", {
      surfaceName: "pyramid",
      points: PYRAMID,
      breaklineHandles: [handle],
    });
    const { counts, operations } = await run({ surfaceName: "pyramid" });
    assert.deepEqual(counts, { AddTinMultipleVertices: 1, AddBreakline: 1 });
    assert.deepEqual([operations.items[1].detail.type, operations.items[1].detail.count], ["Standard", 1]);
  }),

  civilSkill("create_breaklines_from_survey_strings", async (run, { plane, skill }) => {
    await plane("ground", 10);
    await skill("create_cogo_points", {
      points: [[0, 0, 12, "EP"], [3, 4, 12, "EP"], [90, 90, 12, "EP"], [1, 1, 0, "TREE"]],
    });
    const { lines, lonePoints } = await run({ codePattern: "EP", maxTieLength: 30, surfaceHandle: "ground" });
    assertNear([columns(lines, "points", "length"), lonePoints], [[[2, 5]], 1]);
    near((await skill("surface_elevation", { surfaceName: "ground", x: 1.5, y: 2 })).points[0].elevation, 12);
  }),

  civilSkill("create_feature_lines", async (run, { skill }) => {
    await skill("create_tin_surface", { surfaceName: "pyramid", points: PYRAMID });
    const { handle } = await skill("create_polyline", { vertices: [[1, 2.5], [9, 2.5]] });
    const [line] = (await run({ sources: [["path", handle]], surfaceName: "pyramid" })).featureLines.items;
    assertNear([line.points, line.length2D, line.minElevation, line.maxElevation], [4, 8, 1.2, 3]);
  }),

  civilSkill("list_feature_lines", async (run, { skill }) => {
    const { handle } = await skill("create_polyline", { vertices: [[0, 0], [3, 4]], elevations: [0, 12] });
    await skill("create_feature_lines", { sources: [["ramp", handle]] });
    assertNear(columns((await run()).featureLines, "name", "length3D", "maxGradePercent"), [[
      "ramp",
      13,
      240,
    ]]);
    assertNear((await run({ featureLineName: "ramp" })).points.items, [[0, 0, 0], [3, 4, 12]]);
  }),
];
