import assert from "node:assert/strict";
import { civilSkill, type Drawing, near } from "../civil_stage.ts";
import type { Reply, Scenario } from "../scenario.ts";
import { assertNear, columns } from "../skill_stage.ts";

const ROAD_LENGTH = 200 + 25 * Math.PI;
const ROAD = { alignmentHandle: "road" };
const NAMED = { alignmentName: "road" };
const THE_ROAD = "((Alignment)Transaction.GetObject(CivilDoc.GetAlignmentIds()[0], OpenMode.ForWrite))";

/** +2% and then -2%, with a K of 10: a curve 40 long whose top is 0.2 below the PVI. */
const CREST = {
  ...ROAD,
  profileName: "design",
  curveMode: "k",
  pviData: [[1000, 10, 0], [1100, 12, 10], [1200, 10, 0]],
};

/** Lines at two stations where the road runs north, across ground that rises 5% to the east. */
async function sampled({ plane, road, skill }: Drawing): Promise<Reply> {
  await plane("ground", 10, 0.05);
  await road();
  const lines = { stations: [[1220, ""], [1240, ""]], leftWidth: 7, rightWidth: 13 };
  return await skill("create_sample_lines", {
    ...ROAD,
    ...lines,
    groupName: "cuts",
    sampledSources: [["ground", ""]],
  });
}

export const scenarios: Scenario[] = [
  civilSkill("create_alignment_from_pis", async (run, { refusal }) => {
    const pis = [[-150, 0, 0, 0, 0], [0, 0, 50, 20, 20], [0, 150, 0, 0, 0]];
    const { alignment, elements } = await run({ ...NAMED, pis, startStation: 1000 });
    assert.deepEqual(columns(elements, "type").flat(), ["Line", "Spiral", "Arc", "Spiral", "Line"]);
    // From the series for a clothoid's shift and lead.
    const tangent = 50 + (20 ** 2 / 1200 - 20 ** 4 / (2688 * 50 ** 3)) + (10 - 20 ** 3 / (240 * 50 ** 2));
    near(alignment.endStation, 1000 + 2 * (150 - tangent) + 25 * Math.PI + 20, 0.001);
    near(elements.items[1].curve.a, Math.sqrt(50 * 20));
    const tooWide = pis.with(1, [0, 0, 500, 0, 0]);
    assert.match(
      await refusal("create_alignment_from_pis", { alignmentName: "wide", pis: tooWide }),
      /need 500/,
    );
  }),

  civilSkill("create_alignment_from_polyline", async (run, { skill }) => {
    const { handle } = await skill("create_polyline", {
      vertices: [[0, 0], [10, 0], [10, 10]],
      bulges: [0, 1, 0],
    });
    const { alignment, elements } = await run({ ...NAMED, sourceHandle: handle, startStation: -5 });
    assertNear([alignment.endStation, elements.items[1].curve], [5 + 5 * Math.PI, {
      delta: "180°00'00\"",
      radius: 5,
      clockwise: false,
    }]);
  }),

  civilSkill("list_alignments", async (run, { road }) => {
    await road();
    assertNear(columns((await run()).alignments, "name", "length", "startStation"), [[
      "road",
      ROAD_LENGTH,
      1000,
    ]]);
  }),

  civilSkill("station_offset", async (run, { road }) => {
    await road();
    const midCurve = 1100 + 12.5 * Math.PI;
    const { fromPoints, fromStations } = await run({
      ...NAMED,
      points: [[-140, -3], [0, 0], [-160, -400]],
      stations: [[midCurve, -50], [1000 + ROAD_LENGTH, 4]],
    });
    assertNear(columns({ items: fromPoints.slice(0, 2) }, "station", "offset"), [[1010, 3], [
      midCurve,
      50 * (Math.SQRT2 - 1),
    ]]);
    assert.match(fromPoints[2].error, /beyond the ends/);
    assertNear(columns({ items: fromStations }, "x", "y"), [[-50, 50], [4, 150]]);
  }),

  civilSkill("alignment_setting_out", async (run, { execute, road, skill }) => {
    await road();
    await skill("create_design_profile_from_pvis", CREST);
    await execute(`${THE_ROAD}.StationEquations.Add(1040, 2000, StationEquationType.Increasing);`);
    const { stations } = await run({
      ...NAMED,
      interval: 50,
      offset: 2,
      profileName: "design",
      endStation: 1100,
    });
    assertNear(columns(stations, "station", "x", "y", "elevation"), [
      [1000, -150, -2, 10],
      [1040, -110, -2, 10.8],
      [1090, -60, -2, 11.75],
      [1100, -50, -2, 11.8],
    ]);
    assert.match(stations.items[2].label, /^(2\+050|20\+50)[.,]0+/);
  }),

  civilSkill("alignment_geometry_audit", async (run, { road, skill }) => {
    await road();
    assertNear(
      columns((await run({ ...ROAD, minimumRadius: 60 })).findings, "station", "radiusBelowMinimum"),
      [[1100, 50]],
    );
    const { handle } = await skill("create_polyline", { vertices: [[0, 0], [10, 0], [20, 10]] });
    await skill("create_alignment_from_polyline", { alignmentName: "kinked", sourceHandle: handle });
    assertNear(columns((await run({ alignmentHandle: "kinked" })).findings, "station", "kinkDegrees"), [[
      10,
      45,
    ]]);
  }),

  civilSkill("create_offset_alignments", async (run, { road }) => {
    await road();
    const { alignments } = await run({
      parentAlignmentHandle: "road",
      offsets: [["inner", -10], ["outer", 4]],
    });
    assertNear(columns(alignments, "length", "side", "lockMode"), [
      [200 + 20 * Math.PI, "Left", "Station"],
      [200 + 27 * Math.PI, "Right", "Station"],
    ]);
  }),

  civilSkill("replace_alignment_with_fixed_primitives", async (run, { road }) => {
    await road();
    const { after, elements } = await run({
      ...ROAD,
      elements: [["line", 0, 0, 0, 0, 30, 0], ["arc", 30, 0, 40, -10, 30, -20]],
    });
    assertNear([after.startStation, after.length, elements.items[1].curve], [1000, 30 + 10 * Math.PI, {
      delta: "180°00'00\"",
      radius: 10,
      clockwise: true,
    }]);
  }),

  civilSkill("create_surface_profile_view", async (run, { plane, road }) => {
    await plane("ground", 10, 0.05);
    await road();
    const { range } = (await run({ ...ROAD, surfaceHandle: "ground" })).profile;
    assertNear(Object.values(range), [1000, 1000 + ROAD_LENGTH, 2.5, 10]);
  }),

  civilSkill("create_design_profile_from_pvis", async (run, { road }) => {
    await road();
    const { profile, curves } = await run(CREST);
    assertNear(columns(curves, "station", "type", "length", "k", "gradeInPercent"), [[
      1100,
      "Crest",
      40,
      10,
      2,
    ]]);
    near(profile.range.elevationMax, 11.8);
  }),

  civilSkill("list_profiles", async (run, { road, skill }) => {
    await road();
    await skill("create_design_profile_from_pvis", CREST);
    const [{ alignment, profile }] = (await run()).profiles.items;
    assertNear([alignment, profile.name, profile.type, profile.range.endingStation], [
      "road",
      "design",
      "FG",
      1200,
    ]);
  }),

  civilSkill("profile_elevation_at_station", async (run, { road, skill }) => {
    await road();
    await skill("create_design_profile_from_pvis", CREST);
    const { stations } = await run({ ...NAMED, profileName: "design", stations: [1050, 1090, 1100, 1250] });
    assertNear(columns(stations, "elevation", "gradePercent").slice(0, 3), [[11, 2], [11.75, 1], [11.8, 0]]);
    assert.match(stations.items[3].error, /runs from 1000 to 1200/);
  }),

  civilSkill("create_sample_lines", async (run, drawing) => {
    const { lines } = await sampled(drawing);
    assertNear(columns(lines, "name", "station", "left", "right"), [["SL_1220.00", 1220, 7, 13], [
      "SL_1240.00",
      1240,
      7,
      13,
    ]]);
    const section = await drawing.query(
      `var line = (SampleLine)Transaction.GetObject(Database.GetObjectId(false, new Handle(0x${
        lines.items[0].handle
      }), 0), OpenMode.ForWrite);
      var section = (Section)Transaction.GetObject(line.GetSectionIds()[0], OpenMode.ForWrite);
      return new[] { section.LeftOffset, section.MinmumElevation, section.RightOffset, section.MaximumElevation };`,
    );
    assertNear(section, [-7, 9.65, 13, 10.65]);
    const more = await run({ ...ROAD, groupName: "cuts", interval: 20, rangeStart: 1200, rangeEnd: 1260 });
    assert.deepEqual([more.alreadyPresent, more.lines.succeeded], [2, 2]);
  }),

  civilSkill("section_inventory", async (run, drawing) => {
    await sampled(drawing);
    const { sampleLines } = await run({ ...NAMED, startStation: 1230 });
    assertNear(columns(sampleLines, "station", "left", "right", "sources"), [[1240, 7, 13, ["ground"]]]);
  }),

  civilSkill("rename_sample_lines_by_station", async (run, drawing) => {
    await sampled(drawing);
    await run({ nameFormat: "K{km}+{m}", nameDecimals: 0, apply: true });
    assert.deepEqual(columns((await drawing.skill("section_inventory")).sampleLines, "name").flat(), [
      "K1+220",
      "K1+240",
    ]);
  }),

  civilSkill("plan_section_sheet_fit", async (run, drawing) => {
    const { units } = await sampled(drawing);
    // At this scale a unit is 10 mm on paper.
    const scale = units === "m" ? 100 : 30.48;
    const fit = await run({ scale, sheets: [["A3", 420, 297]], marginMm: 5, gapMm: 10, annotationMm: 40 });
    assertNear([fit.viewWidthMm, fit.viewHeightMm, fit.sheets[0].columns, fit.sheets[0].rows], [
      200,
      50,
      2,
      4,
    ]);
  }),

  civilSkill("survey_row_station_candidates", async (run, { road, skill }) => {
    await road();
    const row = [[-120.2, 8], [-120, 3], [-120, -3], [-119.9, -9], [-70, 0]];
    await skill("create_cogo_points", { points: row.map((point) => [...point, 0, "GS"]) });
    const { rows } = await run({ ...ROAD, maxOffset: 30, maxRowSpread: 2 });
    assertNear(columns(rows, "station", "points", "leftOffset", "rightOffset"), [[1030, 4, -8, 9]]);
  }),

  civilSkill("road_design_readiness", async (run, { plane, unique }) => {
    assert.ok((await run()).missing.items.includes("a ground surface"));
    await plane("ground", 10);
    const { ready, missing } = await run({ requiredStyles: [["Alignment", unique]] });
    assert.equal(ready, false);
    assert.deepEqual(missing.items.slice(-2), [`the Alignment style "${unique}"`, "an assembly"]);
  }),
];
