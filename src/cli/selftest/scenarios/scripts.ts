import assert from "node:assert/strict";
import type { Scenario } from "../scenario.ts";

const ADD = `Model.Add(new Point(new Point3d(6543210.123456789, 2, 3)), name: "peg")`;
const COUNT = { code: "return Model.ObjectCount;" };

export const scenarios: Scenario[] = [{
  name: "scripts: an execute is one undo step, and a query or a preview leaves nothing",
  commands: ["rhino_query", "rhino_execute"],
  async run({ call, result }) {
    const twice = `${ADD}; ${ADD}; return Model.ObjectCount;`;
    assert.equal(await call("rhino_query", { code: twice }), 2);
    assert.equal(await call("rhino_execute", { code: twice, preview: true }), 2);
    assert.equal(await call("rhino_query", COUNT), 0);

    const { attachments } = await result("rhino_execute", { code: twice });
    assert.match(JSON.stringify(attachments?.receipt), /"committed":true.*"added":\{"count":2,/);
    assert.deepEqual(await call("rhino_query", { code: "return Model.Objects[0].BoundingBox.Min;" }), {
      x: 6543210.123456789,
      y: 2,
      z: 3,
    });
    await call("undo");
    assert.equal(await call("rhino_query", COUNT), 0);
  },
}, {
  name: "scripts: one that fails, loops or recurses is rolled back",
  commands: ["rhino_query", "rhino_execute"],
  async run({ call, refused }) {
    const failures = [
      ['throw new InvalidOperationException("no");', /InvalidOperationException at line 2: no/],
      ["while (true) try { for (;;) { } } catch { }", /limit of 1 s/],
      ["int Deeper(int n) => Deeper(n + 1); Deeper(0);", /recursion|limit of 1 s/],
      ["return Model.Objects[0].Geometry;", /not plain data/],
    ] as const;
    for (const [ending, message] of failures) {
      const error = await refused("rhino_execute", { code: `${ADD};\n${ending}`, timeoutSeconds: 1 });
      assert.match(error.message, message);
      assert.equal(error.outcome, "rolled_back");
    }
    assert.equal(await call("rhino_query", COUNT), 0);
  },
}, {
  name: "scripts: rhinomcp's C# tool answers with what was printed",
  commands: ["execute_rhinocommon_csharp_code"],
  async run({ call }) {
    const code = `${ADD}; output.Append(Model.Get("peg").Kind); Console.Write(1.5); return Model;`;
    const { success, output } = await call("execute_rhinocommon_csharp_code", { code });
    assert.deepEqual([success, output], [true, "POINT1.5"]);
    assert.equal(await call("rhino_query", COUNT), 1);
  },
}, {
  name: "scripts: changes made through doc are recorded and rolled back",
  commands: ["rhino_query", "rhino_execute"],
  live: true,
  async run({ call }) {
    const code = "doc.Objects.AddPoint(Point3d.Origin); return Model.ObjectCount;";
    assert.equal(await call("rhino_query", { code }), 1);
    assert.equal(await call("rhino_execute", { code }), 1);
    await call("undo");
    assert.equal(await call("rhino_query", COUNT), 0);
  },
}];
