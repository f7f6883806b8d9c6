// The Civil 3D skills against closed forms, in the awkward cases of ordinary work, on the LandXML host.
import assert from "node:assert/strict";
import fc from "fast-check";
import { near } from "../../src/cli/selftest/civil_stage.ts";
import { assertNear, columns } from "../../src/cli/selftest/skill_stage.ts";
import { landXml, startSite } from "../support/site.ts";

const SQUARE = [[-900, -900], [900, -900], [900, 900], [-900, 900]];
const HEADING = 0.6;

/** A place beside a straight road that follows no axis, so that its coordinates round. */
const beside = (station, offset) => [
  station * Math.cos(HEADING) + offset * Math.sin(HEADING),
  station * Math.sin(HEADING) - offset * Math.cos(HEADING),
];

async function roadOnLevelGround({ skill }) {
  await skill("create_tin_surface", { surfaceName: "EG", points: SQUARE.map((corner) => [...corner, 10]) });
  const pis = [[0, 0, 0, 0, 0], [...beside(400, 0), 0, 0, 0]];
  await skill("create_alignment_from_pis", { alignmentName: "Road", pis });
}

/** Structures are [name, x, y, sump, inverts by pipe], with a rim of 20. Pipes are [name, from, to]. */
function network(name, structures, pipes) {
  const struct = ([name, x, y, sump, inverts]) =>
    `<Struct name="${name}" elevRim="20" elevSump="${sump}"><Center>${y} ${x}</Center><CircStruct diameter="1.2"/>${
      Object.entries(inverts).map(([pipe, level]) => {
        const flow = pipes.some(([own, from]) => own === pipe && from === name) ? "out" : "in";
        return `<Invert elev="${level}" flowDir="${flow}" refPipe="${pipe}"/>`;
      }).join("")
    }</Struct>`;
  const pipe = ([name, from, to]) =>
    `<Pipe name="${name}" refStart="${from}" refEnd="${to}"><CircPipe diameter="0.3"/></Pipe>`;
  return `<PipeNetworks><PipeNetwork name="${name}" pipeNetType="storm">
    <Structs>${structures.map(struct).join("")}</Structs><Pipes>${pipes.map(pipe).join("")}</Pipes>
  </PipeNetwork></PipeNetworks>`;
}

Deno.test("end areas give a prism's volume wherever it starts and stops, and however its corners round", async () => {
  await using cad = await startSite();
  await roadOnLevelGround(cad);
  const ends = fc.tuple(fc.integer({ min: 0, max: 1500 }), fc.integer({ min: 2500, max: 4000 }));
  const drawn = fc.sample(ends, { seed: 16, numRuns: 3 }).map((pair) => pair.map((tenths) => tenths / 10));
  const skewed = [[101, 305, 4], [88, 281, -3]];
  for (
    const [from, to, skew = 0] of [[0, 400], [100, 300], [105, 319], [100.002, 299.997], ...drawn, ...skewed]
  ) {
    for (const decimals of [3, 12]) {
      const designSurfaceName = `${from} to ${to}, ${decimals}`;
      const points = [[from, -5], [from + skew, 5], [to + skew, 5], [to, -5]]
        .map((corner) => [...beside(...corner).map((value) => Number(value.toFixed(decimals))), 12]);
      await cad.skill("create_tin_surface", { surfaceName: designSurfaceName, points });
      const surfaces = { groundSurfaceName: "EG", designSurfaceName };
      const { totals } = await cad.skill("average_end_area_volumes", { alignmentName: "Road", ...surfaces });
      near(totals.fill, 10 * 2 * (to - from), 0.6);
    }
  }
});

Deno.test("an outline that crosses itself has no area, and one that only touches itself has", async () => {
  await using cad = await startSite();
  await roadOnLevelGround(cad);
  const draw = (vertices) => cad.skill("create_polyline", { vertices, closed: true });
  const square = [[0, 0], [10, 0], [10, 10], [0, 10]];
  const crossing = [
    [[0, 0], [30, 30], [30, -10], [0, 20]],
    [[0, 0], [10, 10], [30, 30], [30, -10], [0, 20]],
    [[0, 0], [10, 10], [30, 30], [30, -10], [10, 10], [0, 20]],
    [...square, ...square],
  ];
  for (const vertices of crossing) {
    const { handle, area } = await draw(vertices);
    assert.equal(area, null);
    await assert.rejects(cad.skill("metes_and_bounds", { polylineHandle: handle }), /crosses itself/);
    const pad = { surfaceName: "Pad", groundSurfaceName: "EG", vertices, elevation: 11 };
    await assert.rejects(cad.skill("grade_pad", pad), /not cross itself/);
  }

  const roundAHole = [...square, [0, 5], [4, 5], [4, 7], [6, 7], [6, 5], [4, 5], [0, 5]];
  const cornerToCorner = [[0, 0], [10, 0], [10, 10], [20, 10], [20, 20], [10, 20], [10, 10], [0, 10]];
  for (const [vertices, area] of [[roundAHole, 96], [cornerToCorner, 200]]) {
    const { handle } = await draw(vertices.map(([x, y]) => beside(x + 4e6, y)));
    near((await cad.skill("metes_and_bounds", { polylineHandle: handle })).area, area);
  }
});

// A line that is copied for each vertex would outlast the call's limit.
Deno.test("a polyline takes its vertices one at a time, however many", async () => {
  await using cad = await startSite();
  const length = await cad.query(`var line = new Polyline();
    for (var i = 0; i <= 200_000; i++) line.AddVertexAt(i, new Point2d(i, 0), 0, 0, 0);
    return line.Length;`);
  assert.equal(length, 200_000);
});

Deno.test("a circle bounds a volume exactly, and end areas refuse what they would misread", async () => {
  await using cad = await startSite();
  await roadOnLevelGround(cad);
  await cad.skill("create_tin_surface", {
    surfaceName: "FG",
    points: SQUARE.map((corner) => [...corner, 12]),
  });
  const pair = { baseSurfaceHandle: "EG", comparisonSurfaceHandle: "FG" };
  await cad.skill("create_tin_volume_surface", { volumeSurfaceName: "Works", ...pair });
  await cad.skill("create_lines", { circles: [[3, 4, 0, 10]] });
  const { areas } = await cad.skill("bounded_volumes", {
    volumeSurfaceHandle: "Works",
    layerPattern: "*",
  });
  near(areas.items[0].area, 100 * Math.PI);
  near(areas.items[0].volumes.fill, 200 * Math.PI, 0.1);
  const depths = { alignmentName: "Road", groundSurfaceName: "EG", designSurfaceName: "Works" };
  await assert.rejects(cad.skill("average_end_area_volumes", depths), /holds depths and not levels/);
  const toSubgrade = { ...depths, designSurfaceName: "FG", formationDepth: 0.5 };
  await assert.rejects(cad.skill("average_end_area_volumes", toSubgrade), /only the template/);
});

Deno.test("a PVI on an even grade is neither a crest nor a sag", async () => {
  await using cad = await startSite();
  await roadOnLevelGround(cad);
  const pviData = [[0, 100, 0], [100, 100.7, 0], [200, 101.4, 0], [300, 102.1, 0], [400, 101, 0]];
  await cad.skill("create_design_profile_from_pvis", { alignmentHandle: "Road", profileName: "FG", pviData });
  const { pvis } = await cad.skill("list_profile_pvis", { alignmentName: "Road" });
  assert.deepEqual(columns(pvis, "type").flat(), [null, null, null, "crest", null]);
});

Deno.test("an object with no geometry is named, and passes no check", async () => {
  await using cad = await startSite();
  await roadOnLevelGround(cad);
  await cad.skill("create_tin_surface", { surfaceName: "Empty" });
  await cad.execute(
    `Alignment.Create(CivilDoc, "Bare", ObjectId.Null, Database.Clayer, AlignmentStyleId(""), AlignmentLabelSetId(""));
    // include: alignment_defaults`,
  );
  await assert.rejects(
    cad.skill("check_road_design", { alignmentName: "Bare", minimumRadius: 30 }),
    /"Bare" has no geometry/,
  );
  const pair = { surfaceAHandle: "EG", surfaceBHandle: "Empty" };
  await assert.rejects(cad.skill("compare_surface_elevations", pair), /"Empty" is empty/);
});

Deno.test("a ring on a small grid is refused if it goes round any cell but once in its own sense", async () => {
  await using cad = await startSite();
  const corner = fc.tuple(fc.nat(3), fc.nat(3));
  const rings = fc.sample(fc.array(corner, { minLength: 2, maxLength: 5 }), { seed: 16, numRuns: 300 })
    .map(staircase).filter((ring) => ring.length > 3);
  const literals = rings.map((ring) => `new List<Point2d> { ${ring.map((point) => `new(${point})`)} }`);
  const refused = await cad.query(
    `return new[] { ${literals} }.Select(CrossesItself);\n// include: simple_outline`,
  );
  const isTangled = (ring) => {
    const turns = new Set([0.5, 1.5, 2.5].flatMap((x) => [0.5, 1.5, 2.5].map((y) => turnsRound(ring, x, y))));
    turns.delete(0);
    return turns.size > 1 || [...turns].some((count) => Math.abs(count) > 1);
  };
  assert.deepEqual(refused, rings.map(isTangled));
  assert.ok(refused.includes(true) && refused.includes(false));
});

/** A ring through these corners in steps of one unit, along x and then along y, so that it can meet itself only at corners. */
function staircase(corners) {
  return corners.flatMap(([x, y], index) => {
    const [toX, toY] = corners[(index + 1) % corners.length];
    const steps = (from, to) =>
      Array.from({ length: Math.abs(to - from) }, (_, step) => from + step * Math.sign(to - from));
    return [...steps(x, toX).map((along) => [along, y]), ...steps(y, toY).map((along) => [toX, along])];
  });
}

function turnsRound(ring, x, y) {
  const angles = ring.map((corner) => Math.atan2(corner[1] - y, corner[0] - x));
  const sweeps = angles.map((angle, index) => angles[(index + 1) % angles.length] - angle);
  return Math.round(
    sweeps.reduce((sum, sweep) => sum + Math.atan2(Math.sin(sweep), Math.cos(sweep)), 0) / (2 * Math.PI),
  ) + 0;
}

Deno.test("a cut sheet keeps to its stations, and gives a stake on the centreline no side", async () => {
  await using cad = await startSite();
  await roadOnLevelGround(cad);
  const points = [[-50, -20], [-50, 20], [450, 20], [450, -20]]
    .map(([station, offset]) => [...beside(station, offset), 10 + offset / 20]);
  await cad.skill("create_tin_surface", { surfaceName: "FG", points });
  const rows = [["H1", 50, 0], ["H2", 60, 0], ["H3", 70, -6], ["H4", 80, 6], ["H5", 250, 0]]
    .map((
      [name, station, offset],
    ) => [name, ...beside(station, offset).map((value) => value.toFixed(3)), 11]);
  Deno.writeTextFileSync(`${cad.home}/hubs.csv`, rows.join("\n"));
  await cad.skill("import_point_file", { path: `${cad.home}/hubs.csv`, format: "PENZ" });
  await cad.skill("create_point_group", { name: "Hubs" });
  const sheet = { pointGroupName: "Hubs", designSurfaceName: "FG", endStation: "0+100" };
  const { stakes } = await cad.skill("staking_cut_sheet", {
    ...sheet,
    alignmentName: "Road",
    gradeOffset: 4,
  });
  assert.deepEqual(columns(stakes, "stake", "mark").map((row) => row.join(" ")), [
    "H1 C 1.000",
    "H2 C 1.000",
    "H3 C 1.200",
    "H4 C 0.800",
  ]);
  await assert.rejects(cad.skill("staking_cut_sheet", sheet), /need alignmentName/);
});

Deno.test("inverts stay between their structures' sumps and rims", async () => {
  const structures = [["A", 0, 0, 15, { P: 15.5 }], ["B", 50, 0, 14.5, { P: 15 }], ["C", 100, 0, 14, {}]];
  await using cad = await startSite(
    landXml(network("Storm", structures, [["P", "A", "B"], ["Q", "B", "C"]])),
  );
  const edit = (params) => cad.skill("edit_pipes_and_structures", params);
  await assert.rejects(edit({ startInverts: [["P", 155]] }), /not below the rim of "A", 20\./);
  await assert.rejects(edit({ slopes: [["P", -10]] }), /20\.5 is not below the rim of "B"/);
  await assert.rejects(edit({ slopes: [["Q", 1]] }), /no start invert to hold/);

  // The file gives Q no inverts, and holds each sump at an elevation.
  const { edits, structuresChanged } = await edit({
    startInverts: [["P", 21], ["Q", 14.9]],
    slopes: [["Q", 1]],
    rims: [["A", 23]],
  });
  assertNear(edits.items[2].after.endInvert, 14.4);
  const levels = ({ items }) => items.map(({ name, after }) => [name, after.rim, after.sump]);
  assertNear(levels(structuresChanged), [["A", 23, 15]]);
  assertNear(levels((await edit({ endInverts: [["Q", 13]] })).structuresChanged), [["C", 20, 13 - 0.4]]);
  const atOdds = { endInverts: [["P", 14]], slopes: [[edits.items[0].after.handle, 1]] };
  await assert.rejects(edit(atOdds), /slopesHoldEnd to true/);

  const lateral = (rim) =>
    cad.skill("create_pipes_and_structures", {
      networkName: "Storm",
      structures: [["D", 0, 30, rim, "1200 mm Concrete Manhole"]],
      pipes: [["D", "A", 14.3, 14, "450 mm Concrete Pipe"]],
    });
  await assert.rejects(lateral(2), /14\.3 is not below the rim of "D", 2\./);
  const { sumps } = await lateral(20);
  assert.ok(sumps.items.find(({ name }) => name === "A").sumpElevation <= 14);
});

Deno.test("the pipe checks find inverts outside their structures, and a clash between networks of one name", async () => {
  const east = network("Drain", [["A", 0, 0, 15, { P: 21 }], ["B", 50, 0, 19.5, { P: 19 }]], [[
    "P",
    "A",
    "B",
  ]]);
  const north = network("Drain", [["C", 40, -9, 9, { P: 19.6 }], ["D", 40, 9, 9, { P: 19.4 }]], [[
    "P",
    "C",
    "D",
  ]]);
  await using cad = await startSite(landXml(east + north));
  const { pairs } = await cad.skill("pipe_crossings");
  assertNear(columns(pairs, "x", "y", "vertical", "isClear"), [[40, 0, 0.1 - 0.3, false]]);
  const [{ handle }] = (await cad.skill("pipe_schedule")).networks.items;
  const { findings } = await cad.skill("pipe_network_qc", { networkName: handle });
  assertNear(columns(findings, "problem", "value"), [["is above the rim of A", 1], [
    "is below the sump of B",
    0.5,
  ]]);
});

Deno.test("a point's name is listed, and survives an export to LandXML", async () => {
  await using cad = await startSite();
  Deno.writeTextFileSync(`${cad.home}/control.csv`, "CP1,1,2,3,NAIL\n77,4,5,6,TREE\n");
  await cad.skill("import_point_file", { path: `${cad.home}/control.csv`, format: "PNEZD" });
  await cad.skill("create_point_group", { name: "Control", descriptions: "NAIL" });
  const listed = async (params) =>
    columns((await cad.skill("list_cogo_points", params)).points, "number", "name", "northing");
  const { file } = await cad.skill("export_landxml", { path: `${cad.home}/out.xml` });
  assert.deepEqual(await listed(), [[77, null, 4], [78, "CP1", 1]]);
  await cad.call("open_document", { path: file.path, discard_changes: true });
  const { points } = await cad.call("civil3d_query", {
    skill: "list_cogo_points",
    params: { pointGroupName: "Control" },
  });
  assert.deepEqual(columns(points, "name", "northing"), [["CP1", 1]]);
});

Deno.test("a surface file with a decimal comma, or without units, is refused with the cause", async () => {
  await using cad = await startSite();
  const surface = (level) =>
    landXml(`<Surfaces><Surface name="EG"><Definition surfType="TIN">
      <Pnts><P id="1">0 0 ${level}</P><P id="2">0 9 1</P><P id="3">9 0 1</P></Pnts><Faces><F>1 2 3</F></Faces>
    </Definition></Surface></Surfaces>`);
  const path = `${cad.home}/ground.xml`;
  for (
    const [text, cause] of [
      [surface("1,5"), /"EG" .* not three numbers with decimal points/],
      [surface("1.5").replace(/<Units>.*<\/Units>/, ""), /whether it is in metres or feet/],
    ]
  ) {
    Deno.writeTextFileSync(path, text);
    await assert.rejects(cad.skill("import_landxml_surface", { path }), cause);
  }
});
