import assert from "node:assert/strict";
import { assertTruthfulFailure, civilScenario, civilSkill, type Drawing, near } from "../civil_stage.ts";
import type { Reply, Scenario } from "../scenario.ts";
import { assertNear, columns } from "../skill_stage.ts";

const HANDLE = { corridorHandle: "corridor" };
const NAMED = { corridorName: "corridor" };

/** On each side a stock lane, 4 wide and falling 2%, with a slope to a surface at its edge. */
const ASSEMBLY = {
  name: "two lanes",
  parts: [["BasicLane", "both", ""], ["BasicSideSlopeCutDitch", "both", "ETW"]],
  values: [[0, "Width", 4], [0, "Slope", -0.02]],
  x: 0,
  y: -500,
};

const REGION =
  `var region = ((Corridor)Transaction.GetObject(CivilDoc.CorridorCollection[0], OpenMode.ForWrite)).Baselines[0].BaselineRegions[0];`;
const CLEAR_TARGETS = `${REGION}
var targets = region.GetTargets();
foreach (var target in targets) target.TargetIds = new ObjectIdCollection();
region.SetTargets(targets);`;

const CORRIDOR = {
  name: "corridor",
  alignmentName: "road",
  profileName: "design",
  assemblyName: "two lanes",
  targetSurfaceName: "ground",
  startStation: 1010,
  endStation: 1090,
};

/** A level road at 12, over level ground at 10. */
async function prepare({ plane, road, skill }: Drawing): Promise<void> {
  await plane("ground", 10);
  await road();
  await skill("create_design_profile_from_pvis", {
    alignmentHandle: "road",
    profileName: "design",
    pviData: [[1000, 12, 0], [1200, 12, 0]],
  });
  await skill("create_assembly", ASSEMBLY);
}

async function build(drawing: Drawing): Promise<void> {
  await prepare(drawing);
  await drawing.skill("create_corridor", CORRIDOR);
  await drawing.skill("rebuild_corridor", NAMED);
}

export const scenarios: Scenario[] = [
  civilSkill("assembly_inventory", async (run, { skill }) => {
    await skill("create_assembly", ASSEMBLY);
    assert.deepEqual(columns((await run()).assemblies, "name", "subassemblies"), [["two lanes", 4]]);
    const { subassemblies } = await run({ assemblyName: "two lanes" });
    const lanes = subassemblies.items.filter(({ numbers }: Reply) => "Width" in numbers);
    assertNear(lanes.map(({ side, numbers }: Reply) => [side, numbers.Width]).sort(), [["Left", 4], [
      "Right",
      4,
    ]]);
  }),

  civilSkill("create_corridor", async (run, drawing) => {
    await prepare(drawing);
    const { layer, region, unsetSurfaceTargets } = await run(CORRIDOR);
    assertNear([region.startStation, region.endStation, unsetSurfaceTargets], [1010, 1090, 0]);
    const objectLayer = await drawing.query(
      "return CivilDoc.Settings.DrawingSettings.ObjectLayerSettings.GetObjectLayerSetting(SettingsObjectLayerType.Corridor).LayerName;",
    );
    assert.ok(layer === objectLayer, "The corridor is not on the drawing's layer for corridors");
  }),

  civilSkill("rebuild_corridor", async (run, drawing) => {
    await prepare(drawing);
    await drawing.skill("create_corridor", CORRIDOR);
    const { isOutOfDate, baselines } = (await run(NAMED)).corridor;
    assert.equal(isOutOfDate, false);
    assert.ok(baselines.items[0].builtStations >= 2, "No station was built");
  }),

  civilSkill("corridor_summary", async (run, drawing) => {
    await build(drawing);
    const [{ name, baselines }] = (await run()).corridors.items;
    assert.deepEqual([name, columns(baselines, "follows", "profile", "regions")], ["corridor", [[
      "road",
      "design",
      1,
    ]]]);
  }),

  civilSkill("corridor_region_inventory", async (run, drawing) => {
    await build(drawing);
    const { regions, findings } = await run(HANDLE);
    assertNear(columns(regions, "startStation", "endStation", "assembly"), [[1010, 1090, "two lanes"]]);
    assert.equal(findings.total, 0);
  }),

  civilSkill("corridor_target_audit", async (run, drawing) => {
    await build(drawing);
    const set = (await run(HANDLE)).targets.items.filter(({ status }: Reply) => status === "set");
    assert.deepEqual(set.map(({ objects }: Reply) => objects), [["ground"], ["ground"]]);
    await drawing.execute(CLEAR_TARGETS);
    assert.equal((await run(HANDLE)).counts["no surface"], 2);
  }),

  civilSkill("corridor_applied_section", async (run, drawing) => {
    await build(drawing);
    const { points } = await run({ ...HANDLE, station: 1010 });
    const atEdge = points.items.filter(({ offset }: Reply) => Math.abs(offset - 4) < 1e-6);
    near(Math.max(...atEdge.map(({ position }: Reply) => position.z)), 11.92);
    near(points.items.at(-1).position.z, 10, 0.001);
  }),

  civilSkill("corridor_section_check", async (run, drawing) => {
    await build(drawing);
    assert.deepEqual((await run(HANDLE)).faultySections.items, []);
    const { stationsChecked, faultySections } = await run({
      ...HANDLE,
      requiredPointCodes: ["no such code"],
    });
    assert.equal(faultySections.total, stationsChecked);
  }),

  civilSkill("add_sample_line_stations_to_corridor", async (run, drawing) => {
    await build(drawing);
    const stations = [[1010, ""], [1033.3, ""], [1095, ""]];
    await drawing.skill("create_sample_lines", { alignmentHandle: "road", groupName: "cuts", stations });
    const { alreadyPresent, added, outsideRegions } = await run(HANDLE);
    assertNear([alreadyPresent, columns(added, "station"), outsideRegions.items], [1, [[1033.3]], [1095]]);
    await drawing.skill("rebuild_corridor", NAMED);
    near(
      (await drawing.skill("corridor_applied_section", { ...HANDLE, station: 1033.3 })).builtStation,
      1033.3,
    );
  }),

  civilScenario("civil3d: corridor targets are never falsely rolled back", async (drawing) => {
    await build(drawing);
    await assertTruthfulFailure(drawing, CLEAR_TARGETS, () => drawing.skill("corridor_target_audit", HANDLE));
  }, { live: true }),
];
