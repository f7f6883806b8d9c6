import assert from "node:assert/strict";
import { civil3dMcpPlugin } from "../support/foreign_plugins.ts";
import { writeRecord } from "../support/loopback.ts";
import { connectByLines } from "../support/mcp_lines.ts";
import { eventually, makeHome } from "../support/session.ts";

function publish(home, host, instanceId, health) {
  const plugin = civil3dMcpPlugin({ instanceId, ...health });
  writeRecord(home, { host, instanceId, port: plugin.port, token: "t" });
  return plugin;
}

for (const host of ["rhino", "civil3d"]) {
  Deno.test(`the warm-up of ${host} only reads and compiles, and only greets a live program`, async () => {
    using home = makeHome();
    using headless = publish(home.path, host, "a".repeat(32), { headless: true });
    using live = publish(home.path, host, "b".repeat(32), {});
    await using _client = connectByLines(home.path);

    await eventually(() => headless.work().some(({ params }) => params.checkOnly));
    for (const { method, params } of headless.work()) {
      assert.ok(method.startsWith("get_") || params.readOnly === true, method);
    }
    assert.ok(live.requests.length > 0);
    assert.deepEqual(live.work(), []);
  });
}
