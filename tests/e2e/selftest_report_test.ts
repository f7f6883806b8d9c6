import assert from "node:assert/strict";
import { basename, dirname, join } from "node:path";
import { version } from "../../generated/version.ts";
import { HEADLESS, startHost } from "../support/programs.ts";
import { eventually, makeHome, runCli, startSession } from "../support/session.ts";

const env = { USER: "jdoe" };

async function selftest(home, ...args) {
  const path = join(home, "report.json");
  const ran = await runCli(home, ["selftest", ...args, "--report", path], { env: { ...env, TMPDIR: home } });
  const text = Deno.readTextFileSync(path);
  assert.doesNotMatch(text, /jdoe/i);
  assert.ok(!text.includes(basename(home)), text);
  return { ...ran, text, report: JSON.parse(text) };
}

Deno.test("selftest climbs from the listener to scripts, and reports what is loaded", async () => {
  await using cad = await startSession();
  const { code, text, report } = await selftest(
    cad.home,
    "link:",
    "skill: ",
    "document: layers",
    "--skip",
    "_",
  );
  const links = [
    "listener",
    "plugin",
    "token",
    "round trip",
    "compiler",
    "read",
    "write",
    "undo",
    "rollback",
    "script",
  ];
  assert.deepEqual(
    report.scenarios.slice(0, links.length + 1),
    [...links.map((link) => `link: rhino ${link}`), "document: layers"].map((name) => ({
      name,
      status: "passed",
    })),
  );
  assert.ok(!report.scenarios.some(({ name }) => name.includes("_")));
  assert.deepEqual([code, report.schemaVersion, report.failed, report.stopped], [0, 1, 0, undefined]);

  const [host] = report.hosts;
  assert.deepEqual([report.server.version, host.version, host.headless], [version, version, true]);
  assert.match(host.runtime, /^\.NET \d+\./);
  const loaded = (wanted) => host.assemblies.find(({ name }) => name === wanted);
  assert.deepEqual(loaded("CadBridge.CodeAnalysis.CSharp"), {
    name: "CadBridge.CodeAnalysis.CSharp",
    version: "4.12.0.0",
    context: "cadbridge compiler",
    folder: "scripting",
  });
  assert.equal(loaded("System.Text.Json").context, "Default");
  assert.ok(!text.includes(cad.host.record.token) && !text.includes(basename(cad.model)));
});

Deno.test("a plugin without its compiler is named at that link, with its exception, and the rest is still played", async () => {
  using home = makeHome();
  const copy = join(home.path, "jdoe's tools");
  Deno.mkdirSync(copy);
  for (const { name, isFile } of Deno.readDirSync(dirname(HEADLESS))) {
    if (isFile) Deno.copyFileSync(join(dirname(HEADLESS), name), join(copy, name));
  }
  const host = await startHost(home.path, [join(copy, basename(HEADLESS)), join(home.path, "new.3dm")]);
  await using _ = { [Symbol.asyncDispose]: () => host.stop() };

  const { code, stdout, report } = await selftest(home.path, "link:");
  assert.match(stdout, /^8 passed, 2 failed, 0 skipped\nThe first to fail is "link: rhino compiler"/m);
  assert.deepEqual([code, report.firstFailure], [1, "link: rhino compiler"]);
  const { reason, calls: [call] } = report.scenarios.find(({ status }) => status === "failed");
  assert.match(reason, /compiler is missing from "….scripting"/);
  assert.deepEqual([call.command, call.error], ["rhino_query", "RHINO.UNSUPPORTED"]);
  assert.match(call.exception, /CadException: [^]* at CadBridge\.Core\./);
});

Deno.test("with no host, the report gives a plugin's reason for not starting", async () => {
  using home = makeHome();
  const reason = "Access to the path 'C:\\Users\\J Doe\\.cadbridge\\endpoints' is denied for JDOE.";
  const record = {
    schemaVersion: 1,
    host: "rhino",
    reason,
    exception: `IOException: ${reason}\n   at Publish()`,
  };
  Deno.writeTextFileSync(join(home.path, "cadbridge-rhino-start-failure.json"), JSON.stringify(record));
  const { code, report } = await selftest(home.path);
  assert.deepEqual([code, report.firstFailure, report.scenarios.at(-1).name], [
    1,
    "link: plugin started",
    "link: listener",
  ]);
  assert.equal(
    report.startFailures[0].exception,
    "IOException: Access to the path '…\\endpoints' is denied for ….\n   at Publish()",
  );
});

Deno.test("a host that dies is named with its scenario, and a saved model is not named at all", async () => {
  await using cad = await startSession({ name: "Harbour Bridge.3dm" });
  await cad.call("save_document");
  const refused = await selftest(cad.home);
  assert.match(refused.stderr, /Harbour Bridge\.3dm" is a saved model/);
  assert.match(refused.report.stopped, /is a saved model/);
  assert.doesNotMatch(refused.text, /Harbour/);

  Deno.removeSync(cad.model);
  const running = selftest(cad.home);
  await eventually(() => Deno.readTextFileSync(join(cad.home, "report.json")).includes("still playing"));
  await cad.host.stop();
  const { code, stderr, report } = await running;
  assert.ok(stderr.includes(`--skip "${report.firstFailure}"`), stderr);
  assert.deepEqual([code, report.failed, report.hosts[0].assemblies.length > 0], [1, 1, true]);
});

Deno.test("--report replaces nothing but a report", async () => {
  using home = makeHome();
  const mine = join(home.path, "tower.3dm");
  Deno.writeTextFileSync(mine, "weeks of work");
  for (
    const [path, cause] of [[mine, /is no earlier report/], [
      join(home.path, "no/r.json"),
      /folder does not exist/,
    ]]
  ) {
    const { code, stderr } = await runCli(home.path, ["selftest", "--report", path]);
    assert.match(stderr, cause);
    assert.equal(code, 2);
  }
  assert.equal(Deno.readTextFileSync(mine), "weeks of work");
});
