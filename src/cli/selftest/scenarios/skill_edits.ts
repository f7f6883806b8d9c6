// The Rhino skills that change what is already in the model.
import assert from "node:assert/strict";
import type { Scenario } from "../scenario.ts";
import { columns, skillScenario } from "../skill_stage.ts";

export const scenarios: Scenario[] = [
  skillScenario("set_attributes", async ({ scene, run, refusal, read }) => {
    const id = await scene(`return Put(new Point(P(0, 0)), "Door", null, "Old", "x");`);
    const text = '"); Model.Delete(id); // 门\\';
    const entries = [["Door", "Note", text], { target: id, key: "Old", value: "" }];
    assert.deepEqual(await run({ entries }), { written: 2, objects: 1 });
    assert.match(await refusal({ entries: [["Door", "Note", "lost"], ["Doors", "Note", ""]] }), /"Door"/);
    assert.deepEqual(await read(`Model.Get("Door").UserText`), { Note: text });
  }),

  skillScenario("number_objects", async ({ scene, run, read, layer }) => {
    await scene(`
      Put(new Point(P(5, 0))); Put(new Point(P(0, 5))); Put(new Point(P(1, Model.Tolerance / 2))); Put(new Point(P(-9, -9, 3)));`);
    assert.equal((await run({ layer, prefix: "C-", start: 9, digits: 2 })).renamed.total, 4);
    assert.deepEqual(
      await read(
        `Model.Objects.OrderBy(item => item.Name).Select(item => (item.Name, item.BoundingBox.Min.X))`,
      ),
      [["C-09", 1], ["C-10", 5], ["C-11", 0], ["C-12", -9]],
    );
    await scene(`Put(new Point(P(7, 7)));`);
    const { renamed } = await run({ layer, prefix: "C-", start: 11, digits: 2, onlyUnnamed: true });
    assert.deepEqual([renamed.total, renamed.items[0].name], [1, "C-13"]);
  }),

  skillScenario("color_by_attribute", async ({ scene, run, refusal, read }) => {
    await scene(`
      Put(new Point(P(0, 0)), "A", null, "Phase", "1"); Put(new Point(P(1, 0)), "B", null, "Phase", "2");
      Lock(Put(new Point(P(2, 0)), "C", null, "Phase", "2"));`);
    assert.match(await refusal({ key: "Phase" }), /1 of 3 items failed.*skipFailures/);
    assert.equal(await read(`Model.Get("B").Attributes.ColorSource`), "ColorFromLayer");
    const { legend, skipped } = await run({ key: "Phase", skipFailures: true });
    assert.deepEqual([columns(legend, "value", "objects"), skipped.total], [[["1", 1], ["2", 2]], 1]);
    assert.notDeepEqual(legend.items[0].color, legend.items[1].color);
    assert.deepEqual(
      Object.values(await read(`Model.Get("B").Attributes.ObjectColor`)),
      legend.items[1].color,
    );
    assert.equal(await read(`Model.Get("B").Attributes.ColorSource`), "ColorFromObject");
  }),

  skillScenario("sort_into_layers", async ({ scene, run, refusal, read, layer }) => {
    await scene(`
      Put(new Point(P(0, 0)), "A", null, "Trade", "Steel"); Put(Oblong(0, 0, 1, 1), "B", null, "Trade", "a::b");`);
    assert.match(await refusal({ layer, key: "Trade" }), /"a::b" cannot be the name of a layer/);
    assert.equal(await read(`Model.Get("A").Layer.FullPath`), layer);
    const { layers, skipped } = await run({ layer, key: "Trade", skipFailures: true });
    assert.deepEqual([columns(layers, "path", "objects"), skipped.total], [[[`${layer}::Steel`, 1]], 1]);
    await run({ layer });
    assert.equal(await read(`Model.Get("B").Layer.FullPath`), `${layer}::POLYLINE`);
  }),

  skillScenario("purge_empty_layers", async ({ scene, run, read, layer }) => {
    const others = await read("Model.Layers.Select(layer => layer.FullPath)");
    await scene(`
      Model.Edit(Put(new Point(P(0, 0)), null, "Used::Deep"), attributes => attributes.Visible = false);
      Model.EnsureLayer(layer + "::Empty::Deep"); Model.EnsureLayer(layer + "::Kept");`);
    const { deleted, remaining } = await run({ keep: [...others, `${layer}::Kept`] });
    assert.deepEqual([deleted.items, remaining], [
      [`${layer}::Empty::Deep`, `${layer}::Empty`],
      others.length + 4,
    ]);
  }),

  skillScenario("delete_duplicates", async ({ scene, run, read }) => {
    const locked = await scene(`
      Put(Oblong(0, 0, 4, 4)); Put(Oblong(0, 0, 4, 4), null, null, "Mark", "7"); Put(Oblong(0, 0, 4, 5), "Larger");
      var id = Put(Oblong(0, 0, 4, 4)); Lock(id);
      return id;`);
    const { deleted, keptForOtherAttributes } = await run({});
    assert.deepEqual([deleted, keptForOtherAttributes], [1, 1]);
    assert.equal(await read(`Model.Objects.Count(item => item.UserText.ContainsKey("Mark"))`), 1);
    assert.equal((await run({ ignoreAttributes: true })).deleted, 1);
    assert.deepEqual(
      await read(`Model.Objects.Where(item => item.Name != "Larger").Select(item => item.Id)`),
      [locked],
    );
  }),
];
