// cadbridge-headless --mcp, as a client's only command.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { civil3dMcpPlugin } from "../support/foreign_plugins.ts";
import { writeRecord } from "../support/loopback.ts";
import { HEADLESS, privateEnvironment } from "../support/programs.ts";
import { connect, eventually, makeHome, runCli } from "../support/session.ts";
import { landXml } from "../support/site.ts";

const box = (name) => ({ type: "BOX", name, params: { width: 1, length: 2, height: 3 } });
const ADD_POINT = 'CivilDoc.CogoPoints.Add(new Point3d(1, 2, 3), "peg", true);';

async function launch(home, ...args) {
  const cad = await connect(home, { command: [HEADLESS, "--mcp", ...args] });
  const hostOf = async (kind) =>
    (await cad.call("cad_status")).instances.find(({ host, headless }) => host === kind && headless);
  // The hosts share the launcher's stderr, so this waits for them too. Closing the client gives up after some seconds.
  const ended = new Promise((resolve) => cad.client.onclose = resolve);
  return {
    ...cad,
    [Symbol.asyncDispose]: () => cad.client.close().then(() => ended),
    hostOf,
    names: async () => (await cad.call("get_objects")).objects.map(({ name }) => name).sort(),
    async kill(kind) {
      // The next call does not wait for the process to be gone.
      process.kill((await hostOf(kind)).processId, "SIGKILL");
    },
  };
}

function isRunning(processId) {
  try {
    return process.kill(processId, 0);
  } catch {
    return false;
  }
}

Deno.test("one command serves both kinds of file, and outlives its hosts", async (t) => {
  using home = makeHome();
  const [model, copy, site] = ["塔 1.3dm", "copy.3dm", "site.xml"].map((name) => join(home.path, name));
  await using cad = await launch(home.path, model);

  await t.step("it edits and saves the file that it was given", async () => {
    await cad.call("create_object", box("a"));
    assert.equal((await cad.call("save_document")).path, model);
  });

  await t.step("after a host dies, the next write works, on top of every edit and undo step", async () => {
    await cad.call("create_object", box("b"));
    await cad.kill("rhino");
    await cad.call("create_object", box("c"));
    assert.deepEqual(await cad.names(), ["a", "b", "c"]);
    await cad.call("undo", { steps: 2 });
    await cad.kill("rhino");
    assert.deepEqual(await cad.names(), ["a"]);
  });

  await t.step("it follows a save under another name, with nothing left unsaved", async () => {
    await cad.call("create_object", box("d"));
    await cad.call("save_document", { path: copy });
    await cad.kill("rhino");
    assert.equal((await cad.hostOf("rhino")).activeDrawing.databaseFilename, copy);
    assert.deepEqual(await cad.names(), ["a", "d"]);
  });

  await t.step("the other host leaves a dead one's undo history alone, though all is saved", async () => {
    const [{ processId }, other] = [await cad.hostOf("rhino"), await cad.hostOf("civil3d")];
    process.kill(processId, "SIGKILL");
    await eventually(() => !isRunning(processId));
    // Opening looks through the logs that are left, and this call needs no Rhino host.
    await cad.call("open_document", { path: other.activeDrawing.databaseFilename, new: true });
    assert.equal((await cad.call("undo")).undone_steps, 1);
    await cad.call("redo");
  });

  await t.step("a write that the host's death interrupts is not called unstarted, or repeated", async () => {
    const { processId } = await cad.hostOf("rhino");
    const writing = cad.refused("rhino_execute", {
      code: "Model.Add(new Point(Point3d.Origin)); while (true) { }",
    });
    await eventually(async () => (await cad.hostOf("rhino")).currentOperation);
    process.kill(processId, "SIGKILL");
    assert.equal((await writing).outcome, "unknown");
    assert.deepEqual(await cad.names(), ["a", "d"]);
  });

  await t.step("open_document takes LandXML too, and a save goes to what was last written", async () => {
    Deno.writeTextFileSync(site, landXml(""));
    await cad.call("open_document", { path: site });
    const { activeDrawing: expectedDrawing } = await cad.hostOf("civil3d");
    await cad.call("civil3d_execute", { code: ADD_POINT, expectedDrawing });
    await cad.kill("civil3d");
    await cad.call("civil3d_execute", { code: ADD_POINT, expectedDrawing });
    assert.equal((await cad.call("save_document")).path, site);
    assert.equal(Deno.readTextFileSync(site).match(/<CgPoint /g).length, 2);
    await cad.call("create_object", box("e"));
    assert.equal((await cad.call("save_document")).path, copy);
  });

  await t.step("no other server finds its hosts", async () => {
    assert.deepEqual(JSON.parse((await runCli(home.path, ["call", "cad_status"])).stdout).instances, []);
  });

  await t.step("it takes no call that a running program could be meant for, until it is chosen", async () => {
    for (const [host, instanceId] of [["rhino", "1".repeat(32)], ["civil3d", "2".repeat(32)]]) {
      using program = civil3dMcpPlugin({ instanceId });
      writeRecord(home.path, { host, instanceId, port: program.port, token: "t" });
      const call = host === "rhino" ? ["create_object", box("f")] : ["civil3d_query", { code: "return 1;" }];
      for (const [tool, args] of [call, ["save_document"]]) {
        assert.match((await cad.refused(tool, args)).code, /INSTANCE_SELECTION_REQUIRED/);
      }
      await cad.call("cad_status", { instanceId: (await cad.hostOf(host)).instanceId });
      await cad.call(...call);
      assert.deepEqual(program.work(), []);
      Deno.removeSync(join(home.path, "endpoints", `${instanceId}.json`));
      // A write to the other host ends the choice of this one.
      if (host === "rhino") await cad.call("open_document", { path: site });
    }
  });

  await t.step("it ends with its client, and the next one is offered what was unsaved", async () => {
    const processIds = [
      cad.processId,
      ...(await cad.call("cad_status")).instances.map(({ processId }) => processId),
    ];
    await cad.client.close();
    await eventually(() => !processIds.some(isRunning));
    await using next = await launch(home.path, "--tools", "rhino");
    assert.match((await next.call("open_document", { path: copy })).note, /unsaved edits.*recover: true/);
    await next.call("open_document", { path: copy, recover: true });
    assert.deepEqual(await next.names(), ["a", "d", "e", "f"]);
  });
});

Deno.test("until it has a file or an edit, it leaves every call to a running program", async () => {
  using home = makeHome();
  await using cad = await launch(home.path);
  const instanceId = "3".repeat(32);
  using program = civil3dMcpPlugin({ instanceId });
  writeRecord(home.path, { host: "civil3d", instanceId, port: program.port, token: "t" });
  assert.equal(await cad.call("civil3d_query", { code: "return 1;" }), "ran");
  assert.match((await cad.refused("save_document")).text, /Live Civil 3D has no save_document/);

  const site = join(home.path, "site.xml");
  Deno.writeTextFileSync(site, landXml(""));
  await cad.call("open_document", { path: site });
  assert.match(
    (await cad.refused("civil3d_query", { code: "return 1;" })).code,
    /INSTANCE_SELECTION_REQUIRED/,
  );
  assert.equal(program.work().length, 1);
});

Deno.test("with no file it starts untitled, and its hosts end even if it is killed", async () => {
  using home = makeHome();
  await using cad = await launch(home.path);
  await cad.call("create_object", box("a"));
  const { activeDrawing, processId } = await cad.hostOf("rhino");
  assert.equal(activeDrawing.databaseFilename, join(home.path, "documents", "untitled-1.3dm"));
  assert.ok(!existsSync(activeDrawing.databaseFilename));
  if (Deno.build.os !== "windows") assert.equal(Deno.statSync(join(home.path, "documents")).mode & 0o077, 0);
  const others = await cad.hostOf("civil3d");
  process.kill(cad.processId, "SIGKILL");
  await eventually(() => ![processId, others.processId].some(isRunning));
  await cad.client.close();
  // A client's template leaves an empty word where no file was chosen.
  await using next = await launch(home.path, "", "--tools", "rhino");
  assert.equal((await next.hostOf("rhino")).recoverable.edits, 1);
});

Deno.test("a host is restarted even where no untitled document can be kept, and its work is offered", async () => {
  using home = makeHome();
  const [model, other] = ["new.3dm", "other.3dm"].map((name) => join(home.path, name));
  Deno.writeTextFileSync(join(home.path, "documents"), "");
  {
    await using cad = await launch(home.path, model, "--tools", "rhino");
    await cad.call("create_object", box("a"));
    await cad.kill("rhino");
    assert.deepEqual(await cad.names(), ["a"]);
  }
  await using next = await launch(home.path, other, "--tools", "rhino");
  assert.match((await next.refused("open_document", { path: model })).text, /unsaved edits.*set recover/);
});

Deno.test("a file that cannot be opened, or a bad option, ends it with the reason", async () => {
  using home = makeHome();
  Deno.writeTextFileSync(join(home.path, "broken.3dm"), "not a model");
  const cases = [
    [["broken.3dm"], 1, /broken\.3dm/],
    [["plan.dwg"], 1, /neither/],
    [["--tool"], 2, /--tools/],
    [["--read-only", "tower.3dm"], 2, /Unexpected "tower.3dm".*before the options/],
  ];
  for (const [args, code, reason] of cases) {
    const options = { cwd: home.path, clearEnv: true, env: privateEnvironment(home.path) };
    const child = new Deno.Command(HEADLESS, {
      args: ["--mcp", ...args],
      ...options,
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    const ended = await child.output();
    await child.stdin.close();
    assert.deepEqual([ended.code, ended.stdout.length], [code, 0]);
    assert.match(new TextDecoder().decode(ended.stderr), reason);
  }
});
