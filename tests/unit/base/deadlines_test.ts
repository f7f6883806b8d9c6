import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { after } from "../../../src/base/deadlines.ts";
import { eventually } from "../../support/session.ts";

Deno.test("after() runs each action once, in whatever order they were set, and never a cancelled one", async () => {
  const ran = [];
  const cancelDistant = after(2 ** 40, () => ran.push("distant"));
  after(30, () => ran.push("late"));
  after(5, () => after(5, () => ran.push("nested")));
  after(1, () => ran.push("cancelled"))();
  await eventually(() => ran.length >= 2);
  await pause(40);
  cancelDistant();
  assert.deepEqual(ran.sort(), ["late", "nested"]);
});
