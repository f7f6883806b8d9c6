import assert from "node:assert/strict";
import { join } from "node:path";
import { assertClose, Job, skill } from "../support/job.ts";
import { SAMPLES, startSession } from "../support/session.ts";

function cube(layer, side, x = 0) {
  return { type: "BOX", layer, params: { width: side, length: side, height: side }, translation: [x, 0, 0] };
}

/** What a consultant sends: layers named three ways, one of them locked, and tables full of leftovers. */
async function makeMess(cad) {
  const layers = ["walls", "WALL_ext", "WALL_int::tiles", "doors old", "Layer 01", "scrap"];
  const block = (name, object) => [
    ["create_object", { ...object, name }],
    ["create_block", { name, where: { name }, base_point: [0, 0, 0], replace_sources: false }],
    ["delete_objects", { where: { name } }],
  ];
  await new Job(cad).batch([
    ...layers.map((name) => ["create_layer", { name }]),
    ...["Concrete", "Material 7", "Chrome"].map((name) => ["create_material", { name, color: [9, 9, 9] }]),
    ...block("Door", cube("doors old", 2)),
    ...block("Door copy 2", cube("doors old", 3)),
    ["create_object", { ...cube("scrap", 1), name: "Tap" }],
    ["assign_material", { where: { name: "Tap" }, material: "Chrome" }],
    ["create_block", { name: "Tap", where: { name: "Tap" }, base_point: [0, 0, 0] }],
    ["create_block", { name: "Kitchen", where: { block: "Tap" }, base_point: [0, 0, 0] }],
    ["group_objects", { name: "Lost", where: { block: "Kitchen" } }],
    ["delete_objects", { where: { group: "Lost" } }],
    ["insert_block", { block: "Door", points: [[0, 50, 0]], layer: "doors old" }],
    ["insert_block", { block: "Door copy 2", points: [[10, 50, 0], [20, 50, 0]], layer: "doors old" }],
    ["create_objects", {
      objects: [cube("walls", 10), cube("walls", 10), cube("WALL_ext", 5, 20), cube("tiles", 1, 40)],
    }],
    ["update_layer", { name: "WALL_ext", locked: true }],
  ]);
}

async function reopen(cad) {
  await cad.call("save_document");
  await cad.call("open_document", { path: cad.model, discard_changes: true });
}

Deno.test("tidying a consultant's file", async () => {
  await using cad = await startSession();
  await makeMess(cad);
  await reopen(cad);
  const csvPath = join(cad.home, "standard.csv");
  const standard = [
    "From;To",
    "walls;A::Walls",
    "wall_*;A::Walls",
    "door*;A::Doors",
    "scrap;",
    "roof;A::Roof",
  ];
  Deno.writeTextFileSync(csvPath, `\uFEFF${standard.join("\r\n")}\r\n`);

  const job = new Job(cad);
  await job.findSkills("rename layers to our standard", ["map_layers"]);
  await job.findSkills("remove duplicates", ["delete_duplicates"]);
  await job.findSkills("remove empty layers", ["purge_empty_layers"]);
  for (const [command, name] of [["clean up unused", "purge_unused"], ["swap block", "replace_blocks"]]) {
    assert.equal((await job.call("describe_capabilities", { command })).commands[0].name, name);
  }
  const locked = await job.refused("rhino_execute", { skill: "map_layers", params: { csvPath } });
  assert.match(locked, /The layer "WALL_ext" is locked.* update_layer/);

  const steps = [
    ["update_layer", { name: "WALL_ext", locked: false }],
    skill("map_layers", { csvPath }),
    skill("delete_duplicates", {}),
    ["replace_blocks", { where: { block: "Door copy*" }, block: "Door" }],
    ["update_block", { name: "Door", new_name: "A-Door" }],
    ["update_layer", { name: "A::Walls", material: "Concrete" }],
    ["purge_unused", {}],
    skill("purge_empty_layers", {}),
  ];
  const previewed = await job.batch(steps, { preview: true });
  const [, mapped, , , , , purged] = await job.batch(steps);
  assert.deepEqual(previewed[6], purged);
  assert.deepEqual([mapped.unmapped.items, mapped.unusedRows.items], [["Default", "Layer 01", "scrap"], [
    "roof",
  ]]);
  assert.deepEqual(
    [purged.blocks.items, purged.materials.items, purged.groups.items],
    [["Door copy 2", "Tap", "Kitchen"], ["Material 7", "Chrome"], ["Lost"]],
  );

  await reopen(cad);
  const { layers } = await cad.call("get_layers");
  assert.deepEqual(
    layers.map(({ full_path, object_count, material }) => [full_path, object_count, material]).sort(),
    [["A", 0, undefined], ["A::Doors", 3, undefined], ["A::Walls", 2, "Concrete"], [
      "A::Walls::tiles",
      1,
      undefined,
    ], ["Default", 0, undefined]].sort(),
  );
  assert.deepEqual((await cad.call("list_blocks")).items, [{
    name: "A-Door",
    object_count: 1,
    instance_count: 3,
  }]);
  assertClose(
    (await cad.call("rhino_query", { skill: "quantity_takeoff" })).sum.volume,
    1000 + 125 + 1 + 3 * 8,
  );
});

Deno.test(
  "tidying real files loses no object, measure or material in use",
  { ignore: !SAMPLES },
  async (t) => {
    const code = `
    var parts = Model.Objects.SelectMany(item => item.Parts()).Select(part => part.Kind + part.Owner.BoundingBox);
    return string.Join(" ", parts.Order()).GetHashCode();`;
    for (
      const name of ["v4_example_file", "v5_extrusions", "V6_annotation", "v8_section_hatch", "v3_HumanHead1"]
    ) {
      await t.step(name, async () => {
        await using cad = await startSession({ model: join(SAMPLES, `${name}.3dm`) });
        const contents = async () => [
          await cad.call("rhino_query", { code }),
          (await cad.call("list_materials")).items.filter((item) => item.object_count > 0).map((
            { index: _, ...item },
          ) => item),
        ];
        await reopen(cad);
        const before = await contents();
        const { layers } = await cad.call("get_layers");
        const { items: blocks } = await cad.call("list_blocks");
        await new Job(cad).batch([
          ...layers.map(({ id }) => ["update_layer", { guid: id, locked: false, visible: true }]),
          ...blocks.map((block) => ["update_block", { name: block.name, new_name: `X ${block.name}` }]),
          ["merge_layers", { layers: ["*"], into: "Consultant" }],
          ["purge_unused", {}],
        ]);
        await reopen(cad);
        assert.deepEqual(await contents(), before);
        assert.deepEqual((await cad.call("get_layers")).layers.map((layer) => layer.name), ["Consultant"]);
        const again = await cad.call("purge_unused");
        assert.deepEqual([again.blocks.count, again.groups.count], [0, 0]);
      });
    }
  },
);
