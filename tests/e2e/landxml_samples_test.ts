// Files that other programs wrote, read by skills through MCP and compared with those programs' own figures.
import assert from "node:assert/strict";
import { near } from "../../src/cli/selftest/civil_stage.ts";
import { assertNear } from "../../src/cli/selftest/skill_stage.ts";
import { SAMPLES } from "../support/session.ts";
import { startSite } from "../support/site.ts";

const ALL = { limit: 500 };

/** The attributes of each element of a kind, and the text up to the next one. */
function elements(xml, tag) {
  return xml.split(new RegExp(`<${tag}\\s`)).slice(1).map((text) => ({
    ...Object.fromEntries(
      [...text.slice(0, text.indexOf(">")).matchAll(/(\w+)="([^"]*)"/g)].map((pair) => pair.slice(1)),
    ),
    text,
  }));
}

function sampleTest(title, body) {
  Deno.test(`${title} (needs ../shared/samples)`, { ignore: !SAMPLES }, async () => {
    await using cad = await startSite();
    await body(cad, async (name) => {
      const bytes = Deno.readFileSync(`${SAMPLES}/landxml/${name}.xml`);
      Deno.writeFileSync(`${cad.home}/${name}.xml`, bytes);
      await cad.call("open_document", { path: `${cad.home}/${name}.xml` });
      return new TextDecoder("latin1").decode(bytes);
    });
  });
}

const read = (cad, skill, params = {}) => cad.call("civil3d_query", { skill, params });

async function assertAlignments(cad, xml, tolerance) {
  const { items } = (await read(cad, "list_alignments", ALL)).alignments;
  assert.equal(items.length, elements(xml, "Alignment").length);
  elements(xml, "Alignment").forEach(({ length }, index) => near(items[index].length, +length, tolerance));
}

async function assertSurfaces(cad, xml, tolerance) {
  const areas = await cad.query(`return CivilDoc.GetSurfaceIds().Cast<ObjectId>()
    .Select(id => ((TinSurface)Transaction.GetObject(id, OpenMode.ForRead)).GetTerrainProperties())
    .Select(terrain => new[] { terrain.SurfaceArea2D, terrain.SurfaceArea3D });`);
  elements(xml, "Definition").forEach(({ area2DSurf, area3DSurf }, index) => {
    near(areas[index][0], +area2DSurf, tolerance);
    near(areas[index][1], +area3DSurf, tolerance);
  });
}

sampleTest("six samples give the figures of the programs that wrote them", async (cad, open) => {
  let xml = await open("camber_LandXMLTest");
  await assertAlignments(cad, xml, 1e-9);
  await assertSurfaces(cad, xml, 1e-8);
  const lots = await read(cad, "list_parcels");
  near(lots.totalArea, +elements(xml, "Parcel")[0].area, 1e-7);
  near(lots.totalAreaIn.acres, lots.totalArea / 43560);
  for (const pipe of (await read(cad, "pipe_schedule", { networkName: "Network - (1)" })).pipes.items) {
    near(pipe.fallPercent, 1, 1e-9);
  }

  xml = await open("subdivision");
  await assertAlignments(cad, xml, 1e-3);
  await assertSurfaces(cad, xml, 0.5);
  const { items: parcels } = (await read(cad, "list_parcels", ALL)).parcels;
  assert.equal(parcels.length, 83);
  for (const { name, area } of elements(xml, "Parcel")) {
    near(parcels.find((parcel) => parcel.name === name).areaIn.acres * 43560 / area, 1, 1e-4);
  }
  const { findings } = await read(cad, "pipe_network_qc");
  assert.ok(findings.items.some(({ pipe, problem }) => pipe === "Pipe3" && problem.startsWith("rises")));

  // Land Desktop's ground profile is its TIN sampled along the road.
  const numbers = /<PntList2D>([^<]+)/.exec(elements(xml, "Alignment")[0].text)[1].trim().split(/\s+/).map(
    Number,
  );
  const stations = numbers.filter((_, index) => index % 2 === 0).slice(1, -1).map((station) => [station, 0]);
  const { fromStations } = await read(cad, "station_offset", { alignmentName: "1stave", stations });
  const ground = await read(cad, "surface_elevation", {
    surfaceName: "EG",
    points: fromStations.map(({ x, y }) => [x, y]),
  });
  ground.points.forEach(({ elevation }, index) => near(elevation, numbers[2 * index + 3], 1e-4));

  xml = await open("UT-Alignment-Aplitop-1");
  await assertAlignments(cad, xml, 1e-3);
  const { elements: { items: parts } } = await read(cad, "alignment_geometry_audit", {
    alignmentHandle: "Horizontal",
  });
  const spirals = parts.filter(({ type }) => type === "Spiral");
  assert.equal(spirals.length, 7);
  elements(xml, "Spiral").forEach(({ text }, index) => {
    const [north, east] = /<End>([^<]+)/.exec(text)[1].trim().split(/\s+/).map(Number);
    near(Math.hypot(spirals[index].endPoint.x - east, spirals[index].endPoint.y - north), 0, 1e-5);
  });

  await assertAlignments(cad, await open("PR_Twin_Branch_section_alignment"), 1e-3);

  xml = await open("DrainageSystem-1-1");
  const [{ name: networkName }] = (await read(cad, "pipe_schedule")).networks.items;
  const { items: pipes } = (await read(cad, "pipe_schedule", { networkName })).pipes;
  elements(xml, "Pipe").forEach(({ slope }, index) => near(pipes[index].fallPercent, +slope, 1e-3));

  await open("Partridge_Survey");
  assert.equal((await read(cad, "list_cogo_points")).points.total, 2896);
  const figures = (await read(cad, "list_feature_lines", ALL)).featureLines;
  assert.deepEqual([figures.total, figures.items.filter(({ error }) => error)], [118, []]);
});

sampleTest("a sample that is exported by the skill opens with the same numbers", async (cad, open) => {
  const report = async (skipped) => {
    const { networks } = await read(cad, "pipe_schedule");
    const lists = await Promise.all([
      ...["list_surfaces", "list_alignments", "list_profiles", "list_parcels", "list_cogo_points"]
        .map((skill) => read(cad, skill, ALL)),
      ...networks.items.map(({ name }) => read(cad, "pipe_schedule", { networkName: name })),
    ]);
    return JSON.parse(
      JSON.stringify(
        lists,
        (key, value) => ["handle", "size", "lengthBySize", ...skipped].includes(key) ? undefined : value,
      ),
    );
  };
  for (const name of ["camber_LandXMLTest", "UT-Alignment-Aplitop-1", "DrainageSystem-1-1"]) {
    await open(name);
    // An exported pipe runs from centre to centre, and Inframodel's may stop short.
    const skipped = name.startsWith("Drainage") ? ["fallPercent"] : [];
    const before = await report(skipped);
    const { file, notWritten } = await read(cad, "export_landxml", { path: `${cad.home}/${name} out.xml` });
    assert.equal(notWritten.total, 0);
    await cad.call("open_document", { path: file.path });
    assertNear(await report(skipped), before);
  }

  await open("subdivision");
  const everything = { skill: "export_landxml", params: { path: `${cad.home}/lots.xml` } };
  const { written } = await read(cad, "export_landxml", {
    ...everything.params,
    sites: ["*"],
    surfaces: ["EG"],
  });
  assert.deepEqual([written.parcels, written.surfaces, written.alignments], [83, 1, 0]);

  // From feet into a new metric site.
  await cad.call("open_document", { path: `${cad.home}/UT-Alignment-Aplitop-1.xml` });
  const { activeDrawing: expectedDrawing } = (await cad.call("cad_status")).instances[0];
  const { surface } = await cad.skill("import_landxml_surface", everything.params, { expectedDrawing });
  near(surface.statistics.maximumElevation, 290 * 0.3048);
});

sampleTest("a profile whose curves overlap gives what is certain, and can be mended", async (cad, open) => {
  await open("subdivision");
  const road = { alignmentName: "loop", profileName: "FGCenter" };
  const { pvis, profile } = await read(cad, "list_profile_pvis", road);
  const overlaps = pvis.items.filter((pvi) => pvi.overlapsNextBy).map((pvi) => pvi.overlapsNextBy);
  assertNear(overlaps, [175 - (645.423282 - 478.590362), 162.5 - (4028.062513 - 4012.460613)]);
  assert.equal(profile.range.elevationMax, 279.76);
  assert.match(profile.range.elevationMin.error, /not known.*overlap from station 545.423 to 553.59/);

  const { stations } = await read(cad, "profile_elevation_at_station", {
    ...road,
    stations: [450, 550, 4100],
  });
  near(stations.items[0].elevation, 279.76 - 0.02 * 450 - 0.01 * (450 - 403.590362) ** 2 / 300);
  assert.match(stations.items[1].error, /overlap from station 545.423 to 553.59/);
  assert.match(stations.items[2].error, /overlap from station 3990.563 to 4137.461/);

  const { findings } = await read(cad, "check_road_design", { ...road, maximumGradePercent: 10 });
  assert.deepEqual(findings.items.map(({ check }) => check), ["curvesOverlap", "curvesOverlap"]);

  const { activeDrawing: expectedDrawing } = (await cad.call("cad_status")).instances[0];
  const curves = [[645.423282, 180], [4012.460613, 20], [4028.062513, 10]];
  await cad.skill("edit_profile_pvis", { ...road, curves }, { expectedDrawing });
  const mended = await read(cad, "profile_elevation_at_station", { ...road, station: 4100 });
  near(mended.stations.items[0].elevation, 254.061516 + 0.01 * (4100 - 4028.062513));
});
