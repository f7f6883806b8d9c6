import assert from "node:assert/strict";
import { assertClose, Job } from "../support/job.ts";
import { startSession } from "../support/session.ts";

Deno.test("blocks are geometry", async (t) => {
  await using cad = await startSession();
  const job = new Job(cad);
  const origin = [0, 0, 0];
  await job.batch([
    ["create_objects", {
      objects: [
        { type: "CYLINDER", params: { radius: 1, height: 4 } },
        { type: "BOX", params: { width: 2, length: 3, height: 2 }, translation: [5, 0, 1] },
        { type: "LINE", params: { start: origin, end: [0, 0, 7] } },
      ],
    }],
    ["create_block", { name: "Pier", object_ids: ["$0"], base_point: origin }],
    ["insert_block", { block: "Pier", points: [[0, 20, 0]], scale: [2, 3, 1] }],
    ["create_block", { name: "Bay", where: { block: "Pier" }, base_point: origin }],
    ["mirror_objects", { where: { block: "Bay" }, origin: [50, 0, 0], normal: [1, 0, 0] }],
    ["create_object", { type: "POINT", params: { x: 0, y: 0, z: 1 } }],
  ]);
  const everything = { name: "*" };
  const footprints = 2 * (1 + 6);

  await t.step("nested, stretched and mirrored ones are cut and measured", async () => {
    const cut = await cad.call("section_profile", { where: everything, plane: { axis: "Z", value: 1 } });
    assertClose(cut.total_section_area, footprints * (Math.PI + 6));
    assert.deepEqual([cut.total_loop_count, cut.without_faces, cut.unmeasured], [8, 1, undefined]);
    const { analyses } = await cad.call("analyze_objects", { where: { block: "Bay" } });
    for (const { metrics } of analyses) {
      assert.deepEqual([metrics.block, metrics.part_count, metrics.length], ["Bay", 6, 14]);
      assertClose(metrics.volume, 7 * (4 * Math.PI + 12));
    }
  });

  await t.step("one that another holds stays, and a preview changes none", async () => {
    assert.match(await job.refused("delete_block", { name: "Pier" }), /nested in "Bay"/);
    const before = await cad.call("list_blocks");
    const steps = [["delete_block", { name: "Bay", delete_instances: true }], ["purge_unused", {}]];
    const [deleted, purged] = await job.batch(steps, { preview: true });
    assert.deepEqual([deleted.instance_count, purged.blocks.items], [2, ["Pier"]]);
    assert.deepEqual(
      (await job.batch([steps[0], ["purge_unused", { keep: ["P*"] }]], { preview: true }))[1].blocks.count,
      0,
    );
    assert.deepEqual(await cad.call("list_blocks"), before);
  });

  await t.step("redefining an inner one shows in the instances of the outer", async () => {
    const top = async () =>
      (await cad.call("get_objects", { where: { block: "Bay" } })).objects[0].bounding_box[1][2];
    assert.equal(await top(), 7);
    await job.batch([
      ["create_object", { type: "LINE", params: { start: origin, end: [0, 0, 9] } }],
      ["update_block", { name: "Pier", object_ids: ["$0"], base_point: origin }],
    ]);
    assert.equal(await top(), 9);
    await cad.call("undo");
    assert.equal(await top(), 7);
  });
});
