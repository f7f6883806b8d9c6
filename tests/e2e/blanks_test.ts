import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { startSession } from "../support/session.ts";

Deno.test("blank options, as clients that fill in everything send them", async (t) => {
  await using cad = await startSession();
  await cad.call("create_layer", { name: "Site::Trees", parent: "", color: [] });
  const ball = { type: "SPHERE", name: "oak", params: { radius: 1 }, layer: "", user_strings: {}, scale: [] };
  const { id } = await cad.call("create_object", ball);
  const name = async () => (await cad.call("get_object_attributes", { id, name: "" })).name;
  const step = async (command: string, params: object) =>
    (await cad.call("rhino_batch", { steps: [{ command, params }], idempotencyKey: "" })).results[0];

  await t.step("a read sees the whole model", async () => {
    const { objects } = await cad.call("get_objects", { ids: [], layer_filter: "", limit: "" });
    assert.equal(objects.length, 1);
    assert.ok(await cad.call("rhino_query", { skill: "layer_report", code: "", params: { limit: "" } }));
    assert.equal(await cad.call("rhino_query", { code: "return 1;", skill: "", params: {} }), 1);
  });

  await t.step("a name is erased only by clear_name", async () => {
    await cad.call("modify_object", { id, new_name: "", translation: [1, 0, 0] });
    await step("update_object_attributes", { id, new_name: "", color: [1, 2, 3] });
    assert.equal(await name(), "oak");
    await cad.call("modify_object", { id, clear_name: true });
    assert.equal(await name(), "");
  });

  await t.step("a layer leaves its parent only by clear_parent", async () => {
    await step("update_layer", { name: "Site::Trees", new_name: "Oaks", parent: "" });
    const paths = async () => (await cad.call("get_layers")).layers.map(({ full_path }) => full_path);
    assert.ok((await paths()).includes("Site::Oaks"));
    await step("update_layer", { name: "Site::Oaks", clear_parent: true });
    assert.ok((await paths()).includes("Oaks"));
  });

  await t.step("no targets never means all of them", async () => {
    const path = join(cad.home, "part.3dm");
    assert.match(
      (await cad.refused("export_file", { path, object_ids: [] })).message,
      /"object_ids" is empty/,
    );
    assert.equal(existsSync(path), false);
    await cad.raw("delete_objects", { ids: [] });
    await cad.refused("delete_object", { id: "", name: "" });
    assert.equal((await cad.call("select_objects", { filters: { ids: [] } })).count, 0);
    assert.equal((await cad.call("get_objects")).objects.length, 1);
  });
});
