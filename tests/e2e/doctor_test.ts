import assert from "node:assert/strict";
import { join } from "node:path";
import type { Finding } from "../../src/cli/doctor/finding.ts";
import { checkHosts } from "../../src/cli/doctor/hosts.ts";
import { defaultSettings } from "../../src/config/settings.ts";
import { civil3dMcpPlugin, rhinomcpPlugin } from "../support/foreign_plugins.ts";
import { makeHome, runCli, startSession } from "../support/session.ts";

Deno.test("doctor follows the chain to a host, and names each link that is broken", async (t) => {
  await using cad = await startSession();
  const record = cad.host?.record ?? assert.fail();
  const recordFile = join(cad.home, "endpoints", `${record.instanceId}.json`);
  async function doctor() {
    const { code, stdout } = await runCli(cad.home, ["doctor", "--json"]);
    const report: { ok: boolean; permissions: object; checks: Finding[] } = JSON.parse(stdout);
    assert.equal(code, report.ok ? 0 : 1);
    assert.ok(!stdout.includes(record.token ?? assert.fail()));
    const faults = report.checks.flatMap((each) =>
      each.status === "fault" ? `${each.check}: ${each.detail} > ${each.next}` : []
    );
    return {
      ...report,
      faults: faults.join("\n"),
      passed: report.checks.filter(({ status }) => status === "ok").map(({ check }) => check),
    };
  }

  await t.step("a whole chain", async () => {
    const { ok, passed, permissions } = await doctor();
    assert.equal(ok, true);
    assert.deepEqual(passed, [
      "permissions",
      "settings",
      "policy",
      "listener",
      "plugin",
      "token",
      "round trip",
    ]);
    assert.deepEqual(Object.entries(permissions).filter(([, granted]) => granted).map(([name]) => name), [
      "net to 127.0.0.1",
      "read",
      "write",
      "env",
    ]);
  });

  await t.step("a mistake in the settings, which stops the server", async () => {
    const config = join(cad.home, "config.jsonc");
    Deno.writeTextFileSync(config, '{\n"readOnly": 1}');
    const [{ faults, passed }, serve] = await Promise.all([doctor(), runCli(cad.home, [])]);
    Deno.removeSync(config);
    assert.match(faults, /^settings: .*config\.jsonc:2: "readOnly" must be true or false.* > Correct/);
    assert.ok(passed.includes("round trip"));
    assert.deepEqual([serve.code, serve.stdout], [2, ""]);
    assert.match(serve.stderr, /config\.jsonc:2: "readOnly"/);
  });

  await t.step("a plugin of another version", async () => {
    const settings = { ...defaultSettings(cad.home), fallbackPorts: false };
    const faults = (await checkHosts(settings, "99.0.0", [])).findings.filter(({ status }) =>
      status === "fault"
    );
    assert.match(JSON.stringify(faults), /runs plugin \d.*this is cadbridge 99\.0\.0.*cadbridge install/);
  });

  await t.step(
    "a plugin that could not start, by its record in the home or in the temporary folder",
    async () => {
      const failure = {
        schemaVersion: 1,
        version: "0.1.0",
        failedAtUtc: "2027-01-02T03:04:05Z",
        reason: "No room.",
      };
      const path = join(cad.home, "cadbridge-civil3d-start-failure.json");
      Deno.writeTextFileSync(path, JSON.stringify(failure));
      assert.match(
        (await doctor()).faults,
        /^plugin: .* could not start in Civil 3D .*: No room\. > .*restart/,
      );
      Deno.writeTextFileSync(path, JSON.stringify({ ...failure, schemaVersion: 2 }));
      assert.match((await doctor()).faults, /^plugin: .* record cannot be read > .*start-failure\.json/);
      Deno.removeSync(path);

      using temp = makeHome();
      Deno.writeTextFileSync(join(temp.path, "cadbridge-rhino-start-failure.json"), JSON.stringify(failure));
      const { stdout } = await runCli(cad.home, ["doctor"], { env: { TMPDIR: temp.path, TEMP: temp.path } });
      assert.match(stdout, /could not start in Rhino.*No room/);
    },
  );

  await t.step("a wrong token", async () => {
    Deno.writeTextFileSync(
      recordFile,
      JSON.stringify({ ...record, schemaVersion: 1, token: "0".repeat(64) }),
    );
    assert.match((await doctor()).faults, /^token: .* refuses the token.* > Restart/);
  });

  await t.step("a host that has crashed", async () => {
    await cad.host?.stop();
    assert.match((await doctor()).faults, /^listener: No host is listening; .* have ended > Start/);
  });
});

Deno.test("doctor tells when the replaced projects' plugins are the ones that answer", async () => {
  using home = makeHome();
  using rhino = rhinomcpPlugin();
  using civil = civil3dMcpPlugin({ authorized: false });
  const env = { RHINO_MCP_PORT: String(rhino.port), CIVIL3D_PORT: String(civil.port) };
  const { code, stdout } = await runCli(home.path, ["doctor"], { env });
  assert.match(
    stdout,
    /warning +clash +Rhino answers through rhinomcp's plugin.*\n +Next: Run "cadbridge install"/,
  );
  assert.match(stdout, /FAULT +token +civil3d-mcp-roslyn's plugin refuses.*\n +Next: .*CIVIL3D_MCP_TOKEN/);
  assert.equal(code, 1);
});

Deno.test("a config.jsonc.txt applies, and doctor names it", async () => {
  using home = makeHome();
  Deno.writeTextFileSync(join(home.path, "config.jsonc.txt"), '{"readOnly": true}');
  assert.match((await runCli(home.path, ["call", "undo"])).stdout, /read-only/);
  assert.match((await runCli(home.path, ["doctor"])).stdout, /config\.jsonc\.txt is valid/);
  Deno.writeTextFileSync(join(home.path, "config.jsonc"), "{}");
  assert.match((await runCli(home.path, ["doctor"])).stdout, /holds config\.jsonc and config\.jsonc\.txt/);
});
