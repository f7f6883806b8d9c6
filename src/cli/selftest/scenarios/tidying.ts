// Changing and deleting the entries of tables.
import assert from "node:assert/strict";
import type { Reply, Scenario, Stage } from "../scenario.ts";
import { assertNear, columns, skillScenario } from "../skill_stage.ts";

const unique = (stem: string) => `${stem} ${crypto.randomUUID().slice(0, 8)}`;

/** A block of one cube that stands on the origin, with no instance. */
async function defineCube({ call }: Stage, name: string, side: number, layer?: string): Promise<void> {
  const params = { width: side, length: side, height: side };
  const { id } = await call("create_object", { type: "BOX", params, translation: [0, 0, side / 2], layer });
  await call("create_block", { name, object_ids: [id], base_point: [0, 0, 0], replace_sources: false });
  await call("delete_object", { id });
}

async function namesIn({ call }: Stage, listing: string): Promise<string[]> {
  return (await call(listing)).items.map((item: Reply) => item.name);
}

export const scenarios: Scenario[] = [
  {
    name: "tidying: rename, redefine, replace and delete a block",
    commands: ["update_block", "replace_blocks", "delete_block"],
    async run(stage) {
      const { call, refused } = stage;
      const [first, renamed, other] = [unique("Post"), unique("Column"), unique("Pier")];
      await defineCube(stage, first, 2);
      await defineCube(stage, other, 5);
      const { result_ids: [id] } = await call("insert_block", {
        block: first,
        points: [[10, 0, 0]],
        scale: [1, 1, 3],
      });
      const seen = async () => {
        const { metrics, bbox_dimensions: size } = (await call("analyze_objects", { id })).analyses[0];
        const cut = await call("section_profile", { id, plane: { axis: "Z", value: 1 } });
        return [metrics.block, metrics.volume, cut.total_section_area, size[2]];
      };
      assertNear(await seen(), [first, 24, 4, 6]);
      const { block, geometry } = await call("get_object_info", { id });
      assert.deepEqual([block, geometry.transform], [first, [[1, 0, 0, 10], [0, 1, 0, 0], [0, 0, 3, 0], [
        0,
        0,
        0,
        1,
      ]]]);

      const drum = await call("create_object", { type: "CYLINDER", params: { radius: 1, height: 4 } });
      const redefinition = { object_ids: [drum.id], base_point: [0, 0, 0], replace_sources: false };
      await call("update_block", { name: first, new_name: renamed, ...redefinition });
      assertNear(await seen(), [renamed, 12 * Math.PI, Math.PI, 12]);
      const inItself = await refused("update_block", { name: renamed, ...redefinition, object_ids: [id] });
      assert.match(inItself.message, /contain itself/);
      assert.match((await refused("delete_block", { name: renamed })).message, /1 instance/);

      await call("replace_blocks", { block: other, where: { block: renamed } });
      await call("delete_block", { name: renamed });
      assertNear(await seen(), [other, 375, 25, 15]);
      assert.ok(!(await namesIn(stage, "list_blocks")).includes(renamed));
      await call("undo", { steps: 3 });
      assertNear(await seen(), [first, 24, 4, 6]);
    },
  },
  {
    name: "tidying: purge what nothing uses",
    commands: ["purge_unused"],
    async run(stage) {
      const { call } = stage;
      const [used, unused, layer] = [unique("Used"), unique("Unused"), unique("Finishes")];
      await call("create_layer", { name: layer });
      for (const name of [used, unused]) {
        await defineCube(stage, name, 1);
        await call("create_material", { name, color: [1, 2, 3] });
      }
      assert.equal((await call("update_layer", { name: layer, material: used })).material, used);
      const { result_ids: object_ids } = await call("insert_block", { block: used, points: [[0, 0, 0]] });
      await call("group_objects", { name: used, object_ids });
      await call("group_objects", { name: unused, object_ids });
      await call("ungroup_objects", { name: unused });

      const { blocks, materials, groups } = await call("purge_unused");
      for (const { items } of [blocks, materials, groups]) assert.ok(!items.includes(used));
      for (const listing of ["list_blocks", "list_materials"]) {
        const names = await namesIn(stage, listing);
        assert.deepEqual([names.includes(used), names.includes(unused)], [true, false]);
      }
      await call("undo");
      assert.ok((await namesIn(stage, "list_materials")).includes(unused));
    },
  },
  {
    name: "tidying: merge layers, also inside blocks",
    commands: ["merge_layers"],
    async run(stage) {
      const { call } = stage;
      const [old, into, block] = [unique("Old"), unique("New"), unique("Door")];
      for (const name of [`${old}::Hidden`, into]) await call("create_layer", { name });
      await defineCube(stage, block, 1, old);
      await call("insert_block", { block, points: [[0, 0, 0]], layer: old });
      const moves = await call("merge_layers", { layers: [old], into });
      assert.deepEqual(columns(moves, "to", "merged", "objects"), [[into, true, 1], [
        `${into}::Hidden`,
        false,
        0,
      ]]);
      const code = `return Model.Objects[0].Parts().Select(part => part.Source.Layer.FullPath);`;
      assert.deepEqual(await call("rhino_query", { code }), [into]);
    },
  },

  skillScenario("map_layers", async ({ scene, run, read, refusal, layer }) => {
    await scene(`
      foreach (var name in new[] { "A", "B", "wall-1", "wall-2", "wall-2::Tiles" }) Put(Cuboid(0, 0, 0, 1, 1, 1), name, name);`);
    const rows = [["A", "B"], ["B", "A"], ["wall-?", "None"], ["wall-1", "Std::Walls"], [
      "*-2",
      "Std::Walls",
    ]];
    const mapping = rows.map((row) => row.map((name) => `${layer}::${name}`));
    const { unmapped, unusedRows } = await run({ mapping });
    assert.deepEqual([unmapped.items.includes(layer), unusedRows.items], [false, [`${layer}::wall-?`]]);
    const placed = await read(
      `Model.Objects.ToDictionary(item => item.Name, item => item.Layer.FullPath[${layer.length + 2}..])`,
    );
    assert.deepEqual(placed, {
      "A": "B",
      "B": "A",
      "wall-1": "Std::Walls",
      "wall-2": "Std::Walls",
      "wall-2::Tiles": "Std::Walls::Tiles",
    });
    assert.match(await refusal({ mapping: [["A", "Std::"]] }), /does not allow/);
  }),
];
