// A reference to an earlier step of a batch means its whole list, however little of it the reply shows.
import assert from "node:assert/strict";
import { join } from "node:path";
import { startSession } from "../support/session.ts";
import { writeFiles } from "../support/skill_files.ts";

const COUNT_IDS = `---
name: count_ids
category: checks
description: Counts objects
requires_write: true
parameters:
  - name: ids
    type: string[]
    required: true
---

\`\`\`csharp
string[] ids = { };

return ids.Select(id => Model.Get(Guid.Parse(id))).Count();
\`\`\`
`;

Deno.test("references between the steps of a batch", async (t) => {
  await using cad = await startSession();
  writeFiles(join(cad.home, "skills"), { "rhino/count_ids.skill.md": COUNT_IDS });
  const step = (command: string, params: object = {}) => ({ command, params });
  const skill = (skill: string, params: object) => step("rhino_execute", { skill, params });
  const move = (reference: string) =>
    step("transform_objects", { object_ids: [reference], translation: [0, 0, 1] });
  const last = async (...steps: object[]) => {
    const { results, cursor } = await cad.call("rhino_batch", { steps, preview: true });
    return (cursor ? (await cad.call("cad_status", { cursor })).items : results).at(-1);
  };
  const refusal = async (...steps: object[]) => (await cad.refused("rhino_batch", { steps })).message;
  const point = step("create_object", { type: "POINT" });
  const line = step("create_object", { type: "LINE", params: { start: [-1, 0, 0], end: [500, 0, 0] } });
  const copies = step("array_objects", { object_ids: ["$0"], linear: { count: 501, step: [0, 5, 0] } });
  const points = skill("import_points", { points: Array.from({ length: 90 }, (_, x) => ["", x, 0, 0]) });

  await t.step("a field of a typed command is whole", async () => {
    assert.equal((await last(point, copies, move("$1.result_ids"))).count, 500);
    assert.equal((await last(point, copies, move("$1.result_ids.499"))).count, 1);
    assert.equal(
      (await last(point, copies, step("select_objects"), step("get_context"), move("$3.selected_ids"))).count,
      501,
    );

    const corner = step("create_rectangle", { width: 1, length: 1 });
    const explode = step("explode_objects", { object_ids: ["$1", "$2"] });
    assert.equal((await last(line, copies, corner, explode, move("$3.unused_ids"))).count, 500);

    const zigzag = Array.from({ length: 251 }, (_, x) => [x, x % 2 ? 1 : -1, 0]);
    const crossings = step("intersect_curves", { curve_id_a: "$0", curve_id_b: "$1" });
    const teeth = step("create_object", { type: "POLYLINE", params: { points: zigzag } });
    assert.equal((await last(line, teeth, crossings, move("$2.point_ids"))).count, 250);
  });

  await t.step("so is a list of a skill or a script, and the step alone means what it made", async () => {
    for (const reference of ["$1", "$1.created.ids", "$1.created.ids.items"]) {
      assert.equal((await last(point, points, move(reference))).count, 90, reference);
    }
    const many =
      "var ids = Enumerable.Range(0, 1200).Select(x => Model.Add(new Point(new Point3d(x, 0, 0)))).ToList();";
    const script = (value: string) => step("rhino_execute", { code: `${many} return ${value};` });
    assert.equal((await last(script("new { ids }"), move("$0.ids"))).count, 1200);
    assert.match(
      await refusal(script("new { total = 1200, items = ids.Take(9) }"), move("$0.items")),
      /a page of a longer one/,
    );
  });

  await t.step("a skill takes references where it takes ids, and nowhere else", async () => {
    const along = (source: string) => skill("array_along_curve", { source, path: "$1", count: 3 });
    assert.equal((await last(point, line, along("$0"))).created.ids.total, 3);
    assert.match(await refusal(points, line, along("$0")), /params\.source: That step made several/);
    assert.equal(await last(point, copies, skill("count_ids", { ids: ["$0", "$1.result_ids"] })), 501);

    const price = skill("set_attributes", { entries: [["$0", "Price", "$0"]] });
    assert.deepEqual((await last(point, price, step("get_object_attributes", { id: "$0" }))).user_strings, {
      Price: "$0",
    });
  });

  await t.step("a skill's refusal names no .NET type", async () => {
    const { message } = await cad.refused("rhino_query", {
      skill: "weight_and_centroid",
      params: { density: -1 },
    });
    assert.equal(message, "density must be greater than 0.");
  });
});
