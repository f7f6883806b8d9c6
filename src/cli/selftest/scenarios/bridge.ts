import assert from "node:assert/strict";
import type { Scenario } from "../scenario.ts";

const BOX = { command: "create_object", params: { type: "BOX", params: { width: 2, length: 2, height: 2 } } };
const MISSING = { command: "modify_object", params: { name: "no such object", new_name: "x" } };

export const scenarios: Scenario[] = [{
  name: "batch: all or nothing, at most once",
  commands: ["rhino_batch", "cad_status", "describe_capabilities"],
  async run({ call, refused }) {
    const count = async () => (await call("get_objects")).total_matching;
    const steps = [BOX, { command: "modify_object", params: { id: "$0", translation: [10, 0, 0] } }];
    const idempotencyKey = `selftest:${crypto.randomUUID()}`;
    assert.deepEqual((await call("rhino_batch", { steps, idempotencyKey })).results[1].bounding_box, [[
      9,
      -1,
      -1,
    ], [11, 1, 1]]);
    assert.equal(
      (await refused("rhino_batch", { steps, idempotencyKey })).code,
      "RHINO.IDEMPOTENCY_COMPLETED",
    );
    assert.equal((await call("cad_status", { idempotencyKey })).outcome, "committed");

    await call("rhino_batch", { steps, preview: true });
    assert.equal((await refused("rhino_batch", { steps: [BOX, MISSING] })).outcome, "rolled_back");
    // A write that fails before it changes anything must not take the step before it back.
    await refused(MISSING.command, MISSING.params);
    assert.equal(await count(), 1);
    await call("undo");
    assert.equal(await count(), 0);
    assert.equal(
      (await call("describe_capabilities", { command: "rhino_batch" })).commands[0].unavailable,
      undefined,
    );
  },
}];
