import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { scenarios } from "../../generated/scenarios.ts";
import { readContracts } from "../../scripts/lib/contracts.ts";
import { shippedSkills } from "../../src/knowledge/skills/shipped.ts";
import { eventually, runCli, startSession } from "../support/session.ts";

/** The names of the scenarios that passed. None may fail. */
async function passedIn(home) {
  const { code, stdout, stderr } = await runCli(home, ["selftest", "--json"]);
  assert.equal(stderr, "");
  const verdicts = JSON.parse(stdout);
  assert.deepEqual(verdicts.filter(({ status }) => status === "failed"), []);
  assert.equal(code, 0);
  return new Set(verdicts.filter(({ status }) => status === "passed").map(({ name }) => name));
}

Deno.test("selftest passes on the LandXML host, runs every skill that is said to run there, and saves nothing", async () => {
  await using cad = await startSession({ name: "site.xml" });
  const passed = await passedIn(cad.home);
  const skills = shippedSkills("civil3d");
  const named = (chosen) => chosen.map(({ name }) => name);
  const run = named(skills.filter(({ name }) => passed.has(`skill: ${name}`)));
  assert.deepEqual(run, named(skills.filter(({ verified }) => verified === "landxml")));
  assert.deepEqual(run, named(skills.filter(({ requiresLive }) => !requiresLive)));
  assert.ok(run.length >= 42);
  assert.equal(existsSync(cad.model), false);
});

Deno.test("selftest passes on the headless host, and runs every command that is said to run there", async () => {
  await using cad = await startSession();
  const passed = await passedIn(cad.home);
  const commandsIn = (chosen) => new Set(chosen.flatMap(({ commands }) => commands));
  const [covered, run] = [
    commandsIn(scenarios),
    commandsIn(scenarios.filter(({ name }) => passed.has(name))),
  ];
  const missed = readContracts().filter(({ name, verified, host }) =>
    !(verified === "opennurbs" && host === "rhino" ? run : covered).has(name)
  );
  assert.deepEqual(missed.map(({ name }) => name), []);
});

Deno.test("selftest refuses a model that has objects or a file", async () => {
  await using cad = await startSession();
  await cad.call("create_object", { type: "SPHERE", name: "mine", params: { radius: 1 } });
  await cad.call("update_object_attributes", { name: "mine", visible: false });
  assert.match((await runCli(cad.home, ["selftest"])).stderr, /has objects in it/);
  await cad.call("undo", { steps: 2 });
  await cad.call("save_document");
  const { code, stdout, stderr } = await runCli(cad.home, ["selftest"]);
  assert.deepEqual([code, stdout.includes("link: rhino write")], [1, false]);
  assert.match(stderr, /is a saved model/);
});

Deno.test("selftest --bench splits a read-only query into stages, in a model that has work in it", async () => {
  await using cad = await startSession();
  await cad.call("create_object", { type: "SPHERE", params: { radius: 1 } });
  const figures = JSON.parse((await runCli(cad.home, ["selftest", "--bench", "--json"])).stdout);
  assert.deepEqual(Object.keys(figures["new script"]), [
    "connectMs",
    "compileMs",
    "queueMs",
    "runMs",
    "serialiseMs",
    "totalMs",
  ]);
  assert.ok(figures["repeated script"].runMs > 0);
  assert.equal((await cad.call("undo", { steps: 5 })).undone_steps, 1);
});

Deno.test("selftest stops when the user opens a model while it runs, and leaves that model alone", async () => {
  await using cad = await startSession();
  const path = `${cad.home}/mine.3dm`;
  await cad.call("create_object", { type: "SPHERE", params: { radius: 1 } });
  await cad.call("save_document", { path, copy: true });
  await cad.call("undo");
  const running = runCli(cad.home, ["selftest"]);
  await eventually(async () => (await cad.call("get_objects")).total_matching > 0);
  await cad.call("open_document", { path, discard_changes: true });
  assert.match((await running).stderr, /selftest stopped/);
  const { object_count, layer_count } = await cad.call("get_document_summary");
  assert.deepEqual([object_count, layer_count], [1, 1]);
});
