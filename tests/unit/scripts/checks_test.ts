import assert from "node:assert/strict";
import { inProject } from "../../../scripts/lib/project.ts";
import { attempt } from "../../../scripts/lib/run.ts";
import { solutionFile } from "../../../scripts/tasks/build/solution.ts";
import { readTestCounts, Tally } from "../../../scripts/tasks/test/counts.ts";

Deno.test("solutionFile() leaves out exactly the adapters when there is no host API", () => {
  const projects = (withAdapters: boolean) =>
    [...Deno.readTextFileSync(solutionFile({ withAdapters })).matchAll(/[\w.]+(?=\.csproj)/g)].map(String);
  const leftOut = projects(true).filter((name) => !projects(false).includes(name));
  assert.deepEqual(leftOut, [
    "Civil3D",
    "Civil3DAliases",
    "Grasshopper",
    "HostApi",
    "Rhino",
  ]);
});

Deno.test("attempt() reports a missing program as a failure that names it", async () => {
  const { success, output } = await attempt(inProject("artifacts/never-built"), []);
  assert.equal(success, false);
  assert.match(output, /never-built/);
});

Deno.test("readTestCounts() reads both runners' summaries, and nothing else", () => {
  const counts = { passed: 5, failed: 1, skipped: 2 };
  assert.deepEqual(readTestCounts("FAILED | 5 passed (9 steps) | 1 failed | 2 ignored (1s)"), counts);
  assert.deepEqual(readTestCounts("Total: 8, Errors: 0, Failed: 1, Skipped: 2, Not Run: 0"), counts);
  assert.equal(readTestCounts("Checked 200 files"), undefined);
});

Deno.test("Tally counts a suite once, and no passing run hides a failing one", () => {
  const tally = new Tally();
  for (const failed of [0, 2, 0]) {
    tally.add("Core", failed === 0, { passed: 10 - failed, failed, skipped: 0 });
  }
  for (const skipped of [0, 1]) tally.add("e2e", true, { passed: 5 - skipped, failed: 0, skipped });
  tally.add("format", true, undefined);
  tally.add("lint", false, undefined);
  assert.deepEqual(tally.totals(), { passed: 12, failed: 3, skipped: 1 });
});
