import assert from "node:assert/strict";
import { join } from "node:path";
import { SAMPLES, startSession } from "../support/session.ts";

const FAIL = { command: "modify_object", params: { name: "missing", new_name: "x" } };
const BOX = { type: "BOX", params: { width: 2, length: 4, height: 6 } };
const LISTS = ["list_groups", "list_blocks", "list_materials", "list_annotations"];
const TEXT = "Süd 北 {a} \\P \\par\n{\\rtf1 two}";

const FURNISH = [
  ["create_layer", { name: "Site", color: [1, 2, 3] }],
  ["create_object", { ...BOX, layer: "Site", translation: [10, 0, 0] }],
  ["create_material", { name: "Glass", color: [10, 120, 200], transparency: 0.75, gloss: 1 }],
  ["assign_material", { object_ids: ["$1"], material: "glass" }],
  ["create_block", { name: "Column", object_ids: ["$1"], base_point: [10, 0, 0], description: "Precast" }],
  ["insert_block", { block: "column", points: [[0, 10, 0], [0, 20, 0]] }],
  ["create_block", { name: "Pair", object_ids: ["$5"], base_point: [0, 10, 0] }],
  ["create_text", { text: TEXT, point: [1, 2, 3], height: 250, normal: [0, -1, 0], align: "center" }],
  ["create_text_dot", { text: "A1", point: [4, 5, 6] }],
  ["create_dimension", { points: [[0, 0, 0], [2, 3, 6]], location: [0, 9, 0], text_height: 20 }],
  ["group_objects", { name: "Notes", object_ids: ["$7", "$8"] }],
].map(([command, params]) => ({ command, params }));

const round = (value) =>
  JSON.parse(JSON.stringify(value, (_, x) => typeof x === "number" ? Number(x.toFixed(6)) + 0 : x));

Deno.test("groups, blocks, materials, annotations and files on the headless host", async (t) => {
  await using cad = await startSession();
  const { call, refused } = cad;
  let files = 0;
  const newPath = (ending = "3dm") => join(cad.home, `file ${++files}.${ending}`);
  const tables = async () => round(await Promise.all(LISTS.map(async (name) => (await call(name)).items)));
  const notes = async () => (await tables())[3].map((item) => item.text ?? item.value);
  const objects = async () => (await call("get_objects", { include_hidden: true, limit: 200 })).objects;
  const boxes = async () =>
    round((await objects()).filter(({ type }) => type !== "ANNOTATION").map((item) => item.bounding_box))
      .sort();
  const open = (path) => call("open_document", { path, discard_changes: true });
  const reopen = async () => await open((await call("save_document", { path: newPath() })).path);
  const empty = newPath();
  await call("save_document", { path: empty, copy: true });
  const step = (name, run) =>
    t.step(name, async () => {
      await open(empty);
      await run();
    });

  await step("a failed batch and a preview leave no table entry", async () => {
    assert.equal((await refused("rhino_batch", { steps: [...FURNISH, FAIL] })).outcome, "rolled_back");
    await call("rhino_batch", { steps: FURNISH, preview: true });
    assert.deepEqual([await tables(), await objects()], [[[], [], [], []], []]);
  });

  await step("everything survives undo, redo and a saved file", async () => {
    await call("rhino_batch", { steps: FURNISH });
    const [made, shapes] = [await tables(), await boxes()];
    assert.deepEqual(made[0], [{ name: "Notes", object_count: 2 }]);
    assert.deepEqual(made[1], [
      { name: "Column", description: "Precast", object_count: 1, instance_count: 1, nested_count: 2 },
      { name: "Pair", object_count: 2, instance_count: 1 },
    ]);
    assert.deepEqual(made[2].map(({ name, transparency, gloss }) => [name, transparency, gloss]), [[
      "Glass",
      0.75,
      1,
    ]]);
    assert.deepEqual(await notes(), [TEXT, "A1", 7]);
    await call("undo");
    assert.deepEqual(await tables(), [[], [], [], []]);
    await call("redo");
    await reopen();
    assert.deepEqual([await tables(), await boxes()], [made, shapes]);
    const code = `return Model.Objects.Select(o => o.Geometry).OfType<AnnotationBase>()
      .Select(a => new[] { a.TextHeight, a.DimensionScale, a.Plane.ZAxis.Y }).ToList();`;
    const [text, dimension] = await call("rhino_query", { code });
    // The text of a new file's style is 2.5 high.
    assert.deepEqual([text, dimension[1] * 2.5], [[250, 1, -1], 20]);
  });

  await step(
    "a nested block explodes by one level or by all, with its members' layer and material",
    async () => {
      const pair = (await call("rhino_batch", { steps: FURNISH })).results[6].id;
      await call("modify_object", { id: pair, translation: [0, 0, 100] });
      for (const [nested, type] of [[false, "INSTANCEREFERENCE"], [true, "EXTRUSION"]]) {
        const { result_ids } = await call("explode_blocks", { object_ids: [pair], nested });
        const pieces = (await objects()).filter(({ id }) => result_ids.includes(id));
        assert.deepEqual(round(pieces.map((piece) => [piece.type, piece.bounding_box[0]])), [
          [type, [-1, 8, 97]],
          [type, [-1, 18, 97]],
        ]);
        assert.deepEqual([pieces[0].layer, pieces[0].material], nested ? ["Site", "0"] : ["Default", "-1"]);
        await call("undo");
      }
    },
  );

  await step(
    "text keeps its size in proportion when it is moved, scaled or exploded out of a block",
    async () => {
      const heights = () =>
        call("rhino_query", {
          code: "return Model.Objects.Select(o => ((TextEntity)o.Geometry).TextHeight);",
        });
      const { id } = await call("create_text", { text: "A", point: [1, 0, 0], height: 10 });
      await call("modify_object", { id, scale: [2, 2, 2] });
      assert.deepEqual(await heights(), [20]);
      const block = await call("create_block", { name: "Tag 🙂 1", object_ids: [id], base_point: [0, 0, 0] });
      const placing = { block: block.name, points: [[0, 0, 0]], scale: [3, 3, 3] };
      const { result_ids } = await call("insert_block", placing);
      await call("explode_blocks", { object_ids: [block.id, ...result_ids] });
      await reopen();
      assert.deepEqual([await heights(), (await tables())[1][0].name], [[20, 60], "Tag 🙂 1"]);
    },
  );

  await step("the pieces of an instance keep its name and user text, through nested blocks", async () => {
    const base_point = [0, 0, 0];
    const box = await call("create_object", { ...BOX, user_strings: { Mark: "none", Finish: "oak" } });
    const door = await call("create_block", { name: "Door", object_ids: [box.id], base_point });
    await call("update_object_attributes", { id: door.id, new_name: "D1", user_strings: { mark: "D-101" } });
    const { id } = await call("create_block", { name: "Room", object_ids: [door.id], base_point });
    await call("update_object_attributes", { id, new_name: "R1", user_strings: { Level: "2" } });
    await call("explode_blocks", { object_ids: [id], nested: true });
    const code = `var piece = Model.Objects.Single();
      return new[] { piece.Name, piece.UserText["Mark"], piece.UserText["Finish"], piece.UserText["Level"] };`;
    assert.deepEqual(await call("rhino_query", { code }), ["D1", "D-101", "oak", "2"]);
  });

  await t.step({
    name: "a dimension's text height survives in a version 5 model, and each reply says what that took",
    ignore: !SAMPLES,
    async fn() {
      const path = newPath();
      Deno.writeFileSync(path, Deno.readFileSync(join(SAMPLES, "v5_extrusions.3dm")));
      await open(path);
      const dimension = { points: [[0, 0, 0], [50, 0, 0]], location: [0, 9, 0] };
      await call("create_dimension", dimension);
      assert.equal((await call("export_file", { path: newPath() })).version, 5);
      const { id } = await call("create_dimension", { ...dimension, text_height: 20 });
      assert.equal((await call("export_file", { path: newPath() })).version, 6);
      assert.match((await call("save_document", { path: newPath(), copy: true })).note, /Saved as version 6/);
      const { content } = await cad.raw("rhino_execute", { code: "return 1;", saveDrawing: true });
      assert.match(content.at(-1).text, /"saveNote":"Saved as version 6/);
      await open(path);
      const code = `var size = (Dimension)Model.Get(Guid.Parse("${id}")).Geometry;
        return size.TextHeight * size.DimensionScale;`;
      assert.equal(round(await call("rhino_query", { code })), 20);
    },
  });

  await step("an angle is measured on the side of its location, whichever leg comes first", async () => {
    const legs = [[5, 0, 0], [5, 5, 0]];
    for (const points of [[[0, 0, 0], ...legs], [[0, 0, 0], ...legs.toReversed()]]) {
      for (const [location, degrees] of [[[9, 2, 0], 45], [[-9, -2, 0], 315]]) {
        assert.equal(
          round((await call("create_dimension", { type: "angle", points, location })).value),
          degrees,
        );
      }
    }
    const front = {
      type: "vertical",
      points: [[0, 0, 0], [3, 0, 4]],
      location: [5, 0, 0],
      normal: [0, -1, 0],
    };
    assert.equal((await call("create_dimension", front)).value, 4);
  });

  await step("bad input names its cause and changes nothing", async () => {
    const { results } = await call("rhino_batch", { steps: FURNISH });
    const [before, dot, origin] = [await tables(), results[8].id, [0, 0, 0]];
    for (
      const [command, args, pattern] of [
        ["create_block", { name: "COLUMN", object_ids: [dot], base_point: origin }, /already exists/],
        ["create_block", { name: "(x", object_ids: [dot], base_point: origin }, /as the name of a block/],
        ["create_block", { name: "New", object_ids: [dot], base_point: origin, layer: "No" }, /No layer/],
        ["insert_block", { block: "Colum", points: [origin] }, /Closest: "Column"/],
        ["insert_block", { block: "Column", points: [origin], scale: [1, 0, 1] }, /scale/],
        ["explode_blocks", { object_ids: [results[4].id, dot] }, /not a block instance/],
        ["group_objects", { object_ids: [] }, /Give object_ids or where/],
        ["ungroup_objects", { name: "Notes", object_ids: [dot, results[4].id] }, /not in the group/],
        ["create_material", { name: "GLASS", color: origin }, /already exists/],
        ["assign_material", { object_ids: [dot] }, /either material or by_layer/],
        ["create_text", { text: "%<1+1>%", point: origin }, /formula/],
        ["create_text", { text: "a\tb", point: origin }, /would store that text as "ab"/],
        ["create_text", { text: "Room [[1/2]]", point: origin }, /would store/],
        ["create_text", { text: " ", point: origin }, /blank/],
        ["create_text", { text: "a", point: origin, style: "None" }, /No annotation style/],
        ["create_dimension", { points: [origin, [0, 0, 5]], location: origin }, /nothing to measure/],
        ["create_dimension", { type: "angle", points: [origin, [1, 0, 0]], location: origin }, /each leg/],
        ["export_file", { path: newPath("png") }, /no known format/],
        ["export_file", { path: newPath("STP") }, /for STEP or DWG/],
        ["export_file", { path: empty, overwrite: true }, /own file/],
        ["export_file", { path: join(cad.home, "nowhere", "a.3dm") }, /does not exist/],
        ["import_file", { path: newPath() }, /does not exist/],
        ["import_file", { path: empty }, /holds no objects/],
        ["import_file", { path: empty, units: "feet" }, /its own units/],
      ]
    ) assert.match((await refused(command, args)).text, pattern);
    assert.deepEqual(await tables(), before);
  });

  await step("an export holds what was asked for, and replaces a file only when told to", async () => {
    const { results } = await call("rhino_batch", { steps: FURNISH });
    const path = newPath("3DM");
    Deno.writeTextFileSync(path, "someone's work");
    const args = { path, object_ids: [results[4].id] };
    assert.equal((await refused("export_file", args)).code, "RHINO.FILE_EXISTS");
    assert.equal(Deno.readTextFileSync(path), "someone's work");
    assert.match((await refused("import_file", { path })).text, /damaged/);
    await call("export_file", { ...args, overwrite: true });
    assert.equal((await refused("open_document", { path })).code, "RHINO.DRAWING_NOT_CLEAN");
    assert.deepEqual([...Deno.readDirSync(cad.home)].filter(({ name }) => name.startsWith(".cadbridge")), []);
    await open(path);
    assert.deepEqual(await boxes(), [[[9, -2, -3], [11, 2, 3]]]);
    assert.deepEqual((await tables())[1].map(({ name }) => name), ["Column"]);
  });

  await step("an import keeps clashing groups and blocks apart, and saves", async () => {
    await call("rhino_batch", { steps: FURNISH });
    const [path, shapes] = [newPath(), await boxes()];
    await call("export_file", { path });
    assert.equal((await call("import_file", { path })).count, 5);
    await reopen();
    const [groups, blocks] = await tables();
    assert.deepEqual(groups, [{ name: "Notes", object_count: 2 }, { name: "Notes 01", object_count: 2 }]);
    assert.deepEqual(blocks.map(({ name }) => name).sort(), ["Column", "Column 01", "Pair", "Pair 01"]);
    assert.deepEqual(await notes(), [TEXT, "A1", 7, TEXT, "A1", 7]);
    assert.deepEqual(await boxes(), [...shapes, ...shapes].sort());
  });

  await step("an import is scaled to the document's units, blocks included", async () => {
    await call("set_units", { units: "Meters" });
    await call("rhino_batch", { steps: FURNISH.slice(0, 7) });
    const path = newPath();
    await call("export_file", { path });
    await open(empty);
    await call("import_file", { path });
    assert.deepEqual(await boxes(), [[[-1000, 8000, -3000], [1000, 22000, 3000]], [[9000, -2000, -3000], [
      11000,
      2000,
      3000,
    ]]]);
  });

  await t.step({
    name: "real models are imported whole or refused, and their tables take new entries",
    ignore: !SAMPLES,
    async fn() {
      for (const name of ["V6_annotation", "v3_HumanHead1", "v2_MatchSrf", "mesh"]) {
        const path = join(SAMPLES, `${name}.3dm`);
        await open(path);
        const original = [await boxes(), await notes()];
        await open(empty);
        await call("import_file", { path });
        await reopen();
        assert.deepEqual([await boxes(), await notes()], original);
      }
      const mixed = join(SAMPLES, "v4_example_file.3dm");
      const clipped = { path: join(SAMPLES, "v8_section_hatch.3dm") };
      const { code, outcome, text } = await refused("import_file", clipped);
      assert.deepEqual([code, outcome], ["RHINO.NEEDS_LIVE_RHINO", "rolled_back"]);
      assert.match(text, /CLIPPLANE .* Set partial/);
      assert.equal((await call("import_file", { ...clipped, partial: true })).skipped_count, 1);
      await call("save_document");
      await open(mixed);
      await call("rhino_batch", { steps: FURNISH });
      const made = (await tables()).slice(0, 3);
      await reopen();
      assert.deepEqual((await tables()).slice(0, 3), made);

      const [{ id }] = (await call("get_objects", { type_filter: "BREP" })).objects;
      await open((await call("export_file", { path: newPath(), object_ids: [id] })).path);
      assert.deepEqual([(await objects()).map((item) => item.id), (await tables())[1]], [[id], []]);
    },
  });
});
