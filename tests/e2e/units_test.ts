import assert from "node:assert/strict";
import { runAlone } from "../support/odd_models.ts";
import { startSession } from "../support/session.ts";

Deno.test("a change of units takes in blocks, annotations and locked objects, and is one undo step", async () => {
  await using cad = await startSession();
  const origin = [0, 0, 0];
  const cube = await cad.call("create_object", { params: { width: 1000, length: 1000, height: 1000 } });
  const { id } = await runAlone(cad, "create_block", {
    name: "Cube",
    object_ids: [cube.id],
    base_point: origin,
  });
  await cad.call("update_object_attributes", { id, locked: true });
  await runAlone(cad, "create_dimension", {
    points: [origin, [6000, 0, 0]],
    location: [0, -900, 0],
    text_height: 250,
  });
  await runAlone(cad, "create_text", { text: "Hall", point: origin, height: 250 });
  const sizes = async () => {
    const code = `return Model.Objects.Select(item => item.Geometry is AnnotationBase note
      ? note.TextHeight * note.DimensionScale : item.BoundingBox.Diagonal.X).Select(size => Math.Round(size, 9));`;
    return await cad.call("rhino_query", { code });
  };

  await runAlone(cad, "set_units", { units: "m", scale_objects: true });
  await runAlone(cad, "insert_block", { block: "Cube", points: [[5, 0, 0]] });
  assert.deepEqual(await sizes(), [1, 0.25, 0.25, 1]);
  await cad.call("save_document");
  await cad.call("undo", { steps: 2 });
  assert.deepEqual(await sizes(), [1000, 250, 250]);
  await runAlone(cad, "open_document", { path: cad.model, discard_changes: true });
  assert.deepEqual((await sizes()).sort(), [0.25, 0.25, 1, 1]);
});

Deno.test("a cutting list is as fine in metres and feet as in millimetres", async () => {
  await using cad = await startSession();
  for (const x of [2400.2, 2438.4]) {
    await cad.call("create_object", { type: "LINE", params: { start: [0, 0, 0], end: [x, 0, 0] } });
  }
  const expected = { Millimeters: [2438, 2400], Meters: [2.438, 2.4], Feet: [8, 7.875] };
  for (const [units, lengths] of Object.entries(expected)) {
    await cad.call("set_units", { units, scale_objects: true });
    const { cuts } = await cad.call("rhino_query", { skill: "cut_list", params: { layer: "Default" } });
    assert.deepEqual(cuts.items.map(({ length }) => length), lengths);
  }
});
