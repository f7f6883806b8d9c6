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
  assert.equal(sampleLines.items[0].station, 50);
  assert.match(sampleLines.items[0].left.error, /no width/);
  near(sampleLines.items[1].right, 6);
});

const DITCH = `<PipeNetworks><PipeNetwork name="Drain"><Structs>
  <Struct name="A"><Center>0 0</Center><InletStruct/><Invert elev="10" flowDir="out" refPipe="D"/></Struct>
  <Struct name="B"><Center>0 50</Center><OutletStruct/><Invert elev="9.9" flowDir="in" refPipe="D"/></Struct></Structs>
  <Pipes><Pipe name="D" refStart="A" refEnd="B"><Channel height="300" widthTop="600" widthBottom="0"/></Pipe></Pipes>
  </PipeNetwork></PipeNetworks>`;

Deno.test("a channel has its length and levels, which can be checked, edited and saved", async () => {
  await using cad = await startSite(landXml(DITCH));
  const network = { networkName: "Drain" };
  const { lengthBySize, pipes: { items: [ditch] } } = await cad.skill("pipe_schedule", network);
  assert.deepEqual(lengthBySize, { "Channel, or no shape": 50 });
  assert.deepEqual([ditch.startInvert, ditch.endInvert], [10, 9.9]);
  assert.match(ditch.innerDiameter.error, /is a channel/);
  const { findings } = await cad.skill("pipe_network_qc", network);
  assert.deepEqual(findings.items.map(({ problem }) => problem), ["too flat"]);

  await cad.skill("edit_pipes_and_structures", { ...network, endInverts: [["D", 9.5]] });
  const saved = Deno.readTextFileSync((await cad.call("save_document")).path);
  assert.match(saved, /<Invert elev="9.5" flowDir="in"[^]*<Channel height="300" widthTop="600"/);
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
