// A printable bracket, made as a new user made it, and held to closed forms by an independent reader.
import assert from "node:assert/strict";
import { join } from "node:path";
import { assertNear } from "../../src/cli/selftest/skill_stage.ts";
import { readStl } from "../support/mesh_files.ts";
import { startSession } from "../support/session.ts";
import { stepsOf } from "../support/steps.ts";

// An angle of 60 by 50, 40 wide and 5 thick, with two bolt holes in its foot and one in its back.
const VOLUME = 40 * 5 * (60 + 45) - 3 * 5 * Math.PI * 3 ** 2;
const HOLE_WALLS = 3 * 5 * 2 * Math.PI * 3;

const outline = (name: string, ...points: number[][]) => ({
  type: "POLYLINE",
  name,
  params: { points: [...points, points[0]] },
});
const hole = (name: string, center: number[], normal: number[]) => ({
  type: "CIRCLE",
  name,
  params: { center, radius: 3, normal },
});

Deno.test("a bracket with bolt holes is modelled, looked at and exported for printing", async (t) => {
  await using cad = await startSession();
  const { run } = stepsOf(cad);
  const assertPrints = async (file: string, object_ids: string[]) => {
    const { path, watertight, tolerance } = await run("export_file", {
      path: join(cad.home, file),
      object_ids,
    });
    const { volume, openEdges, min, max } = readStl(path);
    assertNear([watertight, openEdges, min, max], [true, 0, [0, 0, 0], [60, 40, 50]]);
    // A hole's chords lie inside it.
    assert.ok(tolerance <= 0.01 && volume > VOLUME && volume < VOLUME + tolerance * HOLE_WALLS, `${volume}`);
  };

  await t.step("the words of the job find the command", async () => {
    const found = await cad.raw("describe_capabilities", { command: "STL for 3D printing" });
    assert.match(found.content[0].text, /export_file/);
  });

  await t.step("from two plates, which a slicer unites", async () => {
    const { ids: [foot, first, second, back, third] } = await cad.call("create_objects", {
      objects: [
        outline("foot", [0, 0, 0], [60, 0, 0], [60, 40, 0], [0, 40, 0]),
        hole("bolt", [40, 10, 0], [0, 0, 1]),
        hole("bolt", [40, 30, 0], [0, 0, 1]),
        outline("back", [0, 0, 5], [0, 40, 5], [0, 40, 50], [0, 0, 50]),
        hole("screw", [0, 20, 35], [1, 0, 0]),
      ],
    });
    const plate = async (curve_id: string, inner_curve_ids: string[], direction: number[]) =>
      (await cad.call("extrude_curve", { curve_id, inner_curve_ids, direction })).result_id;
    const plates = [await plate(foot, [first, second], [0, 0, 5]), await plate(back, [third], [5, 0, 0])];
    assert.match((await cad.refused("boolean_union", { object_ids: plates })).message, /slicer/);
    const picture = await cad.raw("capture_viewport", { viewport: "front", cut: { axis: "Y", value: 10 } });
    assert.deepEqual([picture.content.some(({ type }) => type === "image"), picture.isError], [
      true,
      undefined,
    ]);
    await assertPrints("plates.stl", plates);
  });

  await t.step("as one body, joined from its faces", async () => {
    await cad.call("rhino_execute", {
      code: `
        Point3d P(double x, double y, double z) => new Point3d(x, y, z);
        Curve Ring(Point3d at, Vector3d normal) => new ArcCurve(new Circle(new Plane(at, normal), 3));
        var side = new[] { P(0, 0, 0), P(60, 0, 0), P(60, 0, 5), P(5, 0, 5), P(5, 0, 50), P(0, 0, 50), P(0, 0, 0) };
        var wide = new Vector3d(0, 40, 0);
        var bores = new[] { (P(40, 10, 0), Vector3d.ZAxis), (P(40, 30, 0), Vector3d.ZAxis), (P(0, 20, 35), Vector3d.XAxis) };
        var rims = bores.SelectMany(bore => new[] { Ring(bore.Item1, bore.Item2), Ring(bore.Item1 + 5 * bore.Item2, bore.Item2) });
        var outlines = side.Zip(side.Skip(1), (a, b) => (Curve)new PolylineCurve(new[] { a, b, b + wide, a + wide, a }))
            .Append(new PolylineCurve(side)).Append(new PolylineCurve(side.Select(corner => corner + wide)));
        var faces = Shapes.PlanarFaces(outlines.Concat(rims), 0.001)
            .Concat(bores.Select(bore => Shapes.AsBrep(Shapes.Extrude(Ring(bore.Item1, bore.Item2), 5 * bore.Item2, false, 0.001))));
        foreach (var face in faces) Model.Add(face, Model.NewAttributes("face", null));
        return 0;`,
    });
    const { result_ids: [id] } = await run("join_objects", { where: { name: "face" } });
    const code = `return Measure.Volume(Model.Get(new Guid("${id}")).Geometry).Amount;`;
    assertNear(await cad.call("rhino_query", { code }), VOLUME);
    await assertPrints("body.stl", [id]);
  });
});
