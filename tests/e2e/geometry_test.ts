// What the selftest's scenarios leave out: batches, saved files, limits, refusals and real models.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { inProject } from "../../scripts/lib/project.ts";
import { figures, near } from "../../src/cli/selftest/figures.ts";
import { SAMPLES, startSession } from "../support/session.ts";

Deno.test("geometry commands on the headless host", async (t) => {
  await using cad = await startSession();
  const { make, block, circle, line, square, only, metrics, boxOf, count } = figures(cad);

  await t.step("a batch models from its own ids, is one undo step, and survives a save", async () => {
    const steps = [
      { command: "create_rectangle", params: { width: 4, length: 2 } },
      { command: "fillet_curve", params: { curve_id: "$0", radius: 1 } },
      { command: "extrude_curve", params: { curve_id: "$1", direction: [1, 0, 3], name: "Pier" } },
      { command: "array_objects", params: { object_ids: ["$2"], linear: { count: 3, step: [10, 0, 0] } } },
      { command: "transform_objects", params: { object_ids: ["$3.1"], scale: [1, -2, 1] } },
    ];
    await cad.call("rhino_batch", { steps, preview: true });
    assert.equal(await count(), 0);
    const [id] = (await cad.call("rhino_batch", { steps })).results[4].result_ids;
    await cad.call("save_document");
    await cad.call("undo");
    assert.equal(await count(), 0);
    await using reopened = await startSession({ model: cad.model });
    const { name, valid, bounding_box, metrics } = await figures(reopened).analyze(id);
    assert.deepEqual([name, valid], ["Pier", true]);
    near([metrics.volume, bounding_box], [6 * (4 + Math.PI), [[20, -1, 0], [25, 3, 3]]], 1e-9);
  });

  await t.step("a loft is not pinched by a curve that was drawn the other way", async () => {
    const curve_ids = [await line([0, 0, 0], [4, 0, 0]), await line([4, 0, 3], [0, 0, 3])];
    near((await metrics(await only("loft", { curve_ids }))).area, 12, 1e-9);
    const top = await circle(1, [0, 0, 3]);
    await cad.call("mirror_objects", {
      object_ids: [top],
      origin: [0, 0, 0],
      normal: [0, 1, 0],
      copy: false,
    });
    const cone = await only("loft", { curve_ids: [await circle(2), top] });
    near((await metrics(await only("cap_holes", { object_ids: [cone] }))).volume, 7 * Math.PI, 1e-9);
  });

  await t.step(
    "pieces and copies keep their source's data, and a point off the curve is reported",
    async () => {
      await cad.call("create_layer", { name: "Kerbs" });
      const id = await make("LINE", { start: [0, 0, 0], end: [10, 0, 0] }, { layer: "Kerbs", name: "K1" });
      await cad.call("update_object_attributes", { id, user_strings: { Type: "HB2" } });
      const copy = await only("copy_objects", { object_ids: [id] });
      const [on, off] = [
        await make("POINT", { x: 4, y: 0, z: 0 }),
        await make("POINT", { x: 6, y: 1, z: 0 }),
      ];
      const { result_ids, unused_ids } = await cad.call("split_curve", {
        curve_id: id,
        point_ids: [on, on, off],
      });
      assert.deepEqual([result_ids.length, unused_ids], [2, [off]]);
      near(await boxOf(result_ids[1]), [[4, 0, 0], [10, 0, 0]], 1e-12);
      for (const made of [copy, ...result_ids]) {
        const { name, layer, user_strings } = await cad.call("get_object_attributes", { id: made });
        assert.deepEqual([name, layer.name, user_strings], ["K1", "Kerbs", { Type: "HB2" }]);
      }
    },
  );

  await t.step("the script in docs/geometry.md sets out posts along a path", async () => {
    const [, code] = Deno.readTextFileSync(inProject("docs/geometry.md")).split(/```csharp|```\s+\| Class/);
    await cad.call("create_layer", { name: "Posts" });
    await make("ARC", { center: [0, 0, 0], radius: 5, angle: 90 }, { name: "Path" });
    await cad.call("rhino_execute", { code });
    const { objects } = await cad.call("get_objects", { layer_filter: "Posts" });
    near(
      objects.map(({ geometry }: { geometry: number[] }) => geometry),
      [0, 0.5, 1, 1.5].map((angle) => [5 * Math.cos(angle), 5 * Math.sin(angle), 0]),
      1e-9,
    );
  });

  await t.step("what cannot be done says why, and changes nothing", async () => {
    const [ring, box, ball] = [
      await circle(3),
      await block([0, 0, 0], [1, 1, 1]),
      await make("SPHERE", { radius: 1 }),
    ];
    const [outline, locked] = [await square(2), await square(3)];
    const ellipse = await make("ELLIPSE", { center: [0, 0, 0], radius_x: 2, radius_y: 1 });
    await cad.call("update_object_attributes", { id: locked, locked: true });
    const before = await count();
    const huge = { count: 2_000_000_000, step: [1, 0, 0] };
    const cases: [string, object, string][] = [
      ["boolean_union", { object_ids: [box, ball] }, "NEEDS_LIVE_RHINO"],
      ["sweep1", { rail_id: ring, profile_ids: [outline] }, "NEEDS_LIVE_RHINO"],
      ["measure_objects", { object_ids: [box, ball] }, "NEEDS_LIVE_RHINO"],
      ["mesh_objects", { object_ids: [box, ball] }, "NEEDS_LIVE_RHINO"],
      ["offset_curve", { curve_id: ellipse, distance: 1 }, "NEEDS_LIVE_RHINO"],
      ["pipe", { curve_id: ellipse, radius: 0.1 }, "NEEDS_LIVE_RHINO"],
      ["loft", { curve_ids: [ring, outline] }, "NEEDS_LIVE_RHINO"],
      ["capture_viewport", { display_mode: "Arctic" }, "NEEDS_LIVE_RHINO"],
      ["capture_viewport", { viewport: "tpo" }, "NOT_FOUND"],
      ["capture_viewport", { camera_location: [9, 9, 9], zoom_to_fit: true }, "INVALID_INPUT"],
      ["extrude_curve", { curve_id: box, direction: [0, 0, 1] }, "INVALID_INPUT"],
      ["explode_objects", { object_ids: [outline, locked] }, "INVALID_INPUT"],
      ["array_objects", { object_ids: [box], grid: [huge, huge, huge] }, "INVALID_INPUT"],
      ["transform_objects", { object_ids: [box], scale: [1, 0, 1] }, "INVALID_INPUT"],
      ["split_curve", { curve_id: ring, parameters: [1] }, "INVALID_INPUT"],
      ["split_curve", { curve_id: outline, parameters: [99] }, "INVALID_INPUT"],
      ["section_profile", { id: box, plane: { axis: "Z" } }, "INVALID_INPUT"],
      ["section_profile", { id: ring, plane: { axis: "Z", value: 0 } }, "INVALID_INPUT"],
      ["create_rectangle", { width: 1, length: 1, x_axis: [0, 1, 0], y_axis: [0, 2, 0] }, "INVALID_INPUT"],
      ["join_objects", { object_ids: [box, ball] }, "GEOMETRY_FAILED"],
      ["create_planar_region", { outer_curve_id: crypto.randomUUID() }, "NOT_FOUND"],
    ];
    for (const [command, args, code] of cases) {
      const error = await cad.refused(command, args);
      assert.equal(error.code, `RHINO.${code}`, error.text);
    }
    assert.equal(await count(), before);
  });

  await t.step("long results are paged, and a crowded picture stays within the clients' limits", async () => {
    const grid = [{ count: 40, step: [2, 0, 0] }, { count: 30, step: [0, 2, 0] }];
    const copies = await cad.call("array_objects", { object_ids: [await block([0, 0, 0], [1, 1, 3])], grid });
    assert.deepEqual([copies.count, copies.result_ids.length], [1199, 200]);
    const { object_count, analyses, cursor } = await cad.call("analyze_objects", {
      object_ids: copies.result_ids,
    });
    assert.ok(object_count === 200 && analyses.length < 200 && cursor);

    const args = { width: 4096, height: 4096, display_mode: "wireframe" };
    const { content } = await cad.raw("capture_viewport", args);
    const part = (type: string) => content.find((block: { type: string }) => block.type === type);
    const [{ data, mimeType }, { width, height }] = [part("image"), JSON.parse(part("text").text)];
    const png = Buffer.from(data, "base64");
    assert.deepEqual([mimeType, png.readUInt32BE(16), png.readUInt32BE(20)], ["image/png", width, height]);
    assert.ok(width < 1999 && width > 500 && data.length < 1_000_000);
    const jpeg = await cad.raw("capture_viewport", { format: "jpeg", width: 200, height: 100 });
    assert.match(jpeg.content.find((block: { type: string }) => block.type === "image").data, /^\/9j\//);
  });
});

Deno.test("real models are measured and drawn", { ignore: !SAMPLES }, async () => {
  await using cad = await startSession();
  for (const name of ["v4_example_file", "v5_extrusions", "V6_annotation", "v6_rhino_subd_logo", "mesh"]) {
    const path = join(cad.home, `${name}.3dm`);
    Deno.writeFileSync(path, Deno.readFileSync(join(SAMPLES ?? "", `${name}.3dm`)));
    await cad.call("open_document", { path });
    const { objects } = await cad.call("get_objects", { include_geometry: false });
    const { analyses } = await cad.call("analyze_objects", {
      object_ids: objects.map(({ id }: { id: string }) => id),
    });
    for (const { type, bounding_box_approximate, bbox_dimensions: [x, y, z], metrics } of analyses) {
      if (type === "SUBD" || type === "ANNOTATION") assert.equal(bounding_box_approximate, true);
      if (metrics.is_solid) assert.ok(metrics.volume > 0 && metrics.volume <= x * y * z * (1 + 1e-9), name);
    }
    const { content } = await cad.raw("capture_viewport", { show_grid: false, width: 400, height: 300 });
    assert.ok(content.find((block: { type: string }) => block.type === "image").data.length > 6000, name);
  }
});
