// One bad object does not spoil the rest: each object in scope is in the result, or is listed with its reason.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import DxfParser from "dxf-parser";
import { readObj, readStl } from "../support/mesh_files.ts";
import { openOddModel, runAlone } from "../support/odd_models.ts";
import { startSession } from "../support/session.ts";

const SOUND = `Put("box", Box(0, 0, -1, 2, 3, 1)); Put("sheet", OpenMesh(4, 5));`;
const DAMAGED = `
  var stray = StrayMesh(); stray.Vertices.SetVertex(0, 1e9, 0, 0); Put("stray", stray);
  Put("broken", BrokenBrep()); Put("link", Placed(Linked("Site")));
  Put("holder", Placed(Block("Holder", (StrayMesh(), null), (OpenMesh(1, 1), null)), 10));`;

const EVERYTHING = { name: "*" };

Deno.test("damaged objects", async (t) => {
  await using cad = await startSession();
  let ids;
  const open = async (statements) => ids = await openOddModel(cad, statements);
  const run = (command, params) => runAlone(cad, command, params);
  const refused = (command, params) => cad.refused("rhino_batch", { steps: [{ command, params }] });
  const nameOf = (id) => Object.keys(ids).find((name) => ids[name] === id);
  const names = ({ items }) => items.map(({ id, partly }) => nameOf(id) + (partly ? " in part" : "")).sort();
  const inHome = (name) => join(cad.home, name);

  await t.step("an export holds the rest, and names them", async () => {
    await open(SOUND + DAMAGED);
    const stl = await run("export_file", { path: inHome("all.stl") });
    assert.deepEqual([stl.count, stl.triangles, stl.tolerance], [3, 12 + 2 + 2, 0.001]);
    assert.deepEqual(names(stl.skipped), ["broken", "holder in part", "link", "stray"]);
    assert.match(stl.skipped.items.find(({ id }) => id === ids.stray).reason, /faces that name vertices/);
    assert.match(stl.message, /not complete/);
    const read = readStl(stl.path);
    assert.deepEqual([read.triangles.length, read.max], [16, [11, 5, 1]]);

    const obj = await run("export_file", { path: inHome("all.obj"), object_ids: Object.values(ids) });
    assert.deepEqual(obj.skipped, stl.skipped);
    assert.equal(readObj(obj.path).parts, 3);

    const dxf = await run("export_file", { path: inHome("all.dxf") });
    assert.deepEqual([dxf.count, dxf.left_out], [2, { BREP: 2 }]);
    assert.deepEqual(names(dxf.skipped), ["holder in part", "link", "stray"]);
    assert.equal(new DxfParser().parseSync(Deno.readTextFileSync(dxf.path)).entities.length, 4);

    const whole = await run("export_file", { path: inHome("all.3dm") });
    assert.deepEqual([whole.count, whole.skipped], [6, undefined]);
  });

  await t.step("an export of nothing else is refused, and replaces no file", async () => {
    for (const path of ["all.stl", "all.obj", "all.dxf"].map(inHome)) {
      const before = Deno.readFileSync(path);
      const { code, message } = await refused("export_file", {
        path,
        object_ids: [ids.stray],
        overwrite: true,
      });
      assert.equal(code, "RHINO.GEOMETRY_FAILED");
      assert.match(message, /MESH "stray" .*nothing was written/);
      assert.deepEqual(Deno.readFileSync(path), before);
    }
  });

  await t.step("copies are made of the rest", async () => {
    const copies = {
      copy_objects: [4, {}],
      transform_objects: [4, { translation: [0, 0, 9], copy: true }],
      mirror_objects: [4, { origin: [0, 0, 0], normal: [1, 0, 0] }],
      array_objects: [8, { linear: { count: 3, step: [0, 0, 9] } }],
    };
    for (const [command, [count, params]] of Object.entries(copies)) {
      const steps = [{ command, params: { where: EVERYTHING, ...params } }];
      const [made] = (await cad.call("rhino_batch", { steps, preview: true })).results;
      assert.deepEqual([command, made.count, names(made.skipped)], [command, count, ["broken", "stray"]]);
      assert.deepEqual(made.unused_ids.map(nameOf).sort(), ["broken", "stray"]);
      assert.match(made.message, /not complete/);
    }
  });

  await t.step("so are meshes, caps, joins and pieces, and what is skipped stays as it was", async () => {
    await open(
      `${SOUND}${DAMAGED} Put("tile", OpenMesh(1, 1)); Put("pair", Placed(Block("Pair", (OpenMesh(1, 1), null), (OpenMesh(2, 2), null))));
       Put("tube", Extrusion.Create(Rectangle(0, 0, 1, 1), Plane.WorldXY, 1, false));
       Put("void", new LineCurve(Point3d.Unset, Point3d.Unset));`,
    );
    for (
      const [command, chosen, count, skipped] of [
        ["mesh_objects", ["broken", "box"], 1, "broken"],
        ["cap_holes", ["broken", "tube"], 1, "broken"],
        ["join_objects", ["stray", "sheet", "tile"], 1, "stray"],
        ["explode_objects", ["stray", "box"], 6, "stray"],
        ["explode_objects", ["broken", "tube"], 4, "broken"],
        ["explode_blocks", ["holder", "pair"], 2, "holder"],
        ["explode_blocks", ["link", "pair"], 2, "link"],
      ]
    ) {
      const made = await run(command, { object_ids: chosen.map((name) => ids[name]) });
      assert.deepEqual([command, made.count, names(made.skipped)], [command, count, [skipped]]);
      assert.equal((await cad.call("get_object_info", { name: skipped })).id, ids[skipped]);
      await cad.call("undo");
    }
  });

  await t.step("a label needs a place", async () => {
    const params = { where: { name: ["box", "stray", "void"] } };
    const { created, skipped } = await cad.call("rhino_execute", { skill: "label_objects", params });
    assert.deepEqual([created.ids.total, names(skipped)], [2, ["void"]]);
  });

  await t.step("one thing made of them all would be wrong, and is refused", async () => {
    const block = { name: "Kit", where: { name: ["tube", "stray"] }, base_point: [0, 0, 0] };
    assert.match((await refused("create_block", block)).message, /MESH "stray"/);
  });

  await t.step("what only Rhino can do is left out of a file or a plan only with partial", async () => {
    await open(
      `Put("box", Box(0, 0, -1, 2, 3, 1));
       Put("blob", SubD.CreateFromCylinder(new(new Circle(2), 5), 8, 1, SubDEndCapStyle.None, SubDEdgeTag.Crease, SubDComponentLocation.Surface));
       Put("strut", new Cylinder(new Circle(new Plane(new Point3d(9, 0, -5), new Vector3d(1, 0, 2)), 1), 12).ToBrep(true, true));`,
    );
    const file = { path: inHome("part.stl"), where: { name: ["box", "blob"] } };
    const { code, message } = await refused("export_file", file);
    assert.deepEqual([code, existsSync(file.path)], ["RHINO.NEEDS_LIVE_RHINO", false]);
    assert.match(message, /SUBD "blob".* set partial/);
    const written = await run("export_file", { ...file, partial: true });
    assert.deepEqual([written.count, written.triangles, names(written.skipped)], [1, 12, ["blob"]]);

    const plan = { where: { name: ["box", "strut"] }, plane: { axis: "Z", value: 0 } };
    assert.match((await refused("create_section_curves", plan)).message, /BREP "strut".* set partial/);
    const drawn = await run("create_section_curves", { ...plan, partial: true });
    assert.deepEqual([drawn.count, names(drawn.skipped)], [1, ["strut"]]);
    const measured = await cad.call("section_profile", plan);
    assert.deepEqual([measured.total_section_area, names(measured.unmeasured)], [6, ["strut"]]);
    const alone = await cad.refused("section_profile", { ...plan, plane: { axis: "Z", value: 2 } });
    assert.equal(alone.code, "RHINO.NEEDS_LIVE_RHINO");
  });
});
