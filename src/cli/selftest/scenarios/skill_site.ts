// The Rhino skills for sites and drawings.
import assert from "node:assert/strict";
import type { Scenario } from "../scenario.ts";
import { assertNear, extent, skillScenario } from "../skill_stage.ts";

// Ground that rises 1 in 10 to the east, over a square of 40.
const SLOPE = `
  var ground = new Mesh();
  foreach (var corner in new[] { P(0, 0, 0), P(40, 0, 4), P(40, 40, 4), P(0, 40, 0) }) ground.Vertices.Add(corner);
  ground.Faces.AddFace(0, 1, 2, 3);
  Put(ground, "Ground");`;

export const scenarios: Scenario[] = [
  skillScenario("terrain_from_points", async ({ scene, run, refusal, read, layer }) => {
    await scene(`
      foreach (var spot in new[] { P(0, 0), P(10, 0), P(10, 10), P(0, 10), P(10, 10) }) Put(new Point(spot), null, "Survey");
      Put(Chain(P(2, 5, 3), P(8, 5, 3)), null, "Survey");
      Put(Oblong(0, 0, 5, 10), "Plot");
      Put(new Point(P(0, 0, 1)), null, "Stray");`);
    const survey = { layer: `${layer}::Survey`, targetLayer: `${layer}::Terrain` };
    const whole = await run({ ...survey, name: "Ridge" });
    assertNear([whole.points, whole.breaklines, whole.triangles, whole.planArea], [5, 1, 6, 100]);
    // A hipped roof: two trapezia and two triangles.
    const area = 2 * 8 * Math.hypot(5, 3) + 2 * 5 * Math.hypot(2, 3);
    assertNear(await read(`Measure.Area(Model.Get("Ridge").Geometry).Amount`), area);
    const half = await run({ ...survey, boundary: "Plot" });
    assertNear([half.planArea, extent(half.created)], [50, [1, [0, 0, 0], [5, 10, 3]]]);
    assert.ok(!whole.warning);
    assert.match(await refusal({ layer }), /heights 0 and 1/);
    assert.match(await refusal({ layer: `${layer}::Stray` }), /three points/);

    // An L, whose bay the rim bridges from (20, 4) to (4, 20).
    await scene(`
      for (var x = 0; x <= 20; x++) for (var y = 0; y <= 20; y++) if (x <= 4 || y <= 4) Put(new Point(P(x, y)), null, "Bent");`);
    const bent = { ...survey, layer: `${layer}::Bent` };
    const { warning, planArea } = await run(bent);
    assert.match(warning, /up to 22\.6 long/);
    const trimmed = await run({ ...bent, maxSide: Number(warning.match(/maxSide ([\d.]+)/)[1]) });
    assertNear(planArea, 144 + 128);
    assert.ok(trimmed.planArea >= 144 && trimmed.planArea < 155 && !trimmed.warning);
  }),

  skillScenario("cut_and_fill", async ({ scene, run, refusal }) => {
    await scene(`${SLOPE}
      Put(Transforms.Apply(Oblong(10, 10, 20, 5), Transform.Translation(0, 0, 1.5)), "Pad");
      Put(Oblong(30, 0, 20, 10), "Overhang"); Put(Oblong(10, 0, 5, 40), "Strip"); Put(Cuboid(1, 1, 1, 5, 5, 5), "House");`);
    const pad = { terrain: "Ground", design: "Pad" };
    const { volumes: [at], balancedLevel, planArea } = await run(pad);
    assertNear([at.cut, at.fill, at.cutArea, at.deepestCut, at.highestFill], [56.25, 6.25, 75, 1.5, 0.5]);
    assertNear([balancedLevel, planArea], [2, 100]);
    assertNear((await run({ ...pad, levels: [2] })).volumes[0].cutLessFill, 0);
    assertNear((await run({ ...pad, boundary: "Strip" })).volumes[0].cutLessFill, -6.25);
    const overhang = await run({ ...pad, design: "Overhang" });
    assertNear([overhang.volumes[0].cut, overhang.areaOffTerrain], [350, 100]);
    assert.match(await refusal({ ...pad, design: "House" }), /lies over itself/);

    // At 2 the ground is as far below the pad's west end as above its east, so equal slopes balance there too.
    const sloped = await run({ ...pad, cutSlope: 2 });
    assert.ok(Math.abs(sloped.balancedLevel - 2) < 1e-4);
    assert.ok(sloped.volumes[0].cut > at.cut && sloped.planArea > planArea);
  }),

  skillScenario("make2d", async ({ scene, run, layer }) => {
    await scene(`Put(Cuboid(0, 0, 0, 4, 5, 10), null, "Mass");`);
    const params = {
      layer: `${layer}::Mass`,
      view: "front",
      x: 100,
      y: 50,
      targetLayer: `${layer}::Drawing`,
    };
    assertNear(extent((await run(params)).created).slice(1), [[100, 50, 0], [104, 60, 0]]);
  }),

  skillScenario("print_layouts_to_pdf", async ({ call, refusal, run, layer }) => {
    assert.match(await refusal({ path: "sheets.pdf" }), /full path/);
    await call("rhino_execute", { code: `return doc.Views.AddPageView("${layer}", 420, 297) != null;` });
    try {
      const { pages, bytes } = await run({ layouts: [layer] });
      assertNear([pages, bytes > 0], [[{ name: layer, width: 420, height: 297 }], true]);
    } finally {
      await call("rhino_execute", {
        code:
          `return doc.Views.GetPageViews().Where(page => page.PageName == "${layer}").All(page => page.Close());`,
      });
    }
  }),
];
