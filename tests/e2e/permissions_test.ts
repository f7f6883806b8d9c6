import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { attempt } from "../../scripts/lib/run.ts";
import { BUNDLE } from "../../scripts/tasks/build/bundle.ts";
import { executableName } from "../../scripts/tasks/build/platform.ts";
import { compile, CURRENT_FLAGS } from "../../scripts/tasks/build/server.ts";
import { civil3dMcpPlugin } from "../support/foreign_plugins.ts";
import { writeRecord } from "../support/loopback.ts";
import { privateEnvironment } from "../support/programs.ts";
import { makeHome, runCli } from "../support/session.ts";

// No setting makes the server try another address, so the test changes the one in its code and builds it the same way.
Deno.test(
  "the file's permissions refuse a listener on 127.0.0.2",
  { ignore: Deno.build.os === "darwin" },
  async () => {
    using home = makeHome();
    const instanceId = "2".repeat(32);
    using listener = civil3dMcpPlugin({ instanceId }, { hostname: "127.0.0.2" });
    writeRecord(home.path, { host: "civil3d", instanceId, port: listener.port, token: "t" });
    const [bundle, executable] = [`${home.path}/main.js`, `${home.path}/${executableName("astray")}`];
    for (const { name } of Deno.readDirSync(dirname(BUNDLE))) {
      const code = Deno.readTextFileSync(join(dirname(BUNDLE), name));
      Deno.writeTextFileSync(
        join(home.path, name),
        code.replace('hostname:"127.0.0.1"', 'hostname:"127.0.0.2"'),
      );
    }
    const query = (program, ...args) =>
      attempt(program, [...args, "call", "civil3d_query", '{"code":"1"}'], {
        clearEnv: true,
        env: privateEnvironment(home.path),
      });

    const refused = Deno.env.get("CADBRIDGE_TEST_RUNTIME") === "bundle"
      ? await query(Deno.execPath(), "run", ...CURRENT_FLAGS, bundle)
      : await compile(bundle, executable).then(() => query(executable));
    assert.match(refused.output, /CONNECTION_FAILED/);
    assert.deepEqual(listener.requests, []);

    const permitted = await query(
      Deno.execPath(),
      "run",
      "--no-config",
      "--allow-read",
      "--allow-env",
      "--allow-net=127.0.0.2",
      bundle,
    );
    assert.equal(permitted.stdout, '"ran"\n');
  },
);

Deno.test("the built file itself holds net to 127.0.0.1, read, write and env, and nothing else", async () => {
  using home = makeHome();
  const { permissions } = JSON.parse((await runCli(home.path, ["doctor", "--json"])).stdout);
  assert.deepEqual(Object.keys(permissions).filter((name) => permissions[name]), [
    "net to 127.0.0.1",
    "read",
    "write",
    "env",
  ]);
});
