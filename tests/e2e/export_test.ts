// The files are read back by three.js and dxf-parser, which share no code with their writers.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import DxfParser from "dxf-parser";
import { assertNear } from "../../src/cli/selftest/skill_stage.ts";
import { readObj, readStl } from "../support/mesh_files.ts";
import { startSession } from "../support/session.ts";
import { stepsOf } from "../support/steps.ts";

Deno.test("export on the headless host", async (t) => {
  await using cad = await startSession();
  const { run, refusal } = stepsOf(cad);
  const at = (name: string) => join(cad.home, name);
  await cad.call("rhino_execute", {
    code: `
      Guid Put(GeometryBase shape, string layer, string name = null) => Model.Add(shape, Model.NewAttributes(name, Model.EnsureLayer(layer).FullPath));
      Point3d P(double x, double y, double z = 0) => new Point3d(x, y, z);
      Put(Brep.CreateFromBox(new BoundingBox(0, 0, 0, 2, 3, 4)), "Member", "Leg #1 v 9");
      Put(new LineCurve(P(0, 0), P(2, 0)), "Member");
      Put(new Sphere(P(50, 0), 10).ToBrep(), "Ball");
      Put(Shapes.PlanarFace(new ArcCurve(new Circle(P(0, 50), 5)), new Curve[0], 0.001), "Sheet");
      Put(new Sphere(P(6e6, 0), 1).ToBrep(), "Far");
      Model.AddLayer("Plan", Color.FromArgb(10, 120, 200));
      var slot = new PolyCurve();
      slot.Append(new Line(P(0, 0), P(10, 0)));
      slot.Append(new Arc(P(10, 0), P(12, 2), P(10, 4)));
      slot.Append(new PolylineCurve(new[] { P(10, 4), P(0, 4), P(0, 0) }));
      Put(slot, "Plan::Cut/Öl");
      Put(new ArcCurve(new Arc(P(0, 5), P(3, 4), P(5, 0))), "Plan");
      Put(new ArcCurve(new Circle(new Plane(P(1, 2, 3), Vector3d.XAxis), 4)), "Plan");
      Put(new PolylineCurve(new[] { P(0, 0), P(1, 0, 1), P(1, 1, 2) }), "Plan");
      Put(NurbsCurve.Create(false, 3, new[] { P(0, 0), P(1, 2), P(3, 2), P(4, 0) }), "Plan");
      return 0;`,
  });
  await run("create_block", { name: "Leg", where: { layer: "Member" }, base_point: [0, 0, 0] });
  await cad.call("rhino_execute", {
    code: `
      var placement = Transform.Translation(-10, 0, 0) * Transform.Diagonal(-2, 1, 1);
      Model.Add(new InstanceReferenceGeometry(Model.Blocks[0].Id, placement));
      return 0;`,
  });
  const legs = { block: "Leg" };

  for (const [ending, read] of [["stl", readStl], ["obj", readObj]] as const) {
    await t.step(`${ending}: blocks are placed, mirrored and stretched, and curves counted`, async () => {
      const reply = await run("export_file", { path: at(`legs.${ending}`), where: legs });
      assert.deepEqual([reply.count, reply.triangles, reply.watertight], [2, 24, true]);
      assert.deepEqual(reply.left_out, { LINE: 2 });
      const { volume, openEdges, min, max } = read(reply.path);
      assertNear([volume, openEdges, min, max], [24 + 48, 0, [-14, 0, 0], [2, 3, 4]]);
    });

    await t.step(`${ending}: a sphere is watertight and within its tolerance`, async () => {
      const path = at(`ball.${ending}`);
      const reply = await run("export_file", { path, where: { layer: "Ball" }, tolerance: 0.02 });
      const { triangles, openEdges, volume } = read(path);
      assert.deepEqual([triangles.length, openEdges, reply.tolerance], [reply.triangles, 0, 0.02]);
      const depths = triangles.map((triangle) => 10 - triangle.distanceTo([50, 0, 0]));
      assert.ok(Math.max(...depths) <= 0.02 && Math.min(...depths) > 0);
      assert.ok(volume > 4 / 3 * Math.PI * 9.98 ** 3 && volume < 4 / 3 * Math.PI * 1000);
    });
  }

  await t.step("what is not a solid is named, and what STL cannot hold is refused", async () => {
    const sheet = await run("export_file", { path: at("sheet.stl"), where: { layer: "Sheet" } });
    assert.deepEqual([sheet.watertight, sheet.open.count], [false, 1]);
    const far = { where: { layer: "Far" } };
    assert.match(await refusal("export_file", { path: at("far.stl"), ...far }), /Export to OBJ/);
    assert.equal(readObj((await run("export_file", { path: at("far.obj"), ...far })).path).parts, 1);
    const ball = { path: at("no.stl"), where: { layer: "Ball" } };
    assert.match(
      await refusal("export_file", { ...ball, path: at("no.obj"), tolerance: 1e-9 }),
      /larger tolerance/,
    );
    assert.match(await refusal("export_file", { ...ball, version: 7 }), /for a 3dm/);
    assert.match(await refusal("export_file", { ...ball, path: at("no.dxf") }), /create_section_curves/);
    assert.match(await refusal("export_file", { ...ball, path: at("no.stp") }), /NEEDS_LIVE_RHINO/);
    assert.ok(["stl", "obj", "dxf", "stp"].every((ending) => !existsSync(at(`no.${ending}`))));
  });

  await t.step("dxf: curves keep their shapes, and text and layers their names", async () => {
    const text = "Küche {1}\n50% \\P";
    await run("create_text", { text, point: [1, 2, 0], height: 2.5, rotation_degrees: 90, layer: "Plan" });
    await run("create_dimension", { points: [[0, 0, 0], [30, 0, 0]], location: [0, -5, 0], layer: "Plan" });
    const reply = await run("export_file", { path: at("plan.dxf") });
    assert.deepEqual(reply.left_out, { BREP: 5 });
    const { header, tables, entities } = new DxfParser().parseSync(Deno.readTextFileSync(reply.path));
    const all = (type: string) => entities.filter((entity) => entity.type === type);
    assert.equal(header.$INSUNITS, 4);
    assert.deepEqual(Object.keys(tables.layer.layers).sort(), ["0", "Member", "Plan", "Plan$Cut_Öl"]);

    const [slot] = all("LWPOLYLINE");
    assert.deepEqual([slot.layer, slot.shape], ["Plan$Cut_Öl", true]);
    assertNear(slot.vertices.map(({ x, y, bulge }) => [x, y, bulge ?? 0]), [
      [0, 0, 0],
      [10, 0, 1],
      [10, 4, 0],
      [0, 4, 0],
    ]);
    const [arc] = all("ARC");
    assertNear([arc.center, arc.radius, Math.sin(arc.startAngle), arc.endAngle], [
      [0, 0, 0],
      5,
      0,
      Math.PI / 2,
    ]);
    assertNear(all("CIRCLE").map(({ center, radius }) => [center, radius]), [[[2, 3, 1], 4]]);
    assertNear(all("POLYLINE")[0].vertices.map(({ z }) => z), [0, 1, 2]);
    const [spline] = all("SPLINE");
    assertNear([spline.controlPoints[2], spline.knotValues.length], [[3, 2, 0], 8]);
    const members = all("LINE").filter(({ layer }) => layer === "Member").map(({ vertices }) => vertices);
    assertNear(members, [[[0, 0, 0], [2, 0, 0]], [[-10, 0, 0], [-14, 0, 0]]]);

    const [note, number] = all("MTEXT");
    assert.equal(note.text, String.raw`Küche \{1\}\P50{%} \\P`);
    assertNear([note.position, note.height, note.directionVector], [[1, 2, 0], 2.5, [0, 1, 0]]);
    assert.deepEqual([Number(number.text), all("SOLID").length], [30, 2]);
  });
});

Deno.test("a copy for an older Rhino, and a new document", async () => {
  await using cad = await startSession();
  const { run, refusal } = stepsOf(cad);
  const at = (name: string) => join(cad.home, name);
  const versionOf = (path: string) => Number(new TextDecoder().decode(Deno.readFileSync(path).slice(24, 32)));
  await cad.call("create_object", { type: "SPHERE", params: { radius: 2 } });
  assert.equal((await cad.call("save_document", { path: at("seven.3dm"), version: 7 })).version, 7);
  assert.equal((await run("export_file", { path: at("six.3dm"), version: 6 })).version, 6);
  assert.deepEqual([versionOf(at("seven.3dm")), versionOf(at("six.3dm"))], [70, 60]);
  assert.match((await cad.refused("save_document", { version: 7 })).message, /other than the document's own/);
  assert.equal(
    (await cad.refused("save_document", { path: at("six.3dm"), version: 7 })).code,
    "RHINO.FILE_EXISTS",
  );

  const fresh = { path: at("fresh.3dm"), new: true };
  assert.match(await refusal("open_document", fresh), /unsaved changes/);
  assert.equal((await cad.call("save_document")).path, cad.model);
  assert.match(await refusal("open_document", { path: at("seven.3dm"), new: true }), /no file yet/);
  assert.match(await refusal("open_document", { path: fresh.path }), /set new/);
  await run("open_document", fresh);
  assert.equal((await cad.call("get_document_summary")).object_count, 0);
  assert.equal((await cad.call("save_document")).path, fresh.path);
  await run("open_document", { path: at("seven.3dm") });
  assert.equal((await cad.call("get_document_summary")).object_count, 1);
});
