import assert from "node:assert/strict";
import { join } from "node:path";
import { namesIn } from "../../src/base/files.ts";
import { hold } from "./support/locks.ts";
import { connect, FORMATS, startHost } from "./support/programs.ts";
import { SHARE, Workstation } from "./support/workstation.ts";

for (const { extension, backupSuffix, addPoint, countPoints } of FORMATS) {
  Deno.test(`${extension} files are saved and opened by Windows' rules`, async (test) => {
    await using pc = new Workstation();
    const folder = pc.at("Pläne");
    Deno.mkdirSync(folder);
    const name = `Model${extension}`;
    const file = join(folder, name);
    const backup = file + backupSuffix;
    const [host, cad] = await Promise.all([startHost(pc, file), connect(pc)]);
    const assertNothingElseIsThere = () => assert.deepEqual(namesIn(folder), [name, name + backupSuffix]);

    await test.step("a save keeps the file before it as a backup", async () => {
      await addPoint(cad);
      await cad.call("save_document");
      const first = Deno.readFileSync(file);
      await addPoint(cad);
      assert.equal((await cad.call("save_document")).backup_path, backup);
      assert.deepEqual(Deno.readFileSync(backup), first);
    });

    await test.step("a file that another program holds open is read, unless that forbids reading", async () => {
      {
        using _ = hold(file, "writing");
        await cad.call("open_document", { path: file });
        assert.equal(await countPoints(cad), 2);
      }
      using _ = hold(file, "exclusive");
      assert.match(await cad.refusal("open_document", { path: file }), /another program has locked it/);
    });

    await test.step("a locked target or backup is named, and both stay as they were", async () => {
      await addPoint(cad);
      const before = [file, backup].map((path) => Deno.readFileSync(path));
      for (const path of [file, backup]) {
        for (const how of ["reading", "writing", "exclusive"] as const) {
          using _ = hold(path, how);
          const refusal = await cad.refusal("save_document");
          assert.ok(refusal.includes(`"${path}" is open in another program`), `${how}: ${refusal}`);
        }
      }
      assert.deepEqual([file, backup].map((path) => Deno.readFileSync(path)), before);
      assertNothingElseIsThere();
    });

    await test.step("a save in other letter case renames nothing", async () => {
      const shouted = join(folder, name.toUpperCase());
      assert.equal((await cad.call("save_document", { path: shouted })).path, file);
      await cad.call("open_document", { path: shouted });
      await cad.call("save_document");
      assertNothingElseIsThere();
      await cad.call("open_document", { path: file });
    });

    await test.step("a colon, a device or a wildcard is refused as a name", async () => {
      for (const stem of ["a:b", `${name}:hidden`, "NUL", "con", "COM1", "aux.old", "LPT1 ", "a*", "a?"]) {
        const path = `${folder}\\${stem}${extension}`;
        assert.match(await cad.refusal("save_document", { path }), /cannot be the name of a file on Windows/);
      }
      assertNothingElseIsThere();
    });

    await test.step({
      name: "a copy is saved to a share, and again over itself",
      ignore: !SHARE,
      async fn() {
        const path = join(pc.onShare(), name);
        await cad.call("save_document", { path, copy: true });
        const { backup_path } = await cad.call("save_document", { path, copy: true, overwrite: true });
        assert.equal(backup_path, path + backupSuffix);
      },
    });

    await test.step("edits survive a kill, also when the next host spells the path otherwise", async () => {
      await addPoint(cad);
      await addPoint(cad);
      await host.kill();
      const [, next] = await Promise.all([startHost(pc, file.toLowerCase()), connect(pc)]);
      assert.equal(await countPoints(next), 3);
      assert.equal((await next.call("open_document", { path: file, recover: true })).recovered_edits, 2);
      await next.call("save_document");
      await next.call("open_document", { path: file });
      assert.equal(await countPoints(next), 5);
      assertNothingElseIsThere();
    });
  });
}
