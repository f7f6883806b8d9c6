// One step each, so that the first to fail names the link that is broken.
import assert from "node:assert/strict";
import { ADD_LINE, civilScenario, COUNT } from "../civil_stage.ts";
import type { Scenario, Stage } from "../scenario.ts";

const POINT = { type: "POINT", params: { x: 1 } };
const ADD_POINT = "Model.Add(new Point(Point3d.Origin), Model.NewAttributes());";

const count = async ({ call }: Stage): Promise<number> => (await call("get_objects")).total_matching;

export const scenarios: Scenario[] = [
  {
    name: "link: rhino write",
    commands: ["create_object"],
    async run(stage) {
      await stage.call("create_object", POINT);
      assert.equal(await count(stage), 1);
    },
  },
  {
    name: "link: rhino undo",
    commands: ["undo"],
    async run(stage) {
      await stage.call("create_object", POINT);
      await stage.call("undo");
      assert.equal(await count(stage), 0);
    },
  },
  {
    name: "link: rhino rollback",
    commands: ["rhino_batch"],
    async run(stage) {
      await stage.call("rhino_batch", {
        steps: [{ command: "create_object", params: POINT }],
        preview: true,
      });
      assert.equal(await count(stage), 0);
    },
  },
  {
    name: "link: rhino script",
    commands: ["rhino_execute"],
    async run(stage) {
      assert.equal(await stage.call("rhino_execute", { code: `${ADD_POINT} return 6 * 7;` }), 42);
      assert.equal(await count(stage), 1);
    },
  },

  // A Civil 3D scenario starts with a skill, so these two show that those run as well.
  civilScenario("link: civil3d write", async ({ execute, query }) => {
    await execute(ADD_LINE);
    assert.equal(await query(COUNT), 1);
  }),
  civilScenario("link: civil3d rollback", async ({ call, expectedDrawing, query }) => {
    await call("civil3d_execute", { code: ADD_LINE, expectedDrawing, preview: true });
    assert.equal(await query(COUNT), 0);
  }),
];
