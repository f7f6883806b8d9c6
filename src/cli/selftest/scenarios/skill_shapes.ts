// The Rhino skills that make geometry.
import assert from "node:assert/strict";
import type { Scenario } from "../scenario.ts";
import { assertNear, extent, skillScenario } from "../skill_stage.ts";

const on = (layer: string) => `Model.Objects.Where(item => item.Layer.FullPath == "${layer}")`;
const dotsOn = (layer: string) =>
  `${
    on(layer)
  }.Select(item => (TextDot)item.Geometry).OrderBy(dot => dot.Text).Select(dot => (dot.Text, dot.Point))`;

export const scenarios: Scenario[] = [
  skillScenario("label_objects", async ({ scene, run, read, layer }) => {
    await scene(`Put(Cuboid(0, 0, 0, 2, 4, 6), "Core"); Put(Cuboid(9, 0, 0, 1, 1, 1));`);
    const targetLayer = `${layer}::Labels`;
    assert.equal((await run({ layer, targetLayer })).withoutText, 1);
    assertNear(await read(dotsOn(targetLayer)), [["Core", [1, 2, 3]]]);

    await scene(`
      Put(Chain(P(0, 0), P(8, 0), P(8, 4)), "Kerb", "Plan"); Put(Oblong(0, 0, 4, 2), "Hall", "Plan");
      Put(Chain(P(0, 0, 7), P(4, 0, 7), P(4, 2, 7), P(0, 2, 7), P(0, 0, 7)), "7", "Plan");`);
    await run({ layer: `${layer}::Plan`, targetLayer: `${layer}::Tags` });
    assertNear(await read(dotsOn(`${layer}::Tags`)), [["7", [4, 2, 7]], ["Hall", [2, 1, 0]], ["Kerb", [
      6,
      0,
      0,
    ]]]);
  }),

  skillScenario("panel_surface", async ({ scene, run, refusal, read, layer }) => {
    await scene(`
      Put(NurbsSurface.CreateRuledSurface(new LineCurve(P(0, 0), P(2, 0)), new LineCurve(P(0, 2), P(2, 2, 2))), "Twisted");
      Put(new Cylinder(new Circle(P(0, 0), 10), 6).ToNurbsSurface(), "Drum");
      Put(Cuboid(0, 0, 0, 1, 1, 1), "Solid");`);
    const twisted = await run({ surface: "Twisted", uCount: 1, vCount: 1, targetLayer: `${layer}::One` });
    assertNear([twisted.maxWarp, twisted.warped], [2 / Math.sqrt(6), 1]);
    const targetLayer = `${layer}::Panels`;
    const { created, warped } = await run({ surface: "Drum", uCount: 6, vCount: 6, targetLayer });
    assert.deepEqual([created.ids.total, warped], [36, 0]);
    assertNear(
      await read(`${on(targetLayer)}.Select(item => Measure.Length((Curve)item.Geometry))`),
      Array(36).fill(22),
    );
    const jointed = { surface: "Drum", uCount: 6, vCount: 2, gap: 0.5, targetLayer: `${layer}::Jointed` };
    const { types, totalArea, layoutLayer } = await run({ ...jointed, layoutOrigin: [50, 0, 0] });
    assertNear([types.items, totalArea], [[{ type: 1, count: 12, width: 9.5, height: 2.5 }], 12 * 9.5 * 2.5]);
    const flat = `${on(`${layoutLayer}::Outlines`)}.Single(item => item.Name == "P1-1").BoundingBox`;
    assertNear(await read(flat), { min: [50, 0, 0], max: [59.5, 2.5, 0] });
    assert.match(await refusal({ ...jointed, gap: 3 }), /gap leaves nothing/);
    assert.match(await refusal({ surface: "Solid", uCount: 2, vCount: 2 }), /not a single untrimmed surface/);
    assert.match(await refusal({ surface: "Drum", uCount: 100_000, vCount: 100_000 }), /over 50,000/);
  }),

  skillScenario("mesh_contours", async ({ scene, run, read, layer }) => {
    await scene(`
      var hill = new Mesh();
      foreach (var corner in new[] { P(-4, -4), P(4, -4), P(4, 4), P(-4, 4), P(0, 0, 4) }) hill.Vertices.Add(corner);
      for (var side = 0; side < 4; side++) hill.Faces.AddFace(side, (side + 1) % 4, 4);
      Put(hill, "Hill");`);
    const targetLayer = `${layer}::Contours`;
    await run({ mesh: "Hill", interval: 1, targetLayer });
    const contours = await read(`${on(targetLayer)}.OrderBy(item => item.Name)
      .Select(item => (item.Name, item.BoundingBox.Max.Z, Measure.Area(item.Geometry).Amount))`);
    assertNear(contours, [["0", 0, 64], ["1", 1, 36], ["2", 2, 16], ["3", 3, 4]]);

    await run({
      mesh: "Hill",
      interval: 1,
      datum: 1,
      majorEvery: 2,
      labels: true,
      targetLayer: `${layer}::Map`,
    });
    assert.deepEqual(await read(`${on(`${layer}::Map::Major`)}.Select(item => item.Name).Order()`), [
      "1",
      "3",
    ]);
    const offCentre =
      `.Select(dot => (dot.Text, Math.Max(Math.Abs(dot.Point.X), Math.Abs(dot.Point.Y)), dot.Point.Z))`;
    assertNear(await read(dotsOn(`${layer}::Map::Labels`) + offCentre), [["1", 3, 1], ["3", 1, 3]]);

    // 17 steps of 0.1 come to a little more than 1.7, and 0.3 holds a little less than 3 steps.
    await scene(`
      var ramp = new Mesh();
      foreach (var corner in new[] { P(0, 0, 0.3), P(9, 0, 1.7), P(9, 5, 1.7), P(0, 5, 0.3) }) ramp.Vertices.Add(corner);
      ramp.Faces.AddFace(0, 1, 2, 3);
      Put(ramp, "Ramp");`);
    const { created } = await run({ mesh: "Ramp", interval: 0.1, targetLayer });
    assertNear(extent(created), [15, [0, 0, 0.3], [9, 5, 1.7]]);
  }),

  skillScenario("solid_contours", async ({ scene, run, layer }) => {
    await scene(`Put(Cuboid(0, 0, 0, 4, 5, 10), null, "Mass");`);
    const { created } = await run({ layer: `${layer}::Mass`, interval: 3, datum: 2, targetLayer: layer });
    assertNear(extent(created), [3, [0, 0, 2], [4, 5, 8]]);
  }),

  skillScenario("array_along_curve", async ({ scene, run, refusal }) => {
    await scene(`
      Put(Cuboid(50, 50, 5, 4, 2, 1), "Bench"); Put(new LineCurve(P(0, 0), P(0, 10)), "Path");
      Put(new ArcCurve(new Circle(P(0, 0), 10)), "Ring");`);
    const along = async (params: object) => extent((await run({ source: "Bench", ...params })).created);
    const source = await scene(`return Model.Get("Bench").Id;`);
    assertNear(await along({ path: "Path", spacing: 4 }), [3, [-1, -2, 0], [1, 10, 1]]);
    assertNear(await along({ source, path: "Path", count: 2, turn: false }), [2, [-2, -1, 0], [2, 11, 1]]);
    assertNear(await along({ source, path: "Ring", count: 4 }), [4, [-11, -11, 0], [11, 11, 1]]);
    assert.match(await refusal({ source, path: "Path", count: 2, spacing: 1 }), /either count or spacing/);
  }),

  skillScenario("scatter_in_boundary", async ({ scene, run, read, layer }) => {
    await scene(
      `Put(new Point(P(0, 0)), "Tree", "Trees"); Put(Chain(P(10, 10), P(30, 10), P(10, 30), P(10, 10)), "Lawn");`,
    );
    const { created, didNotFit } = await run({ source: "Tree", boundary: "Lawn", count: 100, minSpacing: 3 });
    const trees: { x: number; y: number }[] = await read(
      `${on(`${layer}::Trees`)}.Select(item => item.BoundingBox.Min).Where(point => point != Point3d.Origin)`,
    );
    assert.ok(trees.length >= 12 && trees.length === created.ids.total && trees.length + didNotFit === 100);
    assert.ok(trees.every(({ x, y }) => x >= 10 && y >= 10 && x + y <= 40));
    assert.ok(trees.every((a) => trees.every((b) => a === b || Math.hypot(a.x - b.x, a.y - b.y) >= 3)));
  }),

  skillScenario("column_grid", async ({ run, read, layer }) => {
    const grid = { xBays: [6, 8], yBays: [5], size: 1, height: 3, origin: [10, 0, 1], targetLayer: layer };
    const { gridlines, columns } = await run(grid);
    assertNear(extent(gridlines), [5, [10, 0, 1], [24, 5, 1]]);
    assertNear(extent(columns), [6, [9.5, -0.5, 1], [24.5, 5.5, 4]]);
    assertNear(await read(`Model.Get("B2").BoundingBox.Center`), [16, 5, 2.5]);
    const tower = await run({
      ...grid,
      height: null,
      storeyHeights: [4, 3, 3],
      slab: 0.25,
      targetLayer: `${layer}::Tower`,
    });
    assertNear(extent(tower.columns), [18, [9.5, -0.5, 1], [24.5, 5.5, 10.75]]);
    const second =
      `Model.Matching(new Where(Name: "B2")).Single(item => item.UserText.GetValueOrDefault("Storey") == "2")`;
    assertNear(await read(`${second}.BoundingBox`), { min: [15.5, 4.5, 5], max: [16.5, 5.5, 7.75] });
  }),

  skillScenario("wall_with_openings", async ({ run, refusal, read, layer }) => {
    const wall = { start: [5, 20, 1], end: [5, 0, 1], height: 6, thickness: 2, targetLayer: layer };
    const { created } = await run({ ...wall, openings: [[14, 0, 1, 4], [8, 2, 4, 3], [1, 0, 2, 4]] });
    assertNear(extent(created), [1, [4, 0, 1], [6, 20, 7]]);
    const [volume, centre] = await read(
      `new[] { Measure.Volume(Model.Get("Wall").Geometry) }.Select(mass => (mass.Amount, mass.Centroid)).Single()`,
    );
    const along = (120 * 10 - 4 * 14.5 - 12 * 10 - 8 * 2) / 96;
    const up = (120 * 3 - 4 * 2 - 12 * 3.5 - 8 * 2) / 96;
    assertNear([volume, centre], [96 * 2, [5, 20 - along, 1 + up]]);
    assert.match(await refusal({ ...wall, openings: [[19, 1, 2, 1]] }), /openings\[0\] must leave some wall/);
    assert.match(await refusal({ ...wall, openings: [[1, 0, 2, 4], [2, 3, 2, 2]] }), /meets openings\[0\]/);
  }),

  skillScenario("straight_stair", async ({ run, read, layer }) => {
    const flight = { rise: 30, maxRiser: 8, going: 10, width: 4, headingDegrees: 90, targetLayer: layer };
    const { risers, riser, created } = await run(flight);
    assertNear([risers, riser, extent(created)], [4, 7.5, [1, [-4, 0, 0], [0, 40, 30]]]);
    assertNear(
      await read(`Measure.Volume(Model.Get("Stair").Geometry).Amount`),
      7.5 * (1 + 2 + 3 + 4) * 10 * 4,
    );
  }),

  skillScenario("extrude_footprints", async ({ scene, run, refusal, read, layer }) => {
    await scene(`
      var clockwise = Oblong(0, 0, 4, 5); clockwise.Reverse();
      Put(clockwise, "Hall", "Plan", "Storeys", "2.5"); Put(Oblong(9, 0, 1, 1), "Shed", "Plan");
      Put(Oblong(20, 0, 1, 1), "Comma", "Plan", "Storeys", "1,5");`);
    const rules = { heightKey: "Storeys", heightScale: 4, defaultHeight: 3, targetLayer: layer };
    assert.match(await refusal({ layer: `${layer}::Plan`, ...rules }), /1 of 3 items failed/);
    const { created, skipped } = await run({ layer: `${layer}::Plan`, ...rules, skipFailures: true });
    assertNear(extent(created), [2, [0, 0, 0], [10, 5, 10]]);
    assert.match(skipped.items[0].reason, /"1,5" is not a plain number/);
    const masses = `${
      on(layer)
    }.OrderBy(item => item.Name).Select(item => (item.UserText, Measure.Volume(item.Geometry).Amount))`;
    assertNear(await read(masses), [[{ Storeys: "2.5" }, 200], [{}, 3]]);
  }),

  skillScenario("tower_floors", async ({ scene, run, read, layer }) => {
    await scene(`Put(Oblong(0, 0, 8, 4), "Plan");`);
    const tower = {
      floors: 3,
      floorHeight: 4,
      thickness: 0.5,
      twistDegrees: 90,
      topScale: 0.5,
      targetLayer: layer,
    };
    assertNear((await run({ outline: "Plan", ...tower })).floorArea, 32 + 18 + 8);
    assertNear(await read(`Model.Get("Floor 3").BoundingBox`), { min: [3, 0, 7.5], max: [5, 4, 8] });
  }),

  skillScenario("import_points", async ({ run, read, layer }) => {
    const peg = { name: 'Peg "1"', x: 512345.678901234, y: 6123456.789012345, z: -0.1 };
    assert.equal((await run({ points: [peg, ["", 0, 0, 0]], targetLayer: layer })).created.ids.total, 2);
    const { name, ...place } = peg;
    assert.deepEqual(await read(`((Point)Model.Get(${JSON.stringify(name)}).Geometry).Location`), place);
  }),
];
