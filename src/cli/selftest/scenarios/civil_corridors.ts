import assert from "node:assert/strict";
import { civilSkill, type Drawing, near } from "../civil_stage.ts";
import type { Reply, Scenario } from "../scenario.ts";

const STREET = {
  name: "street",
  parts: [["BasicLane", "both", ""], ["BasicSideSlopeCutDitch", "both", "ETW"]],
  values: [[0, "Width", 4]],
  x: 0,
  y: -500,
};
const DAYLIGHT = { targets: [["TargetDTM", "*", "ground"]] };

async function buildCorridor({ plane, road, skill }: Drawing): Promise<void> {
  await plane("ground", 10);
  await road();
  const pviData = [[1000, 12, 0], [1100, 12, 0]];
  await skill("create_design_profile_from_pvis", { alignmentHandle: "road", profileName: "design", pviData });
  await skill("create_assembly", STREET);
  await skill("create_corridor", {
    name: "model",
    alignmentName: "road",
    profileName: "design",
    assemblyName: "street",
  });
}

export const scenarios: Scenario[] = [
  civilSkill("create_assembly", async (run) => {
    const { subassemblies } = await run(STREET);
    assert.deepEqual(subassemblies.map(({ side }: Reply) => side), ["Left", "Right", "Left", "Right"]);
    near(subassemblies[0].numbers.Width, 4);
  }),

  civilSkill("set_corridor_targets", async (run, drawing) => {
    await buildCorridor(drawing);
    const { targets } = await run(DAYLIGHT);
    assert.deepEqual(targets.map(({ before, after }: Reply) => [before, after]), [[[], ["ground"]], [[], [
      "ground",
    ]]]);
  }),

  civilSkill("create_corridor_surface", async (run, drawing) => {
    await buildCorridor(drawing);
    await drawing.skill("set_corridor_targets", DAYLIGHT);
    await drawing.skill("rebuild_corridor");
    const { next } = await run({ surfaceName: "top" });
    if (next) await drawing.skill("rebuild_surface", { surfaceName: "top" });
    const { points } = await drawing.skill("surface_elevation", { surfaceName: "top", points: [[-100, 0]] });
    near(points[0].elevation, 12, 0.001);
  }),
];
