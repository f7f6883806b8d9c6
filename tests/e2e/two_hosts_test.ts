// Which host a call goes to, and what a headless one is spared. Civil 3D's side is a mock that records what arrives.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { civil3dMcpPlugin } from "../support/foreign_plugins.ts";
import { writeRecord } from "../support/loopback.ts";
import { connect, startSession } from "../support/session.ts";

function civilHost(home: string, { headless }: { headless: boolean }) {
  const instanceId = crypto.randomUUID().replaceAll("-", "");
  const plugin = civil3dMcpPlugin({ instanceId, headless });
  plugin.answer = ({ method }) => ({
    result: { success: true, path: "civil", ...(method === "save_document" && { bytes: 1 }) },
  });
  writeRecord(home, { host: "civil3d", instanceId, port: plugin.port, token: "token" });
  return Object.assign(plugin, { instanceId });
}

Deno.test("a skill that requires a live host is marked, listed and never sent to a headless one", async () => {
  await using cad = await startSession({ host: false });
  assert.match((await cad.refused("civil3d_query", { code: "1" })).message, /"cadbridge-headless site\.xml"/);
  Deno.mkdirSync(join(cad.home, "skills"));
  for (
    const [name, line] of [["zebra_live", "requires_live: true"], ["zebra_any", "verified: typechecked"]]
  ) {
    const text = `---\nname: ${name}\n${line}\n---\n## Code Template\n\`\`\`csharp\nreturn 1;\n\`\`\`\n`;
    Deno.writeTextFileSync(join(cad.home, `skills/${name}.skill.md`), text);
  }
  const { results } = await cad.call("civil3d_skills", { action: "search", query: "zebra" });
  const marks = Object.fromEntries(results.map(({ name, requires_live }) => [name, requires_live]));
  assert.deepEqual(marks, { zebra_live: true, zebra_any: undefined });

  using landxml = civilHost(cad.home, { headless: true });
  const [{ skillsNeedingLive }] = (await cad.call("cad_status")).instances;
  assert.deepEqual(skillsNeedingLive.filter((name) => name.startsWith("zebra")), ["zebra_live"]);
  const { code, outcome } = await cad.refused("civil3d_query", { skill: "zebra_live" });
  assert.deepEqual([code, outcome, landxml.work()], ["CIVIL3D.NEEDS_LIVE_CIVIL3D", "not_started", []]);
  await cad.call("civil3d_query", { skill: "zebra_any" });

  using live = civilHost(cad.home, { headless: false });
  await cad.call("civil3d_query", { skill: "zebra_live", instanceId: live.instanceId });
  await cad.refused("civil3d_query", { skill: "zebra_live", instanceId: landxml.instanceId });
  assert.deepEqual([landxml.work().length, live.work().length], [1, 1]);
});

Deno.test("save_document and open_document without Rhino", async () => {
  await using cad = await startSession({ host: false });
  assert.equal((await cad.refused("save_document")).code, "RHINO.CONNECTION_FAILED");
  assert.equal((await cad.refused("save_document", { path: "/a.xml" })).code, "CIVIL3D.CONNECTION_FAILED");

  using live = civilHost(cad.home, { headless: false });
  for (const tool of ["save_document", "open_document"]) {
    const { code, message } = await cad.refused(tool, { path: "/a.dwg" });
    assert.deepEqual([code, /saveDrawing/.test(message)], ["CIVIL3D.UNSUPPORTED", true]);
  }

  using landxml = civilHost(cad.home, { headless: true });
  await using civilOnly = await connect(cad.home, { args: ["--tools", "civil3d"] });
  await cad.call("save_document");
  await civilOnly.call("open_document", { path: "/a.xml" });
  await cad.call("rhino_batch", { steps: [{ command: "open_document", params: { path: "/a.xml" } }] });
  assert.deepEqual([landxml.work().length, live.work().length], [3, 0]);
});

Deno.test("save_document beside Rhino never guesses", async () => {
  await using cad = await startSession();
  const savedTo = async (args = {}) => (await cad.call("save_document", args)).path;
  const isAmbiguous = async () =>
    assert.equal((await cad.refused("save_document")).code, "RHINO.INSTANCE_SELECTION_REQUIRED");
  {
    using _live = civilHost(cad.home, { headless: false });
    assert.equal(await savedTo(), cad.model);
    Deno.removeSync(cad.model);
  }

  using landxml = civilHost(cad.home, { headless: true });
  await isAmbiguous();
  assert.deepEqual([existsSync(cad.model), landxml.work()], [false, []]);

  const copy = join(cad.home, "copy.3DM");
  assert.equal(await savedTo({ path: copy }), copy);
  assert.equal(await savedTo({ path: join(cad.home, "site.LandXML") }), "civil");
  assert.equal(await savedTo({ instanceId: cad.host?.record.instanceId }), copy);
  assert.equal(await savedTo({ instanceId: landxml.instanceId }), "civil");
  assert.deepEqual(landxml.work().at(-1)?.params, {});

  await cad.call("cad_status", { instanceId: landxml.instanceId });
  assert.equal(await savedTo(), "civil");
  await cad.call("create_object", { type: "SPHERE", params: { radius: 1 } });
  await isAmbiguous();
});
