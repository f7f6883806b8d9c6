import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { KILL_SUBJECTS } from "../support/kill_subjects.ts";
import { runKills } from "../support/kills.ts";
import { connect, eventually, startHeadless, startSession, type TestClient } from "../support/session.ts";

const IS_WINDOWS = Deno.build.os === "windows";
const POINT = { type: "POINT", params: { x: 1 } };

/** A further host on a file, with a client of its own. */
async function serve(home: string, path: string) {
  const host = await startHeadless(home, path);
  const client = await connect(home);
  const end = () => Promise.all([client[Symbol.asyncDispose](), host.stop()]).then(() => {});
  return { ...client, host, [Symbol.asyncDispose]: end };
}

async function contents(cad: TestClient) {
  const { meta_data, objects_by_type, objects_by_layer } = await cad.call("get_document_summary");
  const { objects } = await cad.call("get_objects", { include_geometry: true });
  const tables = [
    await cad.call("list_groups"),
    await cad.call("list_blocks"),
    await cad.call("list_materials"),
  ];
  return [meta_data.units, objects_by_type, objects_by_layer, objects, tables];
}

for (const subject of KILL_SUBJECTS) {
  Deno.test(`no acknowledged edit of a ${subject.extension} file is lost to kills at random moments`, async () => {
    const { acknowledged, losses } = await runKills(subject, 5, 1);
    assert.deepEqual(losses, []);
    assert.ok(acknowledged > 0);
  });
}

Deno.test("the next client is told of unsaved work, and gets all of it back", async () => {
  await using cad = await startSession();
  const other = join(cad.home, "other.3dm");
  const { id } = await cad.call("create_object", { type: "BOX", params: { width: 1, length: 2, height: 3 } });
  await cad.call("save_document");
  await cad.call("open_document", { path: cad.model });
  await cad.call("export_file", { path: other });
  await cad.call("import_file", { path: other });
  await cad.call("rhino_execute", {
    code: 'Model.Add(new Point(new Point3d(1, 2, 3)), "Mark", Model.AddLayer("Site").Name);',
  });
  await cad.call("rhino_batch", {
    steps: [
      { command: "create_text", params: { text: "Hall", point: [0, 0, 0], height: 250 } },
      { command: "group_objects", params: { object_ids: [id, "$0.id"], name: "Pair" } },
      { command: "create_block", params: { object_ids: [id], name: "Unit", base_point: [0, 0, 0] } },
    ],
  });
  await cad.call("set_units", { units: "Meters", scale_objects: true });
  await cad.call("create_object", POINT);
  await cad.call("undo");
  const before = await contents(cad);
  await cad.host?.stop();

  await using next = await serve(cad.home, cad.model);
  const [{ recoverable }] = (await next.call("cad_status")).instances;
  assert.deepEqual([recoverable.edits, (await next.call("get_document_summary")).recoverable], [
    6,
    recoverable,
  ]);
  assert.equal((await next.refused("open_document", { path: other, recover: true })).code, "RHINO.NOT_FOUND");
  assert.equal((await next.call("open_document", { path: cad.model, recover: true })).recovered_edits, 6);
  assert.deepEqual(await contents(next), before);
  assert.equal((await next.call("redo")).redone_steps, 1);
  assert.equal((await next.call("cad_status")).instances[0].recoverable, undefined);
});

Deno.test({
  name: "a host that is told to stop during a long read keeps its work, privately (not on Windows)",
  ignore: IS_WINDOWS,
  async fn() {
    await using cad = await startSession();
    await cad.call("save_document");
    await cad.call("rhino_execute", { code: "Model.Add(new Point(Point3d.Origin));", backup: true });
    const started = join(cad.home, "started");
    const uninterruptible =
      'System.Text.RegularExpressions.Regex.IsMatch(new string(\'a\', 60) + "!", "^(a|aa)+$")';
    const code = `System.IO.File.WriteAllText(${JSON.stringify(started)}, ""); return ${uninterruptible};`;
    const reading = cad.raw("rhino_query", { code });
    await eventually(() => existsSync(started));
    assert.equal((await cad.host?.stop("SIGTERM"))?.code, 0);
    await reading;
    assert.match(cad.host?.output() ?? "", /unsaved changes.*recover: true/);

    for (const folder of ["recovery", "backups"].map((name) => join(cad.home, name))) {
      const paths = [folder, ...[...Deno.readDirSync(folder)].map(({ name }) => join(folder, name))];
      assert.ok(paths.length > 1);
      assert.deepEqual(paths.filter((path) => (Deno.statSync(path).mode ?? 0) & 0o077), []);
    }

    await using next = await serve(cad.home, cad.model);
    await next.call("open_document", { path: cad.model, recover: true });
    assert.equal((await next.call("get_document_summary")).object_count, 1);
  },
});

Deno.test("unsaved work is dropped only when that is asked for", async () => {
  await using cad = await startSession();
  await cad.call("create_object", POINT);
  await cad.host?.stop();
  await using next = await serve(cad.home, cad.model);
  await next.call("create_object", POINT);
  assert.equal(
    (await next.refused("open_document", { path: cad.model, recover: true })).code,
    "RHINO.DRAWING_NOT_CLEAN",
  );
  await next.call("save_document");
  assert.match((await next.call("get_document_summary")).recoverable.note, /has changed since/);
  await next.call("open_document", { path: cad.model, discard_recovery: true });
  assert.equal((await next.call("get_document_summary")).recoverable, undefined);
});

Deno.test("a recovery copy of version 0.1.0 is pointed out, opens, and stays", async () => {
  await using cad = await startSession();
  const copy = join(cad.home, "recovery", "model.20260101-120000-abcdef.3dm");
  await cad.call("create_object", POINT);
  await cad.call("save_document", { path: copy });
  await cad.host?.stop();

  await using next = await serve(cad.home, cad.model);
  await eventually(() => next.host.output().includes(copy));
  await next.call("open_document", { path: copy });
  assert.equal((await next.call("get_document_summary")).object_count, 1);
});
