import assert from "node:assert/strict";
import { join } from "node:path";
import { runAlone } from "../support/odd_models.ts";
import { makeHome, SAMPLES, startHeadless, startSession } from "../support/session.ts";

const POINT = { type: "POINT", params: { x: 1 } };

Deno.test("saving and opening lose nothing unasked", async (test) => {
  await using cad = await startSession();
  const count = async () => (await cad.call("get_document_summary")).object_count;
  const other = join(cad.home, "Übersicht 2.3DM");

  await test.step("a save keeps the file before it as a backup", async () => {
    await cad.call("create_object", POINT);
    assert.equal((await cad.call("save_document")).backup_path, undefined);
    const first = Deno.readFileSync(cad.model);
    await cad.call("create_object", POINT);
    assert.deepEqual(Deno.readFileSync((await cad.call("save_document")).backup_path), first);
  });

  await test.step("a file that changed on disk is not replaced", async () => {
    Deno.copyFileSync(`${cad.model}bak`, cad.model);
    const theirs = Deno.readFileSync(cad.model);
    const { code, outcome } = await cad.refused("save_document");
    assert.deepEqual([code, outcome], ["RHINO.FILE_CHANGED", "not_started"]);
    assert.deepEqual(Deno.readFileSync(cad.model), theirs);
  });

  await test.step("the document moves to a new path, and takes another file's only when told to", async () => {
    await cad.call("save_document", { path: other });
    assert.equal((await cad.call("save_document")).path, other);
    assert.equal((await cad.refused("save_document", { path: cad.model })).code, "RHINO.FILE_EXISTS");
    await cad.call("save_document", { path: cad.model, overwrite: true, copy: true });
    assert.equal((await cad.call("get_context")).document_path, other);
  });

  await test.step("a bad target is refused with its cause", async () => {
    const refusal = async (path: string) =>
      (await cad.refused("save_document", { path, overwrite: true })).message;
    assert.match(await refusal(join(cad.home, "absent", "a.3dm")), /folder .* does not exist/);
    assert.match(await refusal(join(cad.home, "a.dwg")), /ends in \.3dm/);
    assert.match(await refusal("a.3dm"), /full path/);
    Deno.chmodSync(cad.model, 0o444);
    assert.match(await refusal(cad.model), /read-only/);
    await using reader = await startSession();
    assert.match(
      (await runAlone(reader, "open_document", { path: cad.model })).note,
      /read-only.*another path/,
    );
    Deno.chmodSync(cad.model, 0o644);
    Deno.writeTextFileSync(`${cad.model}.rhl`, "");
    assert.match(await refusal(cad.model), /open in Rhino/);
  });

  await test.step("unsaved work outlives an open that is refused or fails", async () => {
    const damaged = join(cad.home, "damaged.3dm");
    Deno.writeFileSync(damaged, Deno.readFileSync(other).subarray(0, 2000));
    await cad.call("create_object", POINT);
    assert.equal((await cad.refused("open_document", { path: cad.model })).code, "RHINO.DRAWING_NOT_CLEAN");
    assert.match(
      (await cad.refused("open_document", { path: damaged, discard_changes: true })).message,
      /damaged/,
    );
    assert.equal(await count(), 3);
    await cad.call("open_document", { path: cad.model, discard_changes: true });
    assert.equal(await count(), 2);
    assert.deepEqual([...Deno.readDirSync(cad.home)].filter(({ name }) => name.endsWith(".tmp")), []);
  });
});

Deno.test("the headless host does not start on a file that it cannot serve", async () => {
  using home = makeHome();
  const path = join(home.path, "notes.3dm");
  Deno.writeTextFileSync(path, "These are not the bytes of a Rhino model.");
  await assert.rejects(startHeadless(home.path, path), /is damaged, or is not a Rhino model/);
  await assert.rejects(startHeadless(home.path, join(home.path, "absent", "a.3dm")), /does not exist/);
});

Deno.test("a host killed during a save leaves the old file or the new one, whole", async () => {
  const objects = Array.from({ length: 3000 }, () => POINT);
  await using reader = await startSession();
  // The first save is killed as its draft appears, and each later one at a later change to the folder.
  for (const eventsBeforeKill of [1, 5, 40, "backup"]) {
    await using cad = await startSession();
    await cad.call("create_object", POINT);
    await cad.call("save_document");
    await cad.call("create_objects", { objects });
    using watcher = Deno.watchFs(cad.home, { recursive: false });
    const saving = cad.raw("save_document");
    let seen = 0;
    for await (const { paths } of watcher) {
      if (
        paths.some((path) => path.endsWith(".tmp") && ++seen === eventsBeforeKill || path.endsWith("bak"))
      ) break;
    }
    await cad.host?.stop();
    const { isError } = await saving;

    await reader.call("open_document", { path: cad.model });
    const { object_count } = await reader.call("get_document_summary");
    assert.ok(object_count === 3001 || (object_count === 1 && isError), `${object_count} objects`);
  }
});

Deno.test({
  name: "every sample's summary matches what rhino3dm found in it (needs ../shared/samples)",
  ignore: !SAMPLES,
  async fn() {
    await using cad = await startSession();
    const expected = JSON.parse(Deno.readTextFileSync(join(SAMPLES ?? "", "expected.json")));
    for (const name of Object.keys(expected)) {
      await cad.call("open_document", { path: join(SAMPLES ?? "", name) });
      const { object_count, meta_data, model_bounding_box } = await cad.call("get_document_summary");
      const { layers } = await cad.call("get_layers");
      assert.deepEqual(
        [object_count, meta_data.units, layers.map((layer: { full_path: string }) => layer.full_path)],
        [expected[name].object_count, expected[name].units, expected[name].layer_paths],
      );
      assert.ok(model_bounding_box);
      assert.equal((await cad.call("get_objects", { limit: 200 })).total_matching, object_count);
    }
  },
});

Deno.test("no writer costs the user a file", async (test) => {
  await using cad = await startSession();
  await cad.call("create_object", POINT);
  await cad.call("save_document");
  const saved = Deno.readFileSync(cad.model);
  const theirs = join(cad.home, "theirs.3dm");
  Deno.writeTextFileSync(theirs, "weeks of work");

  await test.step("no script writes over the open model, and a query over any file", async () => {
    const write = (path: string) => ({
      code: `new Rhino.FileIO.File3dm().Write(${JSON.stringify(path)}, 8);`,
    });
    const empty = { code: 'System.IO.File.WriteAllText(Model.Info.Path, "");' };
    for (const tool of ["rhino_query", "rhino_execute"]) {
      assert.match((await cad.refused(tool, empty)).message, /open document/);
      assert.match((await cad.refused(tool, write(cad.model))).message, /open document/);
    }
    assert.equal((await cad.refused("rhino_query", write(theirs))).code, "RHINO.SANDBOX_VIOLATION");
    await cad.call("rhino_query", write(join(cad.home, "new.3dm")));
    assert.deepEqual([Deno.readFileSync(cad.model), Deno.readTextFileSync(theirs)], [saved, "weeks of work"]);
  });

  await test.step({
    name: "an export knows the open model by any name",
    ignore: Deno.build.os !== "linux",
    async fn() {
      Deno.symlinkSync(cad.home, join(cad.home, "linked"));
      Deno.linkSync(cad.model, join(cad.home, "twin.3dm"));
      for (const path of [join(cad.home, "linked", "model.3dm"), join(cad.home, "twin.3dm")]) {
        assert.match((await cad.refused("export_file", { path, overwrite: true })).message, /own file/);
        assert.equal((await cad.call("save_document", { path })).path, cad.model);
        Deno.removeSync(join(cad.home, "twin.3dm"));
        Deno.linkSync(cad.model, join(cad.home, "twin.3dm"));
      }
    },
  });

  await test.step("an export respects Rhino's lock, and keeps what it replaces", async () => {
    Deno.writeTextFileSync(`${theirs}.rhl`, "");
    assert.match(
      (await cad.refused("export_file", { path: theirs, overwrite: true })).message,
      /open in Rhino/,
    );
    Deno.removeSync(`${theirs}.rhl`);
    const { backup_path } = await cad.call("export_file", { path: theirs, overwrite: true });
    assert.equal(backup_path, `${theirs}bak`);
    assert.equal(Deno.readTextFileSync(backup_path), "weeks of work");
  });

  await test.step("a name that Windows takes for a stream or a device is refused", async () => {
    for (const tool of ["save_document", "export_file"]) {
      for (const name of ["plan:v2.3dm", "nul.3dm"]) {
        assert.match(
          (await cad.refused(tool, { path: join(cad.home, name) })).message,
          /name of a file on Windows/,
        );
      }
    }
  });
});

Deno.test({
  name: "the original of a converted file outlives later saves (needs ../shared/samples)",
  ignore: !SAMPLES,
  async fn() {
    const model = join(SAMPLES ?? "", "v3_HumanHead1.3dm");
    await using cad = await startSession({ model });
    const { backup_path } = await cad.call("save_document");
    assert.equal(backup_path, join(cad.home, "model.rhino3-1.3dmbak"));
    assert.equal((await cad.call("save_document")).backup_path, `${cad.model}bak`);
    assert.deepEqual(Deno.readFileSync(backup_path), Deno.readFileSync(model));
  },
});
