// Only the headless host opens and draws a LandXML file, but either imports and exports one.
import assert from "node:assert/strict";
import { civilScenario, civilSkill } from "../civil_stage.ts";
import type { Scenario } from "../scenario.ts";
import { assertNear, columns } from "../skill_stage.ts";

const line = (from: string, to: string) => `<Line><Start>${from}</Start><End>${to}</End></Line>`;

/** A 20 by 10 lot, and a half disc of radius 5. Points are northing first. */
const LOTS = `<Parcels name="Estate">
  <Parcel name="Lot 1"><CoordGeom>
    ${line("0 0", "0 20")}${line("0 20", "10 20")}${line("10 20", "10 0")}${line("10 0", "0 0")}
  </CoordGeom></Parcel>
  <Parcel name="Lot 2"><CoordGeom>
    <Curve rot="ccw"><Start>0 20</Start><Center>5 20</Center><End>10 20</End></Curve>${line("10 20", "0 20")}
  </CoordGeom></Parcel>
</Parcels>`;

export const scenarios: Scenario[] = [
  civilSkill("list_parcels", async (run) => {
    const { totalArea, parcels } = await run();
    assertNear(totalArea, 200 + 12.5 * Math.PI);
    assertNear(columns(parcels, "name", "perimeter", "centroid"), [
      ["Lot 1", 60, [10, 5, 0]],
      ["Lot 2", 10 + 5 * Math.PI, [20 + 20 / (3 * Math.PI), 5, 0]],
    ]);
  }, { elements: LOTS }),

  civilSkill("renumber_parcels", async (run, { skill }) => {
    await run({ parcelNames: ["Lot 2", "Lot 1"], firstNumber: 101, increment: 2 });
    assert.deepEqual(columns((await skill("list_parcels")).parcels, "name", "number"), [["Lot 2", 101], [
      "Lot 1",
      103,
    ]]);
  }, { elements: LOTS }),

  civilScenario("civil3d: a saved LandXML file opens with the same numbers", async (drawing) => {
    const { call, plane, road, skill } = drawing;
    await plane("ground", 10, 0.05);
    await road();
    await skill("create_surface_profile_view", { alignmentHandle: "road", surfaceHandle: "ground" });
    await skill("create_text", { notes: [[0, 0, "<Outfall> & weir"]], height: 2, layerName: "Notes" });
    const reports = () =>
      Promise.all(
        ["list_surfaces", "list_alignments", "list_profiles", "list_parcels", "find_text"].map((name) =>
          call("civil3d_query", { skill: name })
        ),
      );
    const before = await reports();
    const { path } = await call("save_document", { path: `${drawing.folder}/saved.xml` });
    await call("open_document", { path });
    assertNear(await reports(), before);
  }, { elements: LOTS, commands: ["save_document", "open_document"] }),

  civilSkill("export_landxml", async (run, { folder, plane, refusal, road }) => {
    await plane("ground", 10);
    await road();
    const path = `${folder}/${crypto.randomUUID()}.xml`;
    const { written } = await run({ path, alignments: ["ro*"] });
    assert.deepEqual([written.alignments, written.surfaces], [1, 0]);
    assert.match(Deno.readTextFileSync(path), /<Curve rot="ccw" radius="(50|50\.0+\d|49\.9+\d)\d*"/);
    assert.match(await refusal("export_landxml", { path }), /exists, and a query may not replace/);
  }),

  civilSkill("import_landxml_surface", async (run, { folder, plane, skill }) => {
    await plane("ground", 10, 0.05);
    const path = `${folder}/${crypto.randomUUID()}.xml`;
    await skill("export_landxml", { path, surfaces: ["ground"] });
    await run({ path, surfaceName: "copy" });
    const { points } = await skill("surface_elevation", { surfaceName: "copy", x: 100, y: 30 });
    assertNear(points[0].elevation, 15);
  }),

  civilScenario("civil3d: a plan, a cut-and-fill map and a profile", async ({ plane, result, road }) => {
    await plane("ground", 10);
    await plane("design", 10, 0.01);
    await road();
    const pictures = new Set();
    for (const view of ["plan", "cut_fill", "profile"]) {
      const { images } = await result("capture_site", {
        view,
        surface: "ground",
        comparison: "design",
        width: 640,
      });
      pictures.add(images?.[0]?.data);
    }
    assert.equal(pictures.size, 3);
  }, { elements: LOTS, commands: ["capture_site"] }),
];
