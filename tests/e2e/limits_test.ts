import assert from "node:assert/strict";
import { startSession } from "../support/session.ts";

Deno.test("the headless host at its limits", async (test) => {
  await using cad = await startSession();
  await cad.call("create_object", { type: "SPHERE", params: { radius: 1e6 } });

  await test.step("an array that would fill the memory is refused", async () => {
    const points = Array.from({ length: 5000 }, (_, index) => [index, index % 2, 0]);
    const heavy = await cad.call("create_object", { type: "POLYLINE", params: { points } });
    const linear = { count: 100_000, step: [0, 2, 0] };
    assert.match(
      (await cad.refused("array_objects", { object_ids: [heavy.id], linear })).text,
      /2 GB.*block/,
    );
  });

  await test.step("a camera with nothing to show is refused, and one very near is drawn", async () => {
    const camera_target = [0, 0, 0];
    assert.match((await cad.refused("capture_viewport", { lens_length: 1e308 })).text, /lens_length/);
    await cad.refused("capture_viewport", { camera_location: [1e-300, 0, 0], camera_target });
    const near = { camera_location: [0.01, 0, 0], camera_target, width: 200, height: 200 };
    assert.ok(!(await cad.raw("capture_viewport", near)).isError);
  });

  await test.step("a script's usual slips get an answer, and do not hold the host", async () => {
    assert.equal(await cad.call("rhino_query", { code: "return Environment.NewLine.Length > 0;" }), true);
    assert.match((await cad.refused("rhino_query", { code: 'RhinoApp.WriteLine("x");' })).text, /live Rhino/);
    const code = 'return new System.Text.RegularExpressions.Regex("a").MatchTimeout.TotalSeconds;';
    assert.equal(await cad.call("rhino_query", { code }), 10);
  });
});
