import assert from "node:assert/strict";
import { attempt } from "../../../scripts/lib/run.ts";

Deno.test("defer() logs a task that fails, and runs the next", async () => {
  const { output } = await attempt(Deno.execPath(), [
    "eval",
    `import { defer, finishDeferred } from "./src/base/deferred.ts";
     import { log } from "./src/base/log.ts";
     defer(() => { throw new Error("at once"); });
     defer(() => Promise.reject(new Error("later")));
     defer(() => log("info", "next"));
     await finishDeferred();`,
  ]);
  const lines = output.split("\n").filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
  assert.deepEqual(lines.map(({ level, message, error }) => [level, error ?? message]), [
    ["error", "at once"],
    ["error", "later"],
    ["info", "next"],
  ]);
});
