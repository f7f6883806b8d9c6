// From a zip to an edited model, as on a workstation that has no Deno, Node or .NET.
import assert from "node:assert/strict";
import { join } from "node:path";
import { inProject, projectVersion } from "../../scripts/lib/project.ts";
import { attempt, run } from "../../scripts/lib/run.ts";
import { hasFallbackRuntime } from "../../scripts/tasks/release/fitness.ts";
import { diskFile, exists, namesIn } from "../../src/base/files.ts";
import { EXECUTABLE, startServer } from "../support/programs.ts";
import { Scratch } from "../support/scratch.ts";
import { eventually } from "../support/session.ts";

// The package always holds the compiled file, so a second run on the bundle would only repeat the first.
const ignore = Deno.build.target !== "x86_64-unknown-linux-gnu" ||
  Deno.env.get("CADBRIDGE_TEST_RUNTIME") === "bundle";

function release(output: string, ...flags: string[]) {
  return attempt(Deno.execPath(), [
    "task",
    "--quiet",
    "release",
    "--from",
    inProject("dist"),
    "--output",
    output,
    ...flags,
  ]);
}

Deno.test("a Linux package installs, passes doctor, edits a model and uninstalls", { ignore }, async (t) => {
  using disk = new Scratch();
  const home = disk.at("Zoë K");
  const options = {
    cwd: disk.root,
    clearEnv: true,
    env: { HOME: home, PATH: disk.at("nothing"), CADBRIDGE_FALLBACK_PORTS: "0" },
  };
  const installed = join(home, ".cadbridge/app/cadbridge");
  const original = '{\r\n  // mine\r\n  "mcpServers": {},\r\n}';
  disk.write({
    "Zoë K/.cursor/mcp.json": original,
    "Zoë K/.codex/config.toml": "# mine\n",
    "Zoë K/.claude.json": "",
  });

  await t.step("the package is whole and marked", async () => {
    const { success, output } = await release(disk.at("out"), "--dev");
    assert.ok(success, output);
    await run("unzip", [
      "-q",
      disk.at(`out/cadbridge-${projectVersion()}-dev-linux-x64.zip`),
      "-d",
      disk.at("zip"),
    ]);
    for (const folder of ["out", "zip"]) {
      await run("sha256sum", ["--check", "SHA256SUMS"], { cwd: disk.at(folder) });
    }
    assert.equal(JSON.parse(disk.read("zip/release.json")).dev, true);
    const notices = disk.read("zip/THIRD-PARTY-NOTICES.txt");
    const shipped = ["ajv ", "jsonc-parser ", "Rhino3dm ", "Microsoft.NETCore.App", "Microsoft.CodeAnalysis"];
    assert.deepEqual(shipped.filter((name) => !notices.includes(`=\n${name}`)), []);
  });

  await t.step("install needs the unpacked folder only once", async () => {
    const unpacked = disk.at("zip/cadbridge");
    assert.match((await attempt(unpacked, ["install", "cursor"], options)).output, /--client cursor/);
    assert.match(await run(unpacked, ["install", "--dry-run"], options), /would write +Cursor/);
    assert.equal(exists(installed), false);
    assert.match(
      await run(unpacked, ["install"], options),
      /wrote +Claude Code[^]*wrote +Cursor[^]*wrote +Codex/,
    );
    Deno.removeSync(disk.at("zip"), { recursive: true });
    assert.match(await run(installed, ["install"], options), /Nothing was changed/);
  });

  await t.step("a client's entry reaches the installed host", async () => {
    assert.match(await run(installed, ["doctor"], options), /cadbridge-headless --mcp starts hosts/);
    const model = join(home, "model.3dm");
    const headless = join(home, ".cadbridge/app/headless/cadbridge-headless");
    await using _host = new Deno.Command(headless, {
      ...options,
      args: [model],
      stdout: "null",
      stderr: "null",
    }).spawn();
    await eventually(() =>
      namesIn(join(home, ".cadbridge/endpoints")).some((name) => name.endsWith(".json"))
    );
    assert.doesNotMatch(await run(installed, ["doctor"], options), /FAULT|warning/);

    const { command, args } = JSON.parse(disk.read("Zoë K/.claude.json")).mcpServers.cadbridge;
    const { client } = await startServer(home, {
      command: [command, ...args],
      env: { ...options.env, CADBRIDGE_HOME: "" },
    });
    const call = async (name: string, args: Record<string, unknown>) =>
      JSON.stringify(await client.callTool({ name, arguments: args }));
    try {
      await call("create_object", {
        type: "BOX",
        name: "Plinth",
        params: { width: 2, length: 3, height: 4 },
      });
      assert.match(await call("get_objects", {}), /Plinth/);
      assert.match(await call("rhino_query", { code: "return 6000 * 7;" }), /42000/);
      assert.doesNotMatch(await call("save_document", {}), /isError/);
      assert.match(Deno.readTextFileSync(model), /^3D Geometry File Format/);
    } finally {
      await client.close();
    }
  });

  await t.step("a broken client file fails the run, and uninstall restores the others", async () => {
    disk.write({ "Zoë K/.gemini/settings.json": "{" });
    const { success, stdout } = await attempt(installed, ["install"], options);
    assert.equal(success, false);
    assert.match(stdout, /FAILED +Gemini CLI entry: .*settings\.json/);
    disk.write({ "Zoë K/.gemini/settings.json": "{}" });
    await run(installed, ["uninstall"], options);
    assert.equal(disk.read("Zoë K/.cursor/mcp.json"), original);
    assert.equal(exists(join(home, ".cadbridge/app")), false);
  });
});

Deno.test("a release knows the fallback runtime by the file, and refuses it", { ignore }, async () => {
  using disk = new Scratch();
  const env = { HOME: disk.root, CADBRIDGE_FALLBACK_PORTS: "0" };
  const { runtime } = JSON.parse(
    (await attempt(EXECUTABLE, ["doctor", "--json"], { clearEnv: true, env })).stdout,
  );
  assert.equal(hasFallbackRuntime(diskFile(EXECUTABLE)), runtime.startsWith("Deno 1."));
  assert.equal(hasFallbackRuntime(diskFile(Deno.execPath())), false);
  if (!runtime.startsWith("Deno 1.")) return;
  assert.match((await release(disk.at("out"))).output, /Cannot release: .*fallback runtime/);
  assert.equal(exists(disk.at("out")), false);
});
