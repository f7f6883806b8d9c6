import assert from "node:assert/strict";
import { civilSkill, type Drawing, near } from "../civil_stage.ts";
import type { Scenario } from "../scenario.ts";

async function sampleRoad({ plane, road, skill }: Drawing): Promise<void> {
  await plane("ground", 10);
  await road();
  await skill("create_sample_lines", {
    alignmentHandle: "road",
    groupName: "cuts",
    stations: [[1020, ""], [1040, ""]],
    sampledSources: [["ground", ""]],
  });
}

export const scenarios: Scenario[] = [
  civilSkill("plot_view_image", async (run, { skill }) => {
    await skill("create_polyline", { vertices: [[0, 0], [20, 3]] });
    assert.equal((await run({ xmin: -5, ymin: -5, xmax: 30, ymax: 5 })).picture.mimeType, "image/png");
  }),

  civilSkill("create_section_view_group", async (run, drawing) => {
    await sampleRoad(drawing);
    assert.equal((await run({ insertionX: 0, insertionY: 600 })).views.total, 2);
  }),

  civilSkill("shift_section_view_elevations", async (run, drawing) => {
    await sampleRoad(drawing);
    await drawing.skill("create_section_view_group", { insertionX: 0, insertionY: 600 });
    assert.equal((await run({ delta: 2 })).views.succeeded, 2);
  }),

  {
    ...civilSkill("create_surface_profile_view", async (run, { plane, road }) => {
      await plane("ground", 10);
      await road();
      const { view } = await run({
        alignmentHandle: "road",
        surfaceHandle: "ground",
        insertionX: 0,
        insertionY: 300,
      });
      near(view.stationStart, 1000, 0.001);
    }, { live: true }),
    name: "civil3d: a profile view",
  },
];
