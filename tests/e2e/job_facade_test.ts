import assert from "node:assert/strict";
import { join } from "node:path";
import { assertClose, Job, skill } from "../support/job.ts";
import { startSession } from "../support/session.ts";

Deno.test("a facade for fabrication", async (t) => {
  await using cad = await startSession();
  const job = new Job(cad);
  await job.findSkills("facade panels for fabrication", ["panel_surface"]);

  await t.step("a curved one has one type of flat panel, with a schedule and a numbered layout", async () => {
    const [radius, height, across, up, gap] = [20_000, 14_000, 24, 4, 20];
    const layout = { layoutOrigin: [0, -20_000, 0], targetLayer: "Curved" };
    const [, , panels] = await job.batch([
      ["create_object", { type: "ARC", params: { center: [0, 0, 0], radius, angle: 90 } }],
      ["extrude_curve", { curve_id: "$0", direction: [0, 0, height] }],
      skill("panel_surface", { surface: "$1", uCount: across, vCount: up, gap, ...layout }),
    ]);
    const [width, tall] = [2 * radius * Math.sin(Math.PI / 4 / across) - gap, height / up - gap];
    const [type] = panels.types.items;
    assert.deepEqual([panels.types.total, type.count, panels.warped], [1, across * up, 0]);
    assertClose(type.width, width, "A panel's width");
    assertClose(type.height, tall, "Its height");
    assertClose(panels.totalArea, across * up * width * tall, "The panels' area");

    const flat = await job.call("rhino_query", {
      skill: "area_schedule",
      params: { layer: "Curved flat::Outlines", limit: 1 },
    });
    assertClose(flat.totalArea, panels.totalArea, "The layout's area");
    assert.equal(flat.skipped.total, 0);
    const labels = await job.call("get_objects", { where: { layer: "Curved flat", name: "P24-4" } });
    assert.deepEqual(labels.objects.map((item) => item.type).sort(), ["POLYLINE", "TEXTDOT"]);

    const csvPath = join(cad.home, "panels.csv");
    await job.call("rhino_query", { skill: "attribute_table", params: { layer: "Curved", csvPath } });
    const lines = Deno.readTextFileSync(csvPath).trim().split("\n");
    assert.equal(lines.length, 1 + across * up);
    assert.match(lines[0], /Height.*Width/);
    assert.ok(lines[1].includes(String(tall)), lines[1]);
  });

  await t.step("a twisted one tells how far each panel is from flat", async () => {
    const [length, height, lean] = [6000, 3000, 600];
    const csvPath = join(cad.home, "twisted.csv");
    const [, lofted] = await job.batch([
      ["create_objects", {
        objects: [[0, 0], [lean, height]].map(([y, z]) => ({
          type: "LINE",
          params: { start: [0, -y, z], end: [length, y, z] },
        })),
      }],
      ["loft", { curve_ids: ["$0"] }],
    ]);
    const params = {
      surface: lofted.result_ids[0],
      uCount: 1,
      vCount: 1,
      maxWarp: 5,
      targetLayer: "Twisted",
    };
    const panels = await job.call("rhino_execute", {
      skill: "panel_surface",
      params: { ...params, csvPath },
    });
    // Both diagonals rise by the height, so the distance between them is as seen from above.
    assertClose(panels.maxWarp, lean * length / Math.hypot(length, lean), "The warp");
    assert.equal(panels.warped, 1);
    assert.match(Deno.readTextFileSync(csvPath), /P1-1/);
  });
});
