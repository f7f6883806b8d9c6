import assert from "node:assert/strict";
import { join } from "node:path";
import { startSession } from "../support/session.ts";

const ADD = "Model.Add(new Point(Point3d.Origin));";

const SKILL = `---
name: name_points
category: points
description: Add named points
requires_write: true
parameters:
  - name: points
    type: rows
    required: true
  - name: serial
    type: long
---
\`\`\`csharp
(string name, double x)[] points = { };
long serial = 7;
return new { serial, Names = points.Select(p => Model.Get(Model.Add(new Point(new Point3d(p.x, 0, 0)), p.name)).Name) };
\`\`\`
`;

Deno.test("scripts on the headless host", async (test) => {
  await using cad = await startSession();
  const count = () => cad.call("rhino_query", { code: "return Model.ObjectCount;" });
  const blocks = async (tool, args) => (await cad.raw(tool, args)).content.map((block) => block.text);
  const receiptOf = async (args) => JSON.parse((await blocks("rhino_execute", args))[1]).receipt;

  await test.step("a skill runs by name, and its values stay data", async () => {
    Deno.mkdirSync(join(cad.home, "skills/rhino/points"), { recursive: true });
    Deno.writeTextFileSync(join(cad.home, "skills/rhino/points/name_points.skill.md"), SKILL);
    const name = '"); throw null; // 桩';
    const call = { skill: "name_points", params: { points: [{ name, x: 1 }] }, preview: true };
    assert.deepEqual(await cad.call("rhino_execute", call), { serial: 7, names: [name] });
    const [text] = await blocks("rhino_execute", {
      ...call,
      params: { points: [], serial: "9007199254740993" },
    });
    assert.equal(text, '{"serial":9007199254740993,"names":[]}');
    assert.match(
      (await cad.refused("rhino_query", { skill: call.skill, params: call.params })).text,
      /rhino_execute/,
    );
  });

  await test.step("a call gives either code or a skill", async () => {
    for (const args of [{}, { code: "1", skill: "name_points" }, { code: "1", params: { a: 1 } }]) {
      const { code, outcome } = await cad.refused("rhino_query", args);
      assert.deepEqual([code, outcome], ["RHINO.INVALID_INPUT", "not_started"]);
    }
  });

  await test.step("numbers arrive exactly, and printed text in a block of its own", async () => {
    const code = 'output.Append("a"); Console.Write("b"); return (long.MaxValue, 6543210.123456789);';
    assert.deepEqual(await blocks("rhino_query", { code }), [
      "[9223372036854775807,6543210.123456789]",
      '{"output":"ab"}',
    ]);
  });

  await test.step("checkOnly compiles, applies the sandbox and runs nothing", async () => {
    assert.deepEqual(await cad.call("rhino_execute", { code: ADD, checkOnly: true }), { compiled: true });
    assert.equal(await count(), 0);
    const refusalOf = (code) => cad.refused("rhino_execute", { code, checkOnly: true });
    assert.match((await refusalOf("\nreturn Model.Objcts;")).text, /Line 2, column 14.*Closest: Objects/);
    assert.match((await refusalOf("return doc;")).text, /Use Model/);
    assert.equal((await refusalOf('System.IO.File.Delete("");')).code, "RHINO.SANDBOX_VIOLATION");
  });

  await test.step("the rest of a long result is fetched without running the script again", async () => {
    const code = "return Enumerable.Range(0, 1500).Select(_ => Model.Add(new Point(Point3d.Origin)));";
    const { result, truncated: [cut] } = await cad.call("rhino_execute", { code });
    const rest = await cad.call("cad_status", { cursor: cut.cursor });
    assert.deepEqual([cut.total, new Set([...result, ...rest.items]).size, await count()], [
      1500,
      1500,
      1500,
    ]);
    await cad.call("undo");
  });

  await test.step("expectedDrawing and idempotencyKey guard a write", async () => {
    const { drawing } = await receiptOf({ code: "1", preview: true });
    const other = { ...drawing, fingerprintGuid: crypto.randomUUID() };
    const codeOf = async (args) => (await cad.refused("rhino_execute", args)).code;
    assert.equal(await codeOf({ code: ADD, expectedDrawing: other }), "RHINO.DRAWING_MISMATCH");

    const call = { code: ADD, expectedDrawing: drawing, idempotencyKey: "once" };
    await cad.call("rhino_execute", call);
    assert.equal(await codeOf(call), "RHINO.IDEMPOTENCY_COMPLETED");
    assert.equal(await codeOf({ ...call, code: ADD + ADD }), "RHINO.IDEMPOTENCY_CONFLICT");
    assert.equal(await count(), 1);
  });

  await test.step("a backup needs a clean document, and holds the file as it was", async () => {
    assert.equal(
      (await cad.refused("rhino_execute", { code: ADD, backup: true })).code,
      "RHINO.DRAWING_NOT_CLEAN",
    );
    assert.equal((await receiptOf({ code: ADD, saveDrawing: true })).saved, true);
    const before = Deno.readFileSync(cad.model);
    const { backupPath, changes } = await receiptOf({
      code: ADD + ADD,
      backup: true,
      saveDrawing: true,
      changeItems: 1,
    });
    assert.deepEqual([changes.added.count, changes.added.items.length], [2, 1]);
    assert.deepEqual(Deno.readFileSync(backupPath), before);
    assert.notDeepEqual(Deno.readFileSync(cad.model), before);
  });

  await test.step("a script is a step of a batch", async () => {
    const step = (code) => ({ command: "rhino_execute", params: { code } });
    const before = await count();
    await cad.refused("rhino_batch", { steps: [step(ADD), step("throw new Exception();")] });
    const { results } = await cad.call("rhino_batch", {
      steps: [step(ADD), step("return Model.ObjectCount;")],
    });
    assert.deepEqual(results, [null, before + 1]);
  });

  await test.step("api_lookup finds the kernel's members and the model's", async () => {
    const best = async (query) =>
      (await cad.call("rhino_skills", { action: "api_lookup", query })).results[0];
    assert.deepEqual(await best("curve PointAt"), {
      assembly: "Rhino3dm",
      type: "Rhino.Geometry.Curve",
      member: "Point3d PointAt(double t)",
    });
    assert.match((await best("model addlayer")).member, /^ModelLayer AddLayer\(string name/);
  });
});

Deno.test("a script that needs Rhino's kernel hears so on the headless host", async () => {
  await using cad = await startSession();
  const code = "return Brep.CreateBooleanDifference(new Brep(), new Brep(), Model.Tolerance);";
  for (const tool of ["rhino_query", "execute_rhinocommon_csharp_code"]) {
    assert.match((await cad.refused(tool, { code })).message, /Booleans.* need live Rhino/);
  }
});
