// What the selftest's scenarios leave out: large calls, bad input and perception.
import assert from "node:assert/strict";
import { connect, startSession } from "../support/session.ts";

const BOX = { type: "BOX", params: { width: 1, length: 2, height: 3 } };

Deno.test("objects on the headless host", async (test) => {
  await using cad = await startSession();
  const count = async () => (await cad.call("get_document_summary")).object_count;

  await test.step("bad input is refused with its cause, and leaves nothing", async () => {
    const cases: [Record<string, unknown>, RegExp][] = [
      [{ type: "SPHERE", params: { radius: 1, height: 2 } }, /no "height".*takes radius/],
      [{ type: "SPHERE", params: { radius: 1, center: [5, 5, 5] } }, /To place it, give translation/],
      [{ type: "BOX", params: { width: 1 } }, /needs "length", "height"/],
      [{ type: "BOX", params: { ...BOX.params, width: 1e300 } }, /params.width/],
      [{ type: "ARC", params: { radius: 1, angle: 400 } }, /degrees/],
      [
        { type: "CURVE", params: { points: [[0, 0, 0], [1, 0, 0]], degree: 2 } },
        /degree must be from 1 to 1/,
      ],
      [{ type: "SURFACE", params: { count: [2, 2], points: [[0, 0, 0], [1, 0, 0]] } }, /4 points, but 2/],
      [{ type: "POLYLINE", params: { points: [[1, 1, 1], [1, 1, 1]] } }, /not valid/],
      [{ ...BOX, scale: [1, 0, 1] }, /flatten/],
      [{ ...BOX, layer: "Defualt" }, /Closest: "Default"/],
      [{ ...BOX, name: "(E) Wall" }, /starts with no bracket/],
      [{ ...BOX, user_strings: { "": "x" } }, /key cannot be empty/],
    ];
    for (const [args, cause] of cases) {
      assert.match((await cad.refused("create_object", args)).message, cause);
    }
    assert.match((await cad.refused("get_objects", { type_filter: "BOX" })).message, /EXTRUSION/);
    assert.match((await cad.refused("delete_object", { all: true, name: "x" })).message, /exactly one/);
    assert.equal(await count(), 0);
    assert.equal((await cad.call("undo")).undone_steps, 0);
  });

  await test.step("a save through a symbolic link gives the size of the file", async () => {
    const [file, link] = [`${cad.home}/real.3dm`, `${cad.home}/link.3dm`];
    await cad.call("save_document", { path: file, copy: true });
    Deno.symlinkSync(file, link);
    const { bytes } = await cad.call("save_document", { path: link, copy: true, overwrite: true });
    assert.equal(bytes, Deno.statSync(link).size);
  });

  await test.step("perception says what a write did", async () => {
    await using watcher = await connect(cad.home, { env: { RHINO_MCP_PERCEPTION: "1" } });
    const { id, _delta, _health } = await watcher.call("create_object", BOX);
    assert.deepEqual([_delta.created_ids, _delta.count_before, _delta.count_after], [[id], 0, 1]);
    assert.deepEqual([_health.checked_count, _health.invalid_count], [1, 0]);
    assert.equal((await watcher.call("modify_object", { id, new_name: "x" }))._delta.modified_count, 1);
    assert.deepEqual((await watcher.call("delete_object", { id }))._delta.deleted_ids, [id]);
  });

  await test.step("a long curve's points come a page at a time", async () => {
    const points = Array.from({ length: 1000 }, (_, x) => [x, x % 2, 0]);
    const { id } = await cad.call("create_object", { type: "POLYLINE", params: { points } });
    const { geometry } = await cad.call("get_object_info", { id });
    const rest = await cad.call("cad_status", { cursor: geometry.cursor });
    assert.deepEqual([...geometry.points, ...rest.items], points);
    await cad.call("undo");
  });

  await test.step("10,000 objects are one call, one undo step and a short reply", async () => {
    const objects = Array.from(
      { length: 10_000 },
      (_, x) => ({ ...BOX, name: `Box ${x}`, translation: [x, 0, 0] }),
    );
    const made = await cad.call("create_objects", { objects });
    assert.deepEqual([made.count, made.ids.length], [10_000, 200]);
    const { items: [next] } = await cad.call("cad_status", { cursor: made.cursor });
    assert.equal((await cad.call("get_object_info", { id: next })).name, "Box 200");

    const page = await cad.call("get_objects", { offset: 9700, limit: 5000 });
    assert.deepEqual([page.objects.length, page.next_offset, page.objects[0].name], [200, 9900, "Box 9700"]);
    assert.ok(JSON.stringify(page).length < 42_000);
    await cad.call("undo");
    assert.equal(await count(), 0);
  });

  await test.step("a summary of many layers stays short and says where the rest are", async () => {
    const steps = Array.from(
      { length: 400 },
      (_, n) => ({ command: "create_layer", params: { name: `Site::${n}` } }),
    );
    await cad.call("rhino_batch", { steps });
    const summary = await cad.call("get_document_summary");
    assert.equal(summary.layer_count, 402);
    assert.match(summary.note, /get_layers/);
    assert.ok(JSON.stringify(summary).length < 40_000);
  });
});
