import assert from "node:assert/strict";
import { run } from "../../../scripts/lib/run.ts";
import { executableName } from "../../../scripts/tasks/build/platform.ts";
import { vouchFor } from "../../../scripts/tasks/build/vouch.ts";
import { exists } from "../../../src/base/files.ts";
import { Scratch } from "../../support/scratch.ts";

Deno.test("what deno compile makes of a full Deno is refused and deleted", async () => {
  using disk = new Scratch();
  disk.write({ "main.js": "" });
  const executable = disk.at(executableName("cadbridge"));
  await run(Deno.execPath(), [
    "compile",
    "--no-config",
    "--no-check",
    "--output",
    executable,
    disk.at("main.js"),
  ], {
    cwd: disk.root,
    env: { DENORT_BIN: Deno.execPath() },
  });
  await assert.rejects(vouchFor(executable), /does not run as cadbridge.*must name denort/);
  assert.equal(exists(executable), false);
});
