import assert from "node:assert/strict";
import type { Reply } from "../../../../src/cli/selftest/scenario.ts";
import { assertNear } from "../../../../src/cli/selftest/skill_stage.ts";
import { type MeteredClient, runSkill, type Step } from "./metered_client.ts";

const STOREY = [0, 0, 3.2];
const WINDOWS = [1.25, 5.25, 9.25].map((along) => [along, 0.9, 1.5, 1.4]);
const DOOR = [2, 0, 1, 2.1];

/** Two storeys of 12 by 8 m, with a colonnade in front: model it, take off its quantities, look at it and save it. */
export async function modelBuilding(cad: MeteredClient): Promise<void> {
  await cad.call("cad_status");
  await cad.call("get_document_summary");
  await cad.call("describe_capabilities");
  const unlisted = ["set_units", "create_layer", "create_object", "create_block", "array_objects"].filter((
    name,
  ) => !cad.lists(name));
  await cad.call("describe_capabilities", { command: unlisted.join() });
  await cad.findSkills(
    "rhino_skills",
    "wall with windows and a quantity table",
    "wall_with_openings",
    "quantity_takeoff",
  );
  await cad.call("rhino_skills", { action: "get", skillName: "wall_with_openings", view: "card" });

  await cad.batch([
    { command: "set_units", params: { units: "Meters" } },
    ...["Slabs", "Columns", "Windows"].map((name) => ({ command: "create_layer", params: { name } })),
    ...walls(0, [DOOR]),
    ...walls(3.2, []),
  ]);
  await cad.batch([
    shape("BOX", "Slabs", { width: 12, length: 8, height: 0.2 }, [6, 4, -0.1]),
    { command: "array_objects", params: { object_ids: ["$0"], linear: { count: 3, step: STOREY } } },
    shape("CYLINDER", "Columns", { radius: 0.15, height: 3 }, [0.3, 0.3, 0]),
    ...repeatedBlock(2, "Column", [0.3, 0.3, 0], { count: 4, step: [3.8, 0, 0] }),
    shape("BOX", "Windows", { width: 1.5, length: 0.05, height: 1.4 }, [2, 2.15, 1.6]),
    ...repeatedBlock(5, "Window", [2, 2.15, 0.9], { count: 3, step: [4, 0, 0] }),
  ]);

  const { groups } = await cad.call("rhino_query", { skill: "quantity_takeoff" });
  assertNear(groups.items.map(({ name, objects, volume }: Reply) => [name, objects, volume]), [
    ["Columns", 8, 8 * Math.PI * 0.15 ** 2 * 3],
    ["Slabs", 3, 3 * 12 * 8 * 0.2],
    ["Walls", 8, (2 * 2 * (12 + 5.4) * 3 - 6 * 1.5 * 1.4 - 2.1) * 0.3],
    ["Windows", 6, 6 * 1.5 * 0.05 * 1.4],
  ]);
  const picture = await cad.call("capture_viewport", { zoom_to_fit: true });
  assert.deepEqual([picture.visible_object_count, cad.cost.pictures], [25, 1]);
  const { path, bytes } = await cad.call("save_document");
  assert.equal(Deno.statSync(path).size, bytes);
}

function walls(z: number, westOpenings: number[][]): Step[] {
  const wall = (start: number[], end: number[], openings: number[][] = []) =>
    runSkill("rhino_execute", "wall_with_openings", {
      start: [...start, z],
      end: [...end, z],
      height: 3,
      thickness: 0.3,
      openings,
    });
  return [
    wall([0, 2.15], [12, 2.15], WINDOWS),
    wall([0, 7.85], [12, 7.85]),
    wall([0.15, 2.3], [0.15, 7.7], westOpenings),
    wall([11.85, 2.3], [11.85, 7.7]),
  ];
}

function shape(type: string, layer: string, params: object, translation: number[]): Step {
  return { command: "create_object", params: { type, layer, params, translation } };
}

/** Turns what step `source` made into a block, and repeats it along a row on both storeys. */
function repeatedBlock(source: number, name: string, base: number[], row: object): Step[] {
  return [
    {
      command: "create_block",
      params: { name, object_ids: [`$${source}`], base_point: base, layer: `${name}s` },
    },
    {
      command: "array_objects",
      params: { object_ids: [`$${source + 1}`], grid: [row, { count: 2, step: STOREY }] },
    },
  ];
}
