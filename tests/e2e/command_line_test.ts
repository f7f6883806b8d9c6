import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { readContracts } from "../../scripts/lib/contracts.ts";
import { attempt } from "../../scripts/lib/run.ts";
import { parseInvocation } from "../../src/cli/arguments.ts";
import { privateEnvironment, serverCommand } from "../support/programs.ts";
import { makeHome, runCli, startSession } from "../support/session.ts";

const isPng = (path) => new TextDecoder().decode(Deno.readFileSync(path).subarray(1, 4)) === "PNG";

Deno.test("each subcommand has its own help, which mentions the headless host", async () => {
  using home = makeHome();
  const commands = [
    ...Deno.readTextFileSync(new URL("../../main.ts", import.meta.url)).matchAll(/\["(\w+)", \(\)/g),
  ]
    .map(([, name]) => name).filter((name) => name !== "help");
  assert.ok(commands.length >= 8);
  for (const command of commands) {
    const { code, stdout } = await runCli(home.path, [command, "--help"]);
    assert.equal(code, 0);
    assert.match(stdout, new RegExp(`^Usage: cadbridge \\[?${command}.*cadbridge-headless`, "s"));
    for (const [, flag, value] of stdout.matchAll(/^ {2}(--[\w-]+)( [A-Z]+)?/gm)) {
      parseInvocation([command, flag, ...value ? ["value"] : []]);
    }
    assert.throws(() => parseInvocation([command, "--bench", "--dry-run"]), /has no option/);
  }
  assert.match((await runCli(home.path, ["help", "call"])).stdout, /--picture/);
  assert.equal((await runCli(home.path, ["frobnicate", "-h"])).code, 2);
});

Deno.test("tools lists, searches and describes with no host", async () => {
  using home = makeHome();
  const tools = async (...args) => (await runCli(home.path, ["tools", ...args])).stdout;
  const names = readContracts().map(({ name }) => name);
  const list = await tools();
  assert.deepEqual(names.filter((name) => !list.includes(`\n  ${name} `)), []);
  assert.doesNotMatch(await tools(...names), /\bundefined\b|\[object/);
  assert.match(await tools("sphere"), /^ {2}create_object .*writes/);
  assert.match(
    await tools("Create_Object"),
    /\n {2}type +POINT \| LINE.*default "BOX".*\n {4}start +number\[3\]/s,
  );
  assert.equal(JSON.parse(await tools("sweep1", "--json"))[0].arguments.required[0], "rail_id");
  assert.ok(JSON.parse(await tools("--read-only", "--json")).every(({ name }) => name !== "create_object"));
  const miss = await runCli(home.path, ["tools", "qqqzzz"]);
  assert.deepEqual([miss.code, miss.stdout], [1, ""]);
  assert.match(miss.stderr, /Nothing matches .* lists them all/);
});

Deno.test("skills lists, searches and describes with no host", async () => {
  using home = makeHome();
  const skills = async (...args) => (await runCli(home.path, ["skills", ...args])).stdout;
  const all = JSON.parse(await skills("--json"));
  assert.ok(all.length > 100);
  assert.doesNotMatch(await skills(...all.map(({ name }) => name)), /\[object|undefined[,.]/);
  assert.match(await skills(), /^Civil 3D: .*\nRhino: /s);
  assert.doesNotMatch(await skills("--tools", "rhino"), /^Civil 3D: /m);
  assert.match(await skills("list", "the", "parcels"), /list_parcels/);
  assert.match(await skills("list_parcels"), /Run: cadbridge call civil3d_query '\{"skill":"list_parcels"/);
  assert.match(JSON.parse(await skills("list_parcels", "--json"))[0].content, /```csharp/);
});

Deno.test("call", async (t) => {
  await using cad = await startSession();
  await cad.call("create_object", { type: "SPHERE", params: { radius: 2 } });
  const capture = (...args) => runCli(cad.home, ["call", "capture_viewport", ...args]);

  await t.step("saves a picture and prints its path", async () => {
    const { stdout } = await capture();
    const [{ path }] = JSON.parse(stdout.trimEnd().split("\n").at(-1)).images;
    assert.ok(stdout.length < 1000 && isPng(path));
    assert.equal(dirname(path), join(cad.home, "images"));
    if (Deno.build.os !== "windows") assert.equal(Deno.statSync(dirname(path)).mode & 0o077, 0);
    Deno.writeTextFileSync(join(cad.home, "view.PNG"), "older");
    assert.equal((await capture("--picture", "view.PNG")).code, 0);
    assert.ok(isPng(join(cad.home, "view.PNG")));
  });

  await t.step("replaces no file but the picture that was named", async () => {
    for (const name of ["model.3dm", "no/folder.png"]) {
      assert.equal((await capture("--picture", name)).code, 2);
    }
    Deno.writeTextFileSync(join(cad.home, "plan.png"), "mine");
    const { code, stderr } = await capture("--picture", "plan.jpg");
    assert.deepEqual([code, Deno.readTextFileSync(join(cad.home, "plan.png"))], [1, "mine"]);
    assert.match(stderr, /succeeded, but its picture could not be saved/);
  });

  await t.step("does nothing when given an option of another command", async () => {
    const { code, stderr } = await runCli(cad.home, ["call", "delete_object", '{"all":true}', "--dry-run"]);
    assert.deepEqual([code, (await cad.call("get_document_summary")).object_count], [2, 1]);
    assert.match(stderr, /^call has no option --dry-run/);
  });

  await t.step("reads stdin as UTF-8, and stores no text that is not", async () => {
    const json = '{"type":"POINT","name":"Tür","params":{"x":1}}';
    const create = (input) => runCli(cad.home, ["call", "create_object", "-"], { input });
    assert.equal(JSON.parse((await create(`\uFEFF${json}\r\n`)).stdout).name, "Tür");
    const { code, stderr } = await create(Buffer.from(json, "latin1"));
    assert.equal(code, 2);
    assert.match(stderr, /not UTF-8/);
  });

  const failing = ["call", "delete_object", '{"name":"none"}'];
  await t.step("gives a program an error once, as JSON, and logs the write", async () => {
    const { code, stdout, stderr } = await runCli(cad.home, failing);
    assert.deepEqual([code, JSON.parse(stdout).error.code], [1, "RHINO.NOT_FOUND"]);
    assert.equal(JSON.parse(stderr).message, "Operation audit");
  });

  await t.step({
    name: "gives a terminal an error once, as text, with no audit line",
    ignore: Deno.build.os !== "linux" || !existsSync("/usr/bin/script"),
    async fn() {
      const line = [...serverCommand(), ...failing].map((word) => `'${word}'`).join(" ");
      const env = privateEnvironment(cad.home);
      const { output } = await attempt("script", ["-qec", line, "/dev/null"], { clearEnv: true, env });
      assert.match(output, /^delete_object failed: [^\n]*\n\[RHINO.NOT_FOUND[^\n]*\s*$/);
    },
  });
});
