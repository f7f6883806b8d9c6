import assert from "node:assert/strict";
import { civilScenario, civilSkill, type Drawing, near } from "../civil_stage.ts";
import type { Reply, Scenario } from "../scenario.ts";

const ROAD = { alignmentName: "road" };

function straight({ skill }: Drawing, alignmentName: string, ...ends: number[][]): Promise<Reply> {
  return skill("create_alignment_from_pis", { alignmentName, pis: ends.map((end) => [...end, 0, 0, 0]) });
}

/** Up at 4% to a crest of length 60, down at 2% to a sag with no curve, and up at 1%. */
async function gradeRoad({ road, skill }: Drawing): Promise<void> {
  await road();
  const pviData = [["10+00", 10, 0], ["K1+100", 14, 60], [1200, 12, 0], [1270, 12.7, 0]];
  await skill("create_design_profile_from_pvis", { alignmentHandle: "road", profileName: "design", pviData });
}

export const scenarios: Scenario[] = [
  civilScenario("civil3d: stations as the plan shows them", async ({ road, execute, skill, refusal }) => {
    await road();
    await execute(
      `var road = (Alignment)Transaction.GetObject(CivilDoc.GetAlignmentIds()[0], OpenMode.ForWrite);
      road.StationEquations.Add(1050, 1040, StationEquationType.Increasing);
      road.StationEquations.Add(1090, 2000, StationEquationType.Increasing);`,
    );
    const stations = [["10+20.00", 0], ["K1+060", 0], ["20+05", 0], [1045, 0]];
    const { fromStations } = await skill("station_offset", { ...ROAD, stations });
    [1020, 1070, 1095, 1045].forEach((raw, index) => near(fromStations[index].x, raw - 1150));
    assert.match(fromStations[2].label, /^(2\+005|20\+05)/);
    assert.match(await refusal("station_offset", { ...ROAD, station: "10+45" }), /2 places.*1045 or 1055/);
    assert.match(await refusal("station_offset", { ...ROAD, station: "15+00" }), /equation skips/);
    const even = await skill("alignment_setting_out", { ...ROAD, interval: 25, endStation: 1099 });
    assert.deepEqual(even.stations.items.map(({ station }: Reply) => station), [
      1000,
      1025,
      1050,
      1060,
      1085,
      1090,
      1099,
    ]);
  }),

  civilSkill("create_curb_returns", async (run, drawing) => {
    await straight(drawing, "main", [-100, 0], [100, 0]);
    await straight(drawing, "tee", [-40, 0], [-40, 80]);
    await straight(drawing, "skew", [0, -50], [100, 50]);
    const sizes = { mainAlignmentName: "main", radius: 8, mainHalfWidth: 5, sideHalfWidth: 3 };
    const { items } = (await run({ ...sizes, sideAlignmentName: "tee", namePrefix: "T" })).returns;
    assert.deepEqual(items.map(({ name }: Reply) => name).sort(), ["T NE", "T NW"]);
    for (const { name, centre, arcLength } of items) {
      near(centre.x, name === "T NE" ? -29 : -51);
      near(centre.y, 13);
      near(arcLength, 4 * Math.PI);
    }
    const skewed = (await run({ ...sizes, sideAlignmentName: "skew" })).returns.items;
    const degrees = skewed.map(({ arcLength }: Reply) => Math.round(arcLength / 8 * 180 / Math.PI));
    assert.deepEqual(degrees.sort(), [135, 135, 45, 45]);
  }),

  civilScenario("civil3d: curb returns where a loop meets a road twice", async (drawing) => {
    await straight(drawing, "main", [-100, 0], [70, 0]);
    const pis = [[0, 0, 0, 0, 0], [0, 100, 25, 0, 0], [60, 100, 25, 0, 0], [60, 0, 0, 0, 0]];
    await drawing.skill("create_alignment_from_pis", { alignmentName: "loop", pis });
    const sizes = { mainAlignmentName: "main", sideAlignmentName: "loop", radius: 10, mainHalfWidth: 5 };
    assert.match(await drawing.refusal("create_curb_returns", sizes), /nearStation/);
    const made = async (nearStation: number) => {
      const { returns, notMade } = await drawing.skill("create_curb_returns", { ...sizes, nearStation });
      return [returns.items.map(({ onMain }: Reply) => Math.round(onMain.station)).sort(), notMade];
    };
    assert.deepEqual(await made(100), [[115, 85], null]);
    const [stations, notMade] = await made(160);
    assert.deepEqual(stations, [145]);
    assert.match(notMade, /1 of 2 corners/);
  }),

  civilSkill("create_cul_de_sac", async (run, { road }) => {
    await road();
    const { alignment, leavesRoadAt } = await run({
      ...ROAD,
      name: "bulb",
      halfWidth: 4,
      bulbRadius: 12,
      entryRadius: 8,
    });
    const entry = Math.acos(12 / 20);
    near(alignment.length, 2 * 8 * entry + 12 * (Math.PI + 2 * entry));
    near(leavesRoadAt.station, 1200 + 25 * Math.PI - 16);
  }),

  civilSkill("list_profile_pvis", async (run, drawing) => {
    await gradeRoad(drawing);
    const [, crest, sag] = (await run(ROAD)).pvis.items;
    near(crest.k, 10);
    near(crest.curveStart.elevation, 12.8);
    near(crest.highPoint.station, 1110);
    near(crest.highPoint.elevation, 13.6);
    assert.deepEqual([sag.type, sag.k, sag.lowPoint.station], ["sag", null, 1200]);
  }),

  civilSkill("edit_profile_pvis", async (run, drawing) => {
    await gradeRoad(drawing);
    const lowered = await run({ ...ROAD, elevations: [["11+00", 13]], curvesByK: [[1200, 15]] });
    const [, crest, sag] = lowered.pvis.items;
    near(crest.k, 15);
    near(sag.curveLength, 30);
    assert.equal(lowered.replaced.length, 2);
    assert.match(
      await drawing.refusal("edit_profile_pvis", { ...ROAD, curves: [[1100, 190]] }),
      /curves need 110/,
    );

    assert.match(
      await drawing.refusal("edit_profile_pvis", { ...ROAD, add: [[1200.004, 13, 0]] }),
      /PVI already/,
    );

    const changes = {
      moves: [[1100, 1090]],
      remove: [1200],
      add: [[1180, 11, 0]],
      circularCurves: [[1180, 500]],
    };
    const { items } = (await run({ ...ROAD, ...changes, asymmetricCurves: [[1100, 20, 40]] })).pvis;
    assert.deepEqual(items.map(({ station }: Reply) => station), [1000, 1090, 1180, 1270]);
    near(items[1].curveEnd.station, 1130);
    near(items[2].radius, 500);
  }),

  civilSkill("check_road_design", async (run, drawing) => {
    await gradeRoad(drawing);
    const limits = { minimumRadius: 60, maximumGradePercent: 3, minimumCrestK: 12, minimumSagK: 9 };
    const found = async (params = {}) =>
      (await run({ ...ROAD, ...params })).findings.items
        .map(({ station, check, value }: Reply) => `${Math.round(station)} ${check} ${Math.round(value)}`)
        .sort();
    assert.deepEqual(await found(limits), [
      "1000 maximumGradePercent 4",
      "1100 minimumCrestK 10",
      "1100 minimumRadius 50",
      "1200 minimumSagK 0",
    ]);
    assert.deepEqual(await found({ minimumCurveLength: 30 }), ["1200 minimumCurveLength 0"]);
    assert.deepEqual(await found({ minimumRadius: 50, minimumSagK: 9, maximumGradeBreakPercent: 3 }), []);
  }),
];
