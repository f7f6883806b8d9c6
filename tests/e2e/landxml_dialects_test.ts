// Shapes that public files from other programs have, each cut down to its point.
import assert from "node:assert/strict";
import { near } from "../../src/cli/selftest/civil_stage.ts";
import { landXml, startSite } from "../support/site.ts";

const ROAD = `<Alignments><Alignment name="A1" staStart="0"><AlignPIs>
  <AlignPI><PI>0 0</PI></AlignPI>
  <AlignPI><PI>0 100</PI><Curve1><Curve rot="ccw" radius="20"/></Curve1></AlignPI>
  <AlignPI><PI>100 100</PI></AlignPI></AlignPIs>
  <Profile>
    <ProfSurf name="A1"><PntList2D>0 9 191.416 9</PntList2D></ProfSurf>
    <ProfAlign name="A1"><PVI>0 10</PVI><PVI>200 12</PVI></ProfAlign></Profile>
  <CrossSects>
    <CrossSect sta="50"><DesignCrossSectSurf name="Pave"/></CrossSect>
    <CrossSect sta="191.416"><CrossSectSurf name="EG"><PntList2D>-4 9 6 9</PntList2D></CrossSectSurf></CrossSect>
  </CrossSects></Alignment></Alignments>`;

Deno.test("a road by PIs, whose ground and design share a name and whose last section is rounded past its end", async () => {
  await using cad = await startSite(landXml(ROAD));
  const road = { alignmentName: "A1", profileName: "A1" };
  const { stations } = await cad.skill("alignment_setting_out", { ...road, interval: 100 });
  const length = 160 + 10 * Math.PI;
  near(stations.items.at(-1).station, length);
  near(stations.items.at(-1).elevation, 10 + length / 100);
  assert.equal((await cad.skill("list_profile_pvis", road)).profile.type, "FG");

  const { sampleLines } = await cad.skill("section_inventory");
  assert.equal(sampleLines.total, 2);
  near(sampleLines.items[1].right, 6);
});

Deno.test("points that a surface does not use are counted, and those that make no triangle are refused", async () => {
  await using cad = await startSite();
  const line = [[0, 0, 1], [1, 2, 2], [2, 4, 3]];
  const { expectedDrawing } = cad;
  const flat = { skill: "create_tin_surface", params: { surfaceName: "EG", points: line }, expectedDrawing };
  assert.match((await cad.refused("civil3d_execute", flat)).text, /The 3 points make no triangle/);
  const made = await cad.skill("create_tin_surface", {
    surfaceName: "EG",
    points: [...line, [5, 0, 1], [5, 0, 2]],
  });
  assert.equal(made.pointsNotUsed, 1);
});
