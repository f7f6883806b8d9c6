// Arguments mean what they say, and what a user stored on an object stays there.
import assert from "node:assert/strict";
import type { Reply } from "../../src/cli/selftest/scenario.ts";
import { openOddModel, runAlone } from "../support/odd_models.ts";
import { startSession } from "../support/session.ts";

Deno.test("arguments that a model cannot hold, and data that it must keep", async (t) => {
  await using cad = await startSession();
  const refusal = async (command: string, params: object) =>
    (await cad.refused("rhino_batch", { steps: [{ command, params }] })).message;
  const rounded = async (id: string) =>
    (await cad.call("get_object_info", { id })).bounding_box.flat().map((value: number) => Math.round(value));
  const bar = { type: "BOX", params: { width: 10, length: 2, height: 2 } };
  const origin = [0, 0, 0];

  await t.step("a rotation is in radians or in degrees, and never more than a turn in radians", async () => {
    const { id } = await cad.call("create_object", { ...bar, rotation_degrees: [0, 0, 90] });
    assert.deepEqual(await rounded(id), [-1, -5, -1, 1, 5, 1]);
    await cad.call("modify_object", { id, rotation_degrees: [450, 0, 0], rotation: origin });
    assert.deepEqual(await rounded(id), [-1, -1, -5, 1, 1, 5]);
    await runAlone(cad, "transform_objects", { object_ids: [id], rotation_degrees: [0, 90, 0] });
    await runAlone(cad, "create_block", { name: "Bar", object_ids: [id], base_point: origin });
    const placing = { block: "Bar", points: [origin] };
    const { result_ids: [instance] } = await runAlone(cad, "insert_block", {
      ...placing,
      rotation_degrees: [0, 0, -90],
    });
    assert.deepEqual(await rounded(instance), [-1, -5, -1, 1, 5, 1]);
    const text = { text: "Long label", point: origin, height: 1 };
    const [, , , across, up] = await rounded(
      (await runAlone(cad, "create_text", { ...text, rotation_degrees: 90 })).id,
    );
    assert.ok(across === 0 && up > 5);

    const rotation = [0, 0, 90];
    const turns = {
      create_object: { ...bar, rotation },
      create_objects: { objects: [{ ...bar, rotation }] },
      modify_object: { id: instance, rotation },
      modify_objects: { objects: [{ id: instance, rotation }] },
      transform_objects: { object_ids: [instance], rotation },
      insert_block: { ...placing, rotation },
      create_text: { ...text, rotation: -45 },
    };
    for (const [command, params] of Object.entries(turns)) {
      assert.match(await refusal(command, params), /more than a full turn.*rotation_degrees/, command);
    }
    assert.match(
      await refusal("create_object", { ...bar, rotation: [1, 0, 0], rotation_degrees: rotation }),
      /either/,
    );
  });

  await t.step(
    "a size or scale past what a model holds is refused, at once or when it builds up",
    async () => {
      const { id } = await cad.call("create_object", { type: "CIRCLE", params: { radius: 1000 } });
      const placing = { block: "Bar", points: [origin] };
      const { result_ids: [small] } = await runAlone(cad, "insert_block", {
        ...placing,
        scale: [1e-6, 1e-6, 1e-6],
      });
      const far = await cad.call("create_object", { type: "POINT", params: { x: 9e14 } });
      const cases: [string, object][] = [
        ["insert_block", { ...placing, scale: [1e-300, 1, 1] }],
        ["modify_object", { id: small, scale: [1e-6, 1e-6, 1e-6] }],
        ["modify_object", { id: far.id, translation: [9e14, 0, 0] }],
        ["array_objects", { object_ids: [id], linear: { count: 3, step: [9e14, 0, 0] } }],
        ["create_object", { type: "SPHERE", params: { radius: 1e-300 } }],
        ["create_rectangle", { width: 1e308, length: 1 }],
        ["offset_curve", { curve_id: id, distance: 1e308 }],
        ["pipe", { curve_id: id, radius: 1e308 }],
        ["create_text", { text: "A", point: origin, height: 1e308 }],
        ["create_dimension", { points: [origin, [1, 0, 0]], location: [0, 1, 0], text_height: 1e-300 }],
        ["set_units", { tolerance: 1e308 }],
      ];
      for (const [command, params] of cases) {
        assert.match(
          await refusal(command, params),
          /1e-?\d|0\.000001/,
          command,
        );
      }
      const code =
        "Model.Add(new InstanceReferenceGeometry(Model.Blocks[0].Id, Transform.Scale(Point3d.Origin, 1e-100)));";
      assert.match((await cad.refused("rhino_execute", { code })).message, /scale must stay|not valid/);
      assert.ok((await cad.call("get_document_summary")).model_bounding_box);
    },
  );

  await t.step("half a character is refused in words, from a client and from a script", async () => {
    const messages = [
      await refusal("create_object", { ...bar, name: "a\ud83d" }),
      await refusal("create_object", { ...bar, user_strings: { note: "\udc00" } }),
      await refusal("set_document_user_text", { user_strings: { "\ud83d": "x" } }),
      (await cad.refused("rhino_execute", { code: 'Model.SetUserText("note", "\\ud83d");' })).message,
    ];
    for (const message of messages) assert.match(message, /half of a Unicode character/);
    assert.equal((await cad.call("create_object", { ...bar, name: "a😀\\ud83d" })).name, "a😀\\ud83d");
  });

  await t.step("a stretch, a fillet and their relatives keep a plug-in's data on the geometry", async () => {
    const ids = await openOddModel(
      cad,
      `T Marked<T>(T shape) where T : GeometryBase { Mark(shape, 7); shape.SetUserString("note", "kept"); return shape; }
       Put("ring", Marked(new ArcCurve(new Circle(2)))); Put("ball", Marked(new Sphere(Point3d.Origin, 1).ToBrep()));
       Put("frame", Marked(Rectangle(0, 0, 9, 9))); Put("tube", Marked(new Cylinder(new Circle(1), 2).ToBrep(false, false)));`,
    );
    await runAlone(cad, "transform_objects", { object_ids: [ids.ring, ids.ball], scale: [2, 1, 1] });
    await runAlone(cad, "fillet_curve", { curve_id: ids.frame, radius: 1 });
    await runAlone(cad, "cap_holes", { object_ids: [ids.tube] });
    const code =
      `return Model.Objects.Select(item => item.Geometry).Select(shape => shape.UserData.Count + shape.GetUserString("note"));`;
    assert.deepEqual(await cad.call("rhino_query", { code }), Array(4).fill("2kept"));
  });

  await t.step(
    "delete_duplicates compares annotations and hatches, and lists what it cannot compare",
    async () => {
      await openOddModel(
        cad,
        `Put("cloud", new PointCloud(new[] { Point3d.Origin, new Point3d(1, 1, 1) }));
      foreach (var turn in new[] { 0, 1 }) Put("hatch", Hatch.Create(Plane.WorldXY, Rectangle(0, 0, 2, 2), new Curve[0], 0, turn, 1));
      foreach (var text in new[] { "A", "B" }) Put("dot", new TextDot(text, Point3d.Origin));`,
      );
      for (const text of ["A", "B"]) await runAlone(cad, "create_text", { text, point: origin, height: 1 });
      await cad.call("rhino_execute", {
        code: `foreach (var item in Model.Objects.ToList()) Model.Add(item.Geometry, item.Attributes);`,
      });
      const { deleted, notCompared } = await cad.call("rhino_execute", { skill: "delete_duplicates" });
      assert.deepEqual([deleted, notCompared.total], [6, 2]);
    },
  );

  await t.step("delete_duplicates keeps copies that hold different data", async () => {
    await openOddModel(
      cad,
      `void Twice(string name, Func<GeometryBase> make, Action<GeometryBase, int> vary) {
         foreach (var variant in new[] { 1, 2, 2 }) { var shape = make(); vary(shape, variant); Put(name, shape); }
       }
       Twice("colours", () => OpenMesh(1, 1), (shape, n) => ((Mesh)shape).VertexColors.CreateMonotoneMesh(Color.FromArgb(n, 0, 0)));
       Twice("text", () => Rectangle(0, 0, 1, 1), (shape, n) => shape.SetUserString("mark", "M" + n));
       Twice("data", () => Rectangle(0, 0, 2, 2), Mark);
       Twice("faces", () => Box(0, 0, 0, 1, 1, 1), (shape, n) => ((Brep)shape).Faces[2].PerFaceColor = Color.FromArgb(n, 0, 0));
       foreach (var keys in new[] { "ab", "ba" }) {
         var attributes = Tagged("order");
         foreach (var key in keys) attributes.SetUserString(key.ToString(), "x");
         file.Objects.AddCurve(Rectangle(0, 0, 3, 3), attributes);
       }
       file.AllLayers.AddLayer("Other", Color.Black);
       foreach (var layer in new[] { 0, 1 }) file.Objects.AddCurve(Rectangle(0, 0, 5, 5), new ObjectAttributes { Name = "layer", LayerIndex = layer });
       foreach (var url in new[] { "a", "b" }) file.Objects.AddCurve(Rectangle(0, 0, 4, 4), new ObjectAttributes { Name = "link", Url = url });`,
    );
    await cad.call("rhino_execute", { skill: "delete_duplicates" });
    const { objects } = await cad.call("get_objects", {});
    assert.equal(
      objects.map(({ name }: Reply) => name).join(),
      "colours,colours,text,text,data,data,faces,faces,order,layer,layer,link,link",
    );
  });

  await t.step("attribute_table and set_attributes give each value back as it was", async () => {
    const user_strings = { a: "-1.5", b: "+3e-2", c: "=SUM(A1)", d: "-1+2", e: "'=kept", f: "'plain" };
    await openOddModel(cad, "");
    const { id } = await cad.call("create_object", { ...bar, user_strings });
    const { csv } = await cad.call("rhino_query", { skill: "attribute_table" });
    const cells: string[] = csv.split("\r\n")[1].replaceAll('"', "").split(",").slice(4);
    assert.deepEqual(cells, ["-1.5", "+3e-2", "'=SUM(A1)", "'-1+2", "''=kept", "'plain"]);
    const entries = Object.keys(user_strings).map((key, column) => [id, key, cells[column]]);
    await cad.call("rhino_execute", { skill: "set_attributes", params: { entries } });
    assert.deepEqual((await cad.call("get_object_attributes", { id })).user_strings, user_strings);
  });
});
