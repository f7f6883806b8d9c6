// The Rhino skills that only read.
import assert from "node:assert/strict";
import type { Reply, Scenario } from "../scenario.ts";
import { assertNear, columns, skillScenario } from "../skill_stage.ts";

export const scenarios: Scenario[] = [
  skillScenario("quantity_takeoff", async ({ scene, run, refusal, call, layer }) => {
    const member = await scene(`
      Put(Cuboid(0, 0, 0, 2, 3, 4), null, "Solids");
      Model.Edit(Put(new Sphere(P(9, 9), 1).ToBrep(), null, "Solids"), attributes => attributes.Visible = false);
      Put(Chain(P(0, 0), P(3, 4), P(3, 9)), null, "Lines");
      return Put(Cuboid(0, 0, 0, 1, 1, 1), null, "Blocks");`);
    const { id } = await call("create_block", { name: layer, object_ids: [member], base_point: [0, 0, 0] });
    await call("modify_object", { id, scale: [2, 2, 2] });
    await call("update_object_attributes", { id, layer: `${layer}::Blocks` });
    const { groups, sum, unmeasured } = await run({ layer });
    assertNear(columns(groups, "name", "objects", "curveLength", "surfaceArea", "volume"), [
      [`${layer}::Blocks`, 1, 0, 24, 8],
      [`${layer}::Lines`, 1, 10, 0, 0],
      [`${layer}::Solids`, 2, 0, 52 + 4 * Math.PI, 24 + 4 * Math.PI / 3],
    ]);
    assert.deepEqual([sum.objects, unmeasured.total], [4, 0]);
    const shown = await run({ layer, includeHidden: false, offset: 2, limit: 1 });
    assertNear([shown.groups.total, columns(shown.groups, "volume")], [3, [[24]]]);
    assert.ok((await refusal({ layer: `${layer}::Solid` })).includes(`${layer}::Solids`));
  }),

  skillScenario("quantities_by_attribute", async ({ scene, run, refusal }) => {
    await scene(`
      Put(Cuboid(0, 0, 0, 1, 2, 3), null, null, "Material", "Oak");
      Put(Cuboid(5, 0, 0, 1, 1, 4), null, null, "Material", "Oak");
      Put(Cuboid(9, 0, 0, 1, 1, 1));`);
    assertNear(columns((await run({ key: "material" })).groups, "name", "volume"), [["", 1], ["Oak", 10]]);
    assert.match(await refusal({ key: "Finish" }), /keys in use: Material/);
  }),

  skillScenario("weight_and_centroid", async ({ scene, run }) => {
    const metre = await scene(`
      var m = RhinoMath.UnitScale(UnitSystem.Meters, Model.Units);
      Put(Cuboid(0, 0, 0, m, m, m));
      Put(Cuboid(3 * m, 0, 0, 3 * m, m, m));
      Put(new PlaneSurface(Plane.WorldXY, new Interval(0, 1), new Interval(0, 1)));
      return m;`);
    const { kilograms, centroid, skipped } = await run({ density: 2400 });
    assertNear([kilograms, centroid.x / metre, centroid.z / metre, skipped.total], [9600, 3.5, 0.5, 1]);
  }),

  skillScenario("area_schedule", async ({ scene, run, layer }) => {
    await scene(`
      Put(Oblong(0, 0, 4, 5), "Kitchen");
      Put(new ArcCurve(new Circle(P(9, 9), 2)), "Hall");
      Put(Chain(P(0, 0), P(1, 0), P(1, 1)), "Open");`);
    const { outlines, totalArea, skipped } = await run({ layer });
    assertNear(columns(outlines, "name", "area", "perimeter", "centroid"), [
      ["Hall", 4 * Math.PI, 4 * Math.PI, [9, 9, 0]],
      ["Kitchen", 20, 18, [2, 2.5, 0]],
    ]);
    assertNear([totalArea, skipped.total], [20 + 4 * Math.PI, 1]);
  }),

  skillScenario("cut_list", async ({ scene, run, layer }) => {
    await scene("foreach (var length in new[] { 0.3, 5, 0.31 }) Put(new LineCurve(P(0, 0), P(0, length)));");
    const beam = await scene("return Put(Cuboid(0, 0, 0, 1, 1, 9));");
    const { cuts, totalLength, skipped } = await run({ layer, roundTo: 0.1 });
    assert.deepEqual(columns(skipped, "id"), [[beam]]);
    assert.deepEqual(columns(cuts, "length", "count"), [[5, 1], [0.3, 2]]);
    assertNear(totalLength, 5.61);
  }),

  skillScenario("block_counts", async ({ scene, run, call, layer }) => {
    const [chair, table] = [`${layer} chair`, `${layer} table`];
    const seat = await scene("return Put(Cuboid(0, 0, 0, 1, 1, 1));");
    await call("create_block", { name: chair, object_ids: [seat], base_point: [0, 0, 0] });
    const { result_ids } = await call("insert_block", { block: chair, points: [[2, 0, 0], [4, 0, 0]] });
    await call("create_block", { name: table, object_ids: result_ids, base_point: [0, 0, 0] });
    await call("insert_block", { block: table, points: [[0, 9, 0], [0, 18, 0]] });
    const rows = columns((await run({})).blocks, "name", "placed", "total");
    assert.deepEqual(rows.filter(([name]) => String(name).startsWith(layer)), [[chair, 1, 7], [table, 3, 3]]);
  }),

  skillScenario("attribute_table", async ({ scene, run, layer }) => {
    const id = await scene(
      `return Put(new Point(P(0, 0)), "=1+1", null, "Note", "say \\"hi\\", twice\\nplease", "@Cost", " -5");`,
    );
    assert.deepEqual(await run({ layer }), {
      total: 1,
      returned: 1,
      csv: `"id","name","type","layer","'@Cost","Note"\r\n` +
        `${id},"'=1+1","POINT","${layer}","' -5","say ""hi"", twice\nplease"`,
    });
  }),

  skillScenario("export_coordinates", async ({ scene, run, layer }) => {
    await scene(`Put(new Point(P(512345.678901234, -0.1, 3)), "+A");`);
    await scene(`Put(Oblong(0, 0, 4, 5), "Plot", "Plots");`);
    assert.equal((await run({})).total, 5);
    assert.ok((await run({})).csv.includes(`\r\n"'+A","${layer}",1,512345.678901234,-0.1,3`));
    const { csv } = await run({ layer: `${layer}::Plots`, offset: 2, limit: 1 });
    assert.equal(csv, `name,layer,vertex,x,y,z\r\n"Plot","${layer}::Plots",3,4,5,0`);
  }),

  skillScenario("curve_stations", async ({ scene, run }) => {
    await scene(`Put(Chain(P(0, 0), P(0, 6), P(-5, 6)), "Path");`);
    assertNear(
      columns((await run({ path: "Path", spacing: 4 })).stations, "distance", "point", "bearingDegrees"),
      [
        [0, [0, 0, 0], 0],
        [4, [0, 4, 0], 0],
        [8, [-2, 6, 0], 270],
        [11, [-5, 6, 0], 270],
      ],
    );
  }),

  skillScenario("layer_report", async ({ scene, run, layer }) => {
    await scene(`
      Put(new Point(P(0, 0)), null, "Inner"); Put(new Point(P(1, 0)), null, "Inner"); Put(Oblong(0, 0, 1, 1), null, "Inner");
      Model.UpdateLayer(Model.Layers.Get(layer) with { Visible = false });`);
    const { layers } = await run({ limit: 1000 });
    await scene("Model.UpdateLayer(Model.Layers.Get(layer) with { Visible = true });");
    assert.deepEqual(layers.items.filter(({ path }: Reply) => path.startsWith(layer)), [
      { path: layer, shown: false, locked: false, objects: {} },
      { path: `${layer}::Inner`, shown: false, locked: false, objects: { POINT: 2, POLYLINE: 1 } },
    ]);
  }),

  skillScenario("find_duplicates", async ({ scene, run }) => {
    await scene(`
      Put(new LineCurve(P(0, 0), P(9, 9)));
      Put(new LineCurve(P(9, 9), P(0, Model.Tolerance / 2)), null, "Other");
      Put(new LineCurve(P(0, 9), P(9, 0)));
      Put(new LineCurve(P(0, 0), P(9, 9 + 2 * Model.Tolerance)));
      for (var copy = 0; copy < 3; copy++) Put(Cuboid(0, 0, 0, 2, 2, 2));
      Put(new Sphere(P(1, 1, 1), 1).ToBrep());`);
    const { surplus, sets } = await run({});
    const found = sets.items.map(({ type, layers, ids }: Reply) => [type, layers.length, ids.total]).sort();
    assert.deepEqual([surplus, found], [3, [["BREP", 1, 3], ["LINE", 2, 2]]]);
  }),

  skillScenario("find_bad_objects", async ({ scene, run }) => {
    await scene(`
      Put(Cuboid(0, 0, 0, 2, 2, 2), "Sound");
      Put(new Cylinder(new Circle(P(0, 0), 1), 2).ToBrep(true, false), "Cup");
      Put(new LineCurve(P(0, 0), P(3 * Model.Tolerance, 0)), "Speck");
      Put(new Point(P(3e6, 4e6)), "Stray");`);
    const { examined, problems } = await run({});
    assert.equal(examined, 4);
    assert.deepEqual(columns(problems, "name", "problem").sort(), [["Cup", "open"], ["Speck", "tiny"], [
      "Stray",
      "far",
    ]]);
  }),

  skillScenario("find_curve_gaps", async ({ scene, run }) => {
    await scene(`
      Put(new LineCurve(P(0, 0), P(9, 0))); Put(new LineCurve(P(9, 0), P(9, 9))); Put(new LineCurve(P(9, 9.25), P(0, 9)));
      Put(Chain(P(20, 0), P(25, 0), P(25, 5), P(20, 0.5)));`);
    const { looseEnds, gaps } = await run({ maxGap: 1 });
    assertNear([looseEnds, columns(gaps, "gap")], [6, [[0.25], [0.5]]]);
    assert.equal(new Set(gaps.items[1].curves).size, 1);
  }),

  skillScenario("find_clashes", async ({ scene, run, layer }) => {
    await scene(`
      Put(Cuboid(0, 0, 0, 10, 10, 10), "Beam", "A");
      Put(Cuboid(8, 2, 2, 5, 1, 1), "Crossing", "B"); Put(Cuboid(2, 2, 2, 1, 1, 1), "Inside", "B"); Put(Cuboid(20, 0, 0, 1, 1, 1), "Clear", "B");`);
    const { clashes } = await run({ layerA: `${layer}::A`, layerB: `${layer}::B` });
    assert.deepEqual(columns(clashes, "aName", "bName").sort(), [["Beam", "Crossing"], ["Beam", "Inside"]]);
  }),

  skillScenario("slope_analysis", async ({ scene, run }) => {
    await scene(`
      var ramp = new Mesh();
      foreach (var (x, z) in new[] { (0, 0), (20, 1), (30, 4) }) { ramp.Vertices.Add(P(x, 0, z)); ramp.Vertices.Add(P(x, 2, z)); }
      ramp.Faces.AddFace(0, 2, 3, 1); ramp.Faces.AddFace(2, 4, 5, 3);
      Put(ramp, "Site");`);
    const { bands, steepestPercent } = await run({ mesh: "Site" });
    assertNear([bands.map(({ planArea }: Reply) => planArea), steepestPercent], [[40, 0, 0, 20], 30]);
  }),
];
