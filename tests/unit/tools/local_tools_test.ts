import assert from "node:assert/strict";
import { summaries } from "../../../src/contracts/summaries.ts";
import { LOCAL_TOOLS } from "../../../src/tools/local_tools.ts";

Deno.test("LOCAL_TOOLS holds exactly the tools that contracts name", () => {
  assert.deepEqual(new Set(Object.keys(LOCAL_TOOLS)), new Set(summaries.flatMap(({ local }) => local ?? [])));
});
