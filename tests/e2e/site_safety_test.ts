// No wrong number and no lost work on the LandXML host.
import assert from "node:assert/strict";
import { join } from "node:path";
import { SAMPLES } from "../support/session.ts";
import { startSite } from "../support/site.ts";

const square = (z) => [[0, 0, z], [100, 0, z], [100, 100, z], [0, 100, z]];

Deno.test("a site's work is safe", async (t) => {
  await using cad = await startSite();
  const pointCount = async () => (await cad.query("return CivilDoc.CogoPoints.Count;"));

  await t.step("what could never be saved is refused as it is made", async () => {
    const refusals = [
      [[1, 1, 1, "tree\x1a"], /U\+001A.*rolled_back/s],
      [[1e13, 1, 1, ""], /within 1e12 of zero.*rolled_back/s],
    ];
    for (const [point, reason] of refusals) {
      await assert.rejects(cad.skill("create_cogo_points", { points: [[0, 0, 0, ""], point] }), reason);
    }
    await assert.rejects(
      cad.skill("create_tin_surface", { surfaceName: "Far", points: square(1e10) }),
      /failed: The point .* within a billion/,
    );
    assert.equal(await pointCount(), 0);
    await cad.call("save_document");
  });

  await t.step("a write is whole unless the rest is asked for, and every failure is explained", async () => {
    const layers = [["Good", 1, ""], ["a<b", 1, ""], ["Red", 0, ""]];
    const count = async () => (await cad.skill("list_layers", { namePattern: "Good" })).layers.total;
    await assert.rejects(
      cad.skill("create_layers", { layers }),
      /a<b.*cannot name a layer.*Red: The colour/s,
    );
    assert.equal(await count(), 0);
    await cad.skill("create_layers", { layers, skipFailures: true });
    assert.equal(await count(), 1);
  });

  await t.step("no script writes over the file, and its backup is from before the change", async () => {
    await cad.call("save_document");
    const saved = Deno.readTextFileSync(cad.model);
    const code = 'System.IO.File.WriteAllText(Database.Filename, "");';
    assert.equal((await cad.refused("civil3d_query", { code })).code, "CIVIL3D.SANDBOX_VIOLATION");
    assert.equal((await cad.failure(code)).code, "CIVIL3D.SANDBOX_VIOLATION");
    await cad.skill("create_cogo_points", { points: [[1, 1, 1, "new"]] }, { saveDrawing: true });
    assert.equal(Deno.readTextFileSync(`${cad.model}.bak`), saved);
  });

  await t.step("a volume follows an edit of its surface", async () => {
    await cad.skill("create_tin_surface", { surfaceName: "Low", points: square(0) });
    await cad.skill("create_tin_surface", { surfaceName: "High", points: square(1) });
    const pair = { baseSurfaceHandle: "Low", comparisonSurfaceHandle: "High" };
    await cad.skill("create_tin_volume_surface", { volumeSurfaceName: "Fill", ...pair });
    await cad.execute(
      "((TinSurface)CivilDoc.GetSurfaceIds()[1].GetObject(OpenMode.ForWrite)).AddVertex(new Point3d(50, 50, 4));",
    );
    // A slab of 10,000 under a pyramid of 10,000.
    assert.equal((await cad.skill("surface_volume", { surfaceName: "Fill" })).surface.totals.fill, 20_000);
  });
});

Deno.test("a real site's backfalls are found, and its defaults are in feet (needs ../shared/samples)", {
  ignore: !SAMPLES,
}, async () => {
  await using cad = await startSite(Deno.readFileSync(join(SAMPLES, "landxml/subdivision.xml")));
  const { findings } = await cad.skill("pipe_network_qc");
  const uphill = findings.items.filter(({ problem }) => problem.includes("rises")).map(({ pipe }) => pipe);
  assert.deepEqual(uphill, ["Pipe3", "Pipe4", "Pipe5"]);
  const { stations } = await cad.skill("alignment_setting_out", { alignmentName: "loop", limit: 2 });
  assert.equal(stations.items[1].station, 50);
});
