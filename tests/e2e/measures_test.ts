// A number is right or absent, in models with blocks, linked blocks, open meshes, clipping planes and damaged objects.
import assert from "node:assert/strict";
import { join } from "node:path";
import fc from "fast-check";
import type { Reply } from "../../src/cli/selftest/scenario.ts";
import { openOddModel, runAlone } from "../support/odd_models.ts";
import { SAMPLES, startSession } from "../support/session.ts";

type Triple = [number, number, number];
type Material = "Steel" | "Glass" | null;
type Thing =
  & { material: Material }
  & (
    | { kind: "box" | "mesh" | "face" | "line"; size: Triple }
    | { kind: "stray" | "broken" | "linked" | "dot" }
    | { kind: "block"; scale: Triple; members: Thing[] }
  );

const material = fc.constantFrom<Material>("Steel", "Glass", null);
const side = fc.integer({ min: 1, max: 9 });
const factor = fc.constantFrom(1, 1, 2, -1, 0.5);
const { thing } = fc.letrec<{ thing: Thing }>((tie) => ({
  thing: fc.oneof(
    { maxDepth: 3 },
    fc.record({
      material,
      kind: fc.constantFrom("box", "box", "mesh", "face", "line"),
      size: fc.tuple(side, side, side),
    }),
    fc.record({ material, kind: fc.constantFrom("stray", "broken", "linked", "dot") }),
    fc.record({
      material,
      kind: fc.constant("block" as const),
      scale: fc.tuple(factor, factor, factor),
      members: fc.array(tie("thing"), { minLength: 1, maxLength: 3 }),
    }),
  ),
}));

function source(item: Thing): string {
  const [x, y, z] = "size" in item ? item.size : [];
  if (item.kind === "block") {
    const members = item.members.map((member) => `(${source(member)}, ${JSON.stringify(member.material)})`);
    return `Placed(Block(Guid.NewGuid().ToString(), ${members.join(", ")}), 5, ${item.scale.join(", ")})`;
  }
  return {
    box: `Box(0, 0, 0, ${x}, ${y}, ${z})`,
    mesh: `OpenMesh(${x}, ${y})`,
    face: `new PlaneSurface(Plane.WorldXY, new(0, ${x}), new(0, ${y})).ToBrep()`,
    line: `new LineCurve(Point3d.Origin, new Point3d(${x}, 0, 0))`,
    stray: "StrayMesh()",
    broken: "BrokenBrep()",
    linked: "Placed(Linked(Guid.NewGuid().ToString()))",
    dot: 'new TextDot("note", Point3d.Origin)',
  }[item.kind];
}

/** The parts of a thing, with their measures in closed form. */
function partsOf(item: Thing, scale: number[] = [1, 1, 1], outer: Material = null): Reply[] {
  const material = outer ?? item.material;
  const times = (values: Triple) => values.map((value, axis) => Math.abs(value * (scale[axis] ?? 1)));
  if (item.kind === "block") {
    return item.members.flatMap((member) => partsOf(member, times(item.scale), material));
  }
  const [x = 0, y = 0, z = 0] = "size" in item ? times(item.size) : [];
  const isBox = item.kind === "box";
  return [{
    kind: item.kind,
    material: material ?? "",
    curveLength: item.kind === "line" ? x : 0,
    surfaceArea: isBox ? 2 * (x * y + y * z + z * x) : item.kind === "line" ? 0 : x * y,
    volume: isBox ? x * y * z : 0,
    isWhole: ["box", "line", "dot"].includes(item.kind),
  }];
}

function near(actual: number, expected: number, digits = 1e-9): void {
  assert.ok(Math.abs(actual - expected) <= digits * Math.max(1, expected), `${actual} is not ${expected}`);
}

function assertTotals(actual: Reply, parts: Reply[]): void {
  for (const figure of ["curveLength", "surfaceArea", "volume"]) {
    near(actual[figure], parts.reduce((sum, part) => sum + part[figure], 0));
  }
}

const idsIn = ({ items }: Reply): string[] => items.map(({ id }: Reply) => id).sort();

Deno.test("every object in scope is in the total, or listed with its reason", async (t) => {
  await using cad = await startSession();
  const skill = (skill: string, params: object = {}) => cad.call("rhino_query", { skill, params });
  const measure = (...object_ids: unknown[]) => cad.call("measure_objects", { object_ids });

  await t.step("in random models", async () => {
    const accounted = fc.asyncProperty(fc.array(thing, { minLength: 8, maxLength: 12 }), async (others) => {
      const things: Thing[] = [{ kind: "box", size: [1, 2, 3], material: "Steel" }, ...others];
      const puts = things.map((item, index) =>
        `Put("${index}", ${source(item)}, ${JSON.stringify(item.material)});`
      );
      const ids = await openOddModel(cad, `${puts.join("\n")} PutClippingPlane("cut");`);
      const parts = things.flatMap((item) => partsOf(item));
      const idsWhere = (test: (parts: Reply[]) => boolean) =>
        things.flatMap((item, index) => test(partsOf(item)) ? [ids[index]] : []);

      const byMaterial = await skill("quantities_by_attribute", { key: "Material" });
      for (const { sum, unmeasured, countedOnly } of [await skill("quantity_takeoff"), byMaterial]) {
        assertTotals(sum, parts);
        assert.deepEqual(idsIn(unmeasured), idsWhere((own) => own.some((part) => !part.isWhole)).sort());
        assert.equal(
          sum.objects + unmeasured.items.filter(({ partly }: Reply) => !partly).length,
          things.length + 1,
        );
        assert.equal(countedOnly.CLIPPLANE, 1);
      }
      for (const row of byMaterial.groups.items) {
        assertTotals(
          row,
          parts.filter((part) => part.material === row.name),
        );
      }

      const lacks = (wanted: string, unknown: string[]) => (own: Reply[]) =>
        !own.some(({ kind }) => kind === wanted) || own.some(({ kind }) => unknown.includes(kind));
      const weight = await skill("weight_and_centroid", { density: 1e9 });
      near(weight.kilograms, byMaterial.sum.volume);
      assert.deepEqual(
        idsIn(weight.skipped),
        [ids.cut, ...idsWhere(lacks("box", ["mesh", "face", "stray", "broken", "linked"]))].sort(),
      );
      const cuts = await skill("cut_list", { layer: "Default" });
      near(cuts.totalLength, byMaterial.sum.curveLength);
      assert.deepEqual(idsIn(cuts.skipped), [ids.cut, ...idsWhere(lacks("line", ["linked"]))].sort());

      // Nothing that reads the whole model is stopped by what is in it.
      const object_ids = Object.values(ids);
      for (const name of ["analyze_objects", "measure_objects"]) await cad.call(name, { object_ids });
      for (const name of ["find_bad_objects", "find_duplicates", "block_counts", "export_coordinates"]) {
        await skill(name);
      }
      await cad.call("get_document_summary");
      assert.ok(!(await cad.raw("capture_viewport", { width: 100, height: 100 })).isError);
    });
    await fc.assert(accounted, { seed: 13, numRuns: 8, endOnFailure: true });
  });

  await t.step(
    "a core is a hole in its floor, rooms may share a wall, and a solid is no outline",
    async () => {
      const ids = await openOddModel(
        cad,
        `Put("floor", Rectangle(0, 0, 20, 10)); Put("core", Rectangle(0, 2, 4, 6)); Put("lift", Rectangle(1, 3, 2, 4));
       Put("annex", Rectangle(20, 0, 25, 10)); Put("again", Rectangle(20, 0, 25, 10)); Put("across", Rectangle(18, 8, 22, 12));
       Put("pod", Placed(Block("Pod", (Rectangle(0, 0, 1, 1), null)), 40, 2, 3)); Put("slab", Box(0, 0, 0, 9, 9, 1));
       var above = Rectangle(5, 5, 7, 7); above.Translate(0, 0, 3); Put("above", above);`,
      );
      const { totalArea, grossArea, outlines, skipped } = await skill("area_schedule", { layer: "Default" });
      near(totalArea, 200 - 16 + 1 + 50 + 6 + 4);
      near(grossArea, 200 + 50 + 6 + 4);
      assert.deepEqual(
        outlines.items.filter(({ isHole }: Reply) => isHole).map(({ inside }: Reply) => inside),
        [ids.floor],
      );
      assert.deepEqual(idsIn(skipped), [ids.again, ids.across, ids.slab].sort());

      await openOddModel(cad, `Put("slab", Box(0, 0, 0, 9, 9, 1));`);
      const solids = await skill("area_schedule", { layer: "Default" });
      assert.deepEqual([solids.totalArea, solids.skipped.total], [null, 1]);
    },
  );

  await t.step("a clash is found on the true shapes, or is neither true nor false", async () => {
    const ids = await openOddModel(
      cad,
      `var wall = Extrusion.Create(Rectangle(0, 0, 10, 10), Plane.WorldXY, 1, true);
       var opening = Rectangle(2, 2, 6, 6);
       opening.Transform(Transform.PlaneToPlane(wall.GetProfilePlane(0), Plane.WorldXY));
       wall.AddInnerProfile(opening);
       Put("wall", wall);
       var sash = Block("Sash", (Box(2, 2, 0.2, 6, 6, 0.8), null), (new TextDot("W1", new Point3d(1, 1, 0.5)), null));
       var window = Block("Window", (Placed(sash), null), (Rectangle(3, 3, 5, 5), null));
       Put("window", Placed(window)); Put("shifted", Placed(window, 1));
       Put("loose", Placed(Block("Loose", (Box(3, 3, 0, 5, 5, 1), null))));
       Put("round", Placed(Block("Knob", (new Sphere(new Point3d(4, 4, 0.5), 1).ToBrep(), null))));
       Put("cable", new LineCurve(new Point3d(4, 4, -1), new Point3d(4, 4, 2)));
       Put("nail", new LineCurve(new Point3d(1, 1, -1), new Point3d(1, 1, 2)));
       Put("link", Placed(Linked("Site"), 500)); Put("stray", StrayMesh());`,
    );
    const expected = {
      window: [false, true],
      shifted: [true, false],
      loose: [false, false],
      cable: [false, false],
      nail: [true, false],
      round: [null, null],
      link: [null, null],
      stray: [null, null],
    };
    for (const [name, verdict] of Object.entries(expected)) {
      const { clash, touching, reason } = await measure(ids.wall, ids[name]);
      assert.deepEqual([name, clash, touching, reason === undefined], [name, ...verdict, clash !== null]);
    }
    const all = await measure(ids.wall, ids.nail, ids.round, ids.link);
    assert.deepEqual([all.clash_count, all.undecided_count, idsIn(all.unmeasured)], [1, 1, [ids.link]]);
  });

  await t.step("a damaged object is worked round and named", async () => {
    const ids = await openOddModel(
      cad,
      `Put("box", Box(0, 0, -1, 2, 3, 1)); Put("stray", StrayMesh()); Put("holder", Placed(Block("B", (StrayMesh(), null)), 3, -1));
       Put("sheet", new PlaneSurface(Plane.WorldYZ, new(-1, 1), new(-1, 1)).ToBrep());
       Put("speck", Placed(Block("Speck", (Box(0, 0, 0, 1, 1, 1), null)), 0, 1e-300, 1e-300, 1e-300));`,
    );
    const plane = { axis: "Z", value: 0 };
    const cut = await cad.call("section_profile", { object_ids: [ids.box, ids.stray, ids.sheet], plane });
    assert.deepEqual([cut.total_section_area, idsIn(cut.unmeasured)], [6, [ids.stray, ids.sheet].sort()]);
    const drawn = await runAlone(cad, "create_section_curves", { object_ids: [ids.box, ids.stray], plane });
    assert.deepEqual([drawn.count, drawn.unused_ids], [1, [ids.stray]]);
    const { content } = await cad.raw("capture_viewport", { width: 100, height: 100 });
    const { not_drawn } = JSON.parse(content.find(({ type }: Reply) => type === "text").text);
    assert.ok([ids.stray, ids.holder].every((id) => idsIn(not_drawn).includes(id ?? "")));
    assert.deepEqual((await cad.call("get_document_summary")).model_bounding_box, [[0, -1, -1], [3, 3, 1]]);

    const mirror = { object_ids: [ids.box, ids.stray], origin: [5, 0, 0], normal: [1, 0, 0] };
    const refusals = {
      mirror_objects: { ...mirror, object_ids: [ids.stray] },
      section_profile: { id: ids.stray, plane },
      join_objects: { object_ids: [ids.stray, ids.box] },
      create_block: { name: "Bad", object_ids: [ids.stray], base_point: [0, 0, 0] },
    };
    for (const [command, params] of Object.entries(refusals)) {
      const { message } = await cad.refused("rhino_batch", { steps: [{ command, params }] });
      assert.match(message, /MESH "stray" .*faces that name vertices/);
    }
    const params = { mesh: "stray" };
    assert.match(
      (await cad.refused("rhino_query", { skill: "slope_analysis", params })).message,
      /"stray".*vertices/,
    );
    await runAlone(cad, "mirror_objects", { ...mirror, copy: false });
    assert.deepEqual((await cad.call("get_object_info", { name: "stray" })).bounding_box, [[9, 0, 0], [
      10,
      1,
      0,
    ]]);
    assert.equal((await skill("find_bad_objects")).counts.invalid, 3);
  });

  await t.step("blocks that double at every level are refused, not walked", async () => {
    await openOddModel(
      cad,
      `var block = Block("0", (Box(0, 0, 0, 1, 1, 1), null));
       for (var level = 1; level <= 40; level++) block = Block(level.ToString(), (Placed(block), null), (Placed(block, 1), null));
       Put("tower", Placed(block));`,
    );
    assert.match((await skill("quantity_takeoff")).unmeasured.items[0].reason, /more than 1,000,000 parts/);
    assert.equal((await skill("block_counts")).blocks.items[0].total, 2 ** 40);
  });

  await t.step("text has a box, and an object by layer has its layer's colour", async () => {
    await openOddModel(cad, "");
    const text = { text: "Meeting room\n12", point: [0, 0, 0], height: 100 };
    const { id } = await runAlone(cad, "create_text", text);
    const found = async (x: number, y: number) =>
      (await cad.call("get_objects", { bbox_filter: [[x, y, -1], [x + 1, y + 1, 1]] })).total_matching;
    assert.deepEqual([
      await found(700, 200),
      await found(1500, 200),
      await found(700, 400),
      await found(-50, 50),
    ], [1, 0, 0, 0]);
    for (const command of ["get_object_info", "get_object_attributes"]) {
      assert.deepEqual((await cad.call(command, { id })).color, { r: 200, g: 30, b: 30 });
    }
    const points = [[0, -1000, 0], [6000, -1000, 0]];
    await runAlone(cad, "create_dimension", { points, location: [0, -2000, 0], text_height: 250 });
    assert.deepEqual([await found(3000, -1900), await found(5990, -1500), await found(3000, -3000)], [
      1,
      1,
      0,
    ]);
    await runAlone(cad, "create_dimension", { points, location: [0, -500, 0], text_height: 250 });
    assert.equal(await found(3000, -300), 1, "the text above the line");
  });
});

Deno.test("the clipping planes of a real file are no surfaces", { ignore: !SAMPLES }, async () => {
  await using cad = await startSession({ model: join(SAMPLES ?? "", "v8_section_hatch.3dm") });
  const { sum, countedOnly } = await cad.call("rhino_query", { skill: "quantity_takeoff" });
  near(sum.surfaceArea, 2075, 1e-3);
  const { objects_by_type } = await cad.call("get_document_summary");
  assert.deepEqual([objects_by_type.SURFACE, objects_by_type.CLIPPLANE > 0], [undefined, true]);
  assert.equal(countedOnly.CLIPPLANE, objects_by_type.CLIPPLANE);
});
