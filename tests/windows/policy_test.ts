// The policy binds the whole machine, so these run only on one that is thrown away.
import assert from "node:assert/strict";
import { basename, dirname, join } from "node:path";
import { exists } from "../../src/base/files.ts";
import { connect, expectedDrawingOf, FORMATS, startHost } from "./support/programs.ts";
import { SHARE, Workstation } from "./support/workstation.ts";

const POLICY = "C:\\Program Files\\cadbridge\\policy.jsonc";
const ignore = !Deno.env.get("CADBRIDGE_TEST_POLICY");

/** Saved as Notepad may save it. */
function impose(pc: Workstation, policy: object): Disposable {
  assert.ok(!exists(dirname(POLICY)), "This machine has a cadbridge folder of its own");
  pc.write({ [basename(POLICY)]: `\ufeff// Ours\r\n${JSON.stringify(policy)}\r\n` }, dirname(POLICY));
  return { [Symbol.dispose]: () => Deno.removeSync(dirname(POLICY), { recursive: true }) };
}

Deno.test("the server and the host each read the policy in Program Files", { ignore }, async () => {
  await using pc = new Workstation();
  const unaware = await connect(pc);
  using _ = impose(pc, { readOnly: true });
  const point = { type: "POINT", params: { x: 1 } };
  assert.match(
    (await pc.cadbridge(["call", "create_object", JSON.stringify(point)])).output,
    /policy is read-only/,
  );
  await startHost(pc, pc.at("model.3dm"));
  assert.match(await unaware.refusal("create_object", point), /machine's policy/);
  assert.match((await pc.cadbridge(["doctor"])).stdout, /ok +policy .*"readOnly":true/);
});

for (const { extension, skill: [tool, skill], addPoint } of FORMATS) {
  Deno.test(`folders confines ${extension} files, on a share too`, { ignore: ignore || !SHARE }, async () => {
    await using pc = new Workstation();
    const [shared, otherShared] = [pc.onShare(), pc.onShare()];
    pc.write({ "work/a": "", "work2/a": "" });
    using _ = impose(pc, { folders: [pc.at("work"), shared] });
    const file = join(shared, `model${extension}`);
    const [, cad] = await Promise.all([startHost(pc, file), connect(pc)]);
    await addPoint(cad);
    await cad.call("save_document");

    const saving = { ...skill, saveDrawing: true, expectedDrawing: await expectedDrawingOf(cad) };
    const before = Deno.readFileSync(file);
    await cad.call(tool, { ...saving, backup: true, backupDirectory: join(shared, "copies") });
    assert.notDeepEqual(Deno.readFileSync(file), before);
    assert.ok(exists(join(shared, "copies")));

    await cad.call("save_document", { path: pc.at(`WORK/copy${extension}`), copy: true });
    for (const outside of [pc.at("work2"), otherShared, `${shared}\\..\\${basename(otherShared)}`]) {
      assert.match(
        await cad.refusal(tool, { ...saving, backup: true, backupDirectory: outside }),
        /leads outside/,
      );
      assert.match(
        await cad.refusal("save_document", { path: `${outside}\\a${extension}` }),
        /leads outside/,
      );
    }
  });
}
