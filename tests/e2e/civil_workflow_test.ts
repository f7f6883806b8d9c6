// From a surveyor's file to earthworks, by skills alone, on the LandXML host.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import fc from "fast-check";
import { near } from "../../src/cli/selftest/civil_stage.ts";
import { assertNear, columns } from "../../src/cli/selftest/skill_stage.ts";
import { landXml, startSite } from "../support/site.ts";

const [EAST, NORTH] = [2_150_000, 740_000];
const IN_FEET = landXml("").replace(
  /<Metric[^>]*>/,
  '<Imperial areaUnit="squareFoot" linearUnit="USSurveyFoot" volumeUnit="cubicYard" temperatureUnit="fahrenheit" pressureUnit="inchHG"/>',
);
const at = (x, y) => [EAST + x, NORTH + y];

/** Ground that rises 2% to the east, as a data collector writes it. */
function pointFile() {
  const steps = Array.from({ length: 13 }, (_, step) => 50 * step);
  const rows = steps.flatMap((x) => steps.map((y) => [NORTH + y, EAST + x, 100 + 0.02 * x, "GS"]));
  return `\uFEFFTopo survey\r\n${
    rows.map((row, index) => [1001 + index, ...row].join(",")).join("\r\n")
  }\r\n`;
}

Deno.test("a subdivision goes from a point file to LandXML that opens with the same numbers", async () => {
  await using cad = await startSite(IN_FEET);
  Deno.writeTextFileSync(`${cad.home}/topo.csv`, pointFile());
  await cad.skill("import_point_file", { path: `${cad.home}/topo.csv`, format: "PNEZD" });
  await cad.skill("create_point_group", { name: "Topo", descriptions: "GS" });
  await cad.skill("create_tin_surface", { surfaceName: "EG", pointGroupNames: ["Topo"] });

  const road = { alignmentName: "Oak Street" };
  const pis = [[...at(100, 100), 0, 0, 0], [...at(100, 500), 0, 0, 0]];
  const { elements } = await cad.skill("create_alignment_from_pis", { ...road, pis, startStation: "10+00" });
  assert.deepEqual(columns(elements, "startLabel", "bearing"), [["10+00.00", "N 00°00'00\" E"]]);
  await cad.skill("create_surface_profile_view", { alignmentHandle: "Oak Street", surfaceHandle: "EG" });
  const pviData = [["10+00", 105, 0], ["12+00", 107, 100], ["14+00", 105, 0]];
  await cad.skill("create_design_profile_from_pvis", {
    alignmentHandle: "Oak Street",
    profileName: "FG",
    pviData,
  });
  await cad.skill("edit_profile_pvis", { ...road, elevations: [["12+00", 105]], curves: [["12+00", 0]] });
  assert.equal(
    (await cad.skill("check_road_design", { ...road, minimumGradePercent: 0.5 })).findings.total,
    2,
  );

  // A 3 ft fill, 30 ft wide, on ground that falls 2% across it.
  const csvPath = `${cad.home}/haul.csv`;
  const template = { ...road, groundSurfaceName: "EG", profileName: "FG", formationWidth: 30, fillSlope: 3 };
  const haul = await cad.skill("average_end_area_volumes", { ...template, limit: 2, csvPath });
  const wedge = (height, closing) => height ** 2 / (2 * closing);
  const area = 30 * 3 + wedge(3.3, 1 / 3 - 0.02) + wedge(2.7, 1 / 3 + 0.02);
  near(haul.totals.fill, 400 * area, 1e-3);
  near(haul.cubicYards.fill, 400 * area / 27, 1e-3);
  assert.equal(Deno.readTextFileSync(csvPath).trim().split("\n").length, 1 + 9);

  const vertices = [at(300, 200), at(400, 200), at(400, 280), at(300, 280)];
  const plane = { elevation: 110, fallPercent: 2, fallBearing: "N 90° W" };
  await cad.skill("grade_pad", { surfaceName: "Pad", groundSurfaceName: "EG", vertices, ...plane });
  const pair = { baseSurfaceHandle: "EG", comparisonSurfaceHandle: "Pad", volumeSurfaceName: "Works" };
  const { totals, cubicYards } = (await cad.skill("create_tin_volume_surface", pair)).surface;
  const slopes = 200 * wedge(3, 0.5) + 80 * (wedge(3, 0.48) + wedge(3, 0.52));
  near(totals.fill, 8000 * 3 + slopes + Math.PI * 36, 1);
  near(cubicYards.fill, totals.fill / 27);

  const manhole = (name, y) => [name, ...at(120, y), 105, "48 inch Concrete Manhole"];
  await cad.skill("create_pipes_and_structures", {
    networkName: "Storm",
    surfaceName: "EG",
    structures: [manhole("MH1", 400), manhole("MH2", 300), manhole("MH3", 200)],
    pipes: [["MH1", "MH2", 97, 96, "18 inch Concrete Pipe"], [
      "MH2",
      "MH3",
      96,
      96.2,
      "18 inch Concrete Pipe",
    ]],
  });
  const [backfall] = (await cad.skill("pipe_network_qc", { minimumCover: 3 })).findings.items;
  await cad.skill("edit_pipes_and_structures", { endInverts: [[backfall.pipe, 95]] });
  assert.equal((await cad.skill("pipe_network_qc", { minimumCover: 3 })).findings.total, 0);
  const calls = [["N", 200, 0], ["N 90° E", 217.8, 0], ["S", 200, 0], ["W", 217.8, 0]];
  const { handle } = await cad.skill("create_traverse", {
    x: EAST + 250,
    y: NORTH + 150,
    calls,
    closed: true,
  });
  const { parcels } = await cad.skill("create_parcels", { siteName: "Tract", outlines: [[handle, "Lot 1"]] });
  near(parcels.items[0].areaIn.acres, 1);

  const reports = async () => {
    const asked = [
      ["list_profile_pvis", road],
      ["average_end_area_volumes", template],
      ["compare_surface_elevations", {
        surfaceAHandle: "EG",
        surfaceBHandle: "Pad",
        samplePoints: [at(296, 240)],
      }],
      ["pipe_schedule", { networkName: "Storm" }],
      ["metes_and_bounds", { parcelName: "Lot 1" }],
      ["list_cogo_points", { pointGroupName: "Topo" }],
    ];
    const answers = await Promise.all(
      asked.map(([skill, params]) => cad.call("civil3d_query", { skill, params })),
    );
    return JSON.parse(JSON.stringify(answers, (key, value) => key === "handle" ? undefined : value));
  };
  const before = await reports();
  const exported = await cad.skill("export_landxml", { path: `${cad.home}/issued.xml` });
  assert.deepEqual(columns(exported.notWritten, "item"), [["Works"]]);
  await cad.call("save_document");
  for (const path of [exported.file.path, cad.model]) {
    await cad.call("open_document", { path });
    assertNear(await reports(), before);
  }
});

Deno.test("an export replaces a file only in a write that says so, and never the open one", async () => {
  await using cad = await startSite();
  await cad.skill("create_cogo_points", { points: [[1, 2, 3, "<a> & =b"]] }, { saveDrawing: true });
  const path = `${cad.home}/out.xml`;
  const write = (params, options = {}) => ({
    skill: "export_landxml",
    params,
    expectedDrawing: cad.expectedDrawing,
    ...options,
  });
  await cad.call("civil3d_execute", write({ path }, { preview: true }));
  assert.equal(existsSync(path), false);

  Deno.writeTextFileSync(path, "theirs");
  assert.match((await cad.refused("civil3d_execute", write({ path }))).text, /already exists/);
  assert.match((await cad.refused("civil3d_query", write({ path, overwrite: true }))).text, /query may not/);
  assert.match(
    (await cad.refused("civil3d_execute", write({ path: cad.model, overwrite: true }))).text,
    /open document/,
  );
  const { file } = await cad.call("civil3d_execute", write({ path, overwrite: true }));
  assert.equal(Deno.readTextFileSync(file.backupPath), "theirs");
  assert.match(Deno.readTextFileSync(path), /code="&lt;a&gt; &amp; =b">2 1 3</);
});

Deno.test("bearings and stations read back as they are written, and slips are refused", async () => {
  await using cad = await startSite();
  const seconds = fc.sample(fc.integer({ min: 0, max: 360 * 3600 - 1 }), { seed: 16, numRuns: 300 });
  const wrong = await cad.query(`return new[] { 0, 324000, 648000, 972000, ${seconds} }.Where(seconds =>
    Math.Abs(AzimuthOf(BearingText(seconds * Math.PI / 648000)) * 648000 / Math.PI - seconds) > 1e-6);
    // include: bearings`);
  assert.deepEqual(wrong, []);

  const answers = (call, texts) =>
    cad.query(
      `return new[] { ${
        texts.map((text) => JSON.stringify(text))
      } }.Select(text => Try(() => Math.Round(${call}, 6)) as double?);
      // include: bearings
      // include: paging
      // include: station_text`,
    );
  const bearings = [
    "S45°30'00\"W",
    "s 45 30 w",
    "S45d30m W",
    "South 45.5° West",
    "S 45º30′00″ W",
    "225.5",
    "225°30'",
    "225-30-00",
    "S45d30m00sW",
    "S 45°-30'-00'' W",
  ];
  assert.deepEqual(await answers("AzimuthOf(text) * 180 / Math.PI", bearings), bearings.map(() => 225.5));
  const slips = [
    "",
    "N 91° E",
    "N 45°60' E",
    "N 45°",
    "45 E",
    "E 45 N",
    "N 45.3025 E",
    "N 45.5°30' E",
    'N 45°25" E',
    "N 30' E",
    "N 45'30° E",
    "361",
    "-5",
  ];
  assert.deepEqual(await answers("AzimuthOf(text)", slips), slips.map(() => null));
  const stations = [
    "12+50.5",
    "K1+250.5",
    "1+250,50",
    "Sta. 12+50.50",
    "ZK1+250.5",
    "km 1 + 250.5",
    "CH 1+250.5",
  ];
  assert.deepEqual(await answers("StationValue(text)", stations), stations.map(() => 1250.5));
  assert.deepEqual(await answers("StationValue(text)", ["K1+50", "-0+50", "1+5", "1+2500", "12+", "end"]), [
    1050,
    -50,
    null,
    null,
    null,
    null,
  ]);
});

Deno.test("a pad's slopes lie where their closed form puts them, whatever its shape", async () => {
  await using cad = await startSite();
  const corners = [[-200, -200], [200, -200], [200, 200], [-200, 200]];
  await cad.skill("create_tin_surface", {
    surfaceName: "EG",
    points: corners.map(([x, y]) => [x, y, 10 + x / 20]),
  });
  const radii = fc.sample(fc.array(fc.integer({ min: 15, max: 40 }), { minLength: 5, maxLength: 9 }), {
    seed: 16,
    numRuns: 6,
  });
  const stars = radii.map((star) =>
    star.map((radius, index) =>
      [Math.cos, Math.sin].map((part) => radius * part(2 * Math.PI * index / star.length))
    )
  );
  const narrowU = [[0, 0], [30, 0], [30, 40], [18, 40], [18, 10], [12, 10], [12, 40], [0, 40]];
  for (const [index, vertices] of [...stars, narrowU].entries()) {
    const [surfaceName, elevation] = [`pad ${index}`, [14, 10.2, 6][index % 3]];
    await cad.skill("grade_pad", {
      surfaceName,
      groundSurfaceName: "EG",
      vertices,
      elevation,
      cutSlope: 1.5,
      spacing: 0.5,
    });
    const places = fc.sample(
      fc.tuple(fc.integer({ min: -500, max: 500 }), fc.integer({ min: -500, max: 500 })),
      { seed: index, numRuns: 400 },
    )
      .map((place) => place.map((tenths) => tenths / 10 + 0.013));
    const { points } = await cad.skill("surface_elevation", { surfaceName, points: places });
    places.forEach(([x, y], place) => {
      const [ground, reach] = [10 + x / 20, distanceOutside(vertices, x, y)];
      const design = Math.min(Math.max(ground, elevation - reach / 2), elevation + reach / 1.5);
      near(points[place].elevation ?? ground, design, 0.05);
    });
  }
});

function distanceOutside(ring, x, y) {
  const sides = ring.map((start, index) => [start, ring[(index + 1) % ring.length]]);
  const crossings = sides.filter(([[x0, y0], [x1, y1]]) =>
    (y0 > y) !== (y1 > y) && x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
  );
  return crossings.length % 2 ? 0 : Math.min(...sides.map(([[x0, y0], [x1, y1]]) => {
    const share = Math.min(
      1,
      Math.max(0, ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / ((x1 - x0) ** 2 + (y1 - y0) ** 2)),
    );
    return Math.hypot(x0 + share * (x1 - x0) - x, y0 + share * (y1 - y0) - y);
  }));
}
