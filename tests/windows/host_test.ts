import assert from "node:assert/strict";
import { join } from "node:path";
import { exists, readTree, writeTree } from "../../src/base/files.ts";
import { VISUAL_CPP_LIBRARIES } from "../../src/cli/install/package.ts";
import { connect, FORMATS, startHost } from "./support/programs.ts";
import { filesUnder, headlessIn, PACKAGE, PREFIX, Workstation } from "./support/workstation.ts";

for (const { extension } of FORMATS) {
  Deno.test(`selftest passes on the headless host for ${extension}`, async () => {
    await using pc = new Workstation();
    await startHost(pc, pc.at(`new${extension}`));
    const { code, stdout, output } = await pc.cadbridge(["selftest"]);
    assert.equal(code, 0, output.replace(/^(passed|skipped) .*\n/gm, ""));
    assert.match(stdout, /^\d\d+ passed, 0 failed/m);
  });
}

Deno.test("--mcp serves a client on its own streams, and starts the host", async () => {
  await using pc = new Workstation();
  // The launcher's first word is "serve". Deno takes that for its own command, which runs the bundle as "run" does.
  const forDeno = PREFIX.length > 0 ? ["--host=127.0.0.1", "--port=0", ...PREFIX.slice(1)] : [];
  const model = pc.at("Größe 图.3dm");
  const cad = await connect(pc, headlessIn(PACKAGE), ["--mcp", model, ...forDeno]);
  await cad.call("create_object", { type: "POINT", name: "Tür 门", params: { x: 1 } });
  assert.equal((await cad.call("get_object_info", { name: "Tür 门" })).name, "Tür 门");
  assert.equal((await cad.call("save_document")).path, model);
  await cad.close();
});

Deno.test("the host's piped output is UTF-8", async () => {
  await using pc = new Workstation();
  const model = pc.at("Übersicht 图.3dm");
  assert.ok((await startHost(pc, model)).output().includes(model));
  const { output } = await pc.run(headlessIn(PACKAGE), [pc.at("Größe 图/a.3dm")]);
  assert.ok(output.startsWith("cadbridge-headless: ") && output.includes(pc.at("Größe 图")), output);
});

Deno.test("the package holds no debug symbols", () => {
  assert.ok(exists(headlessIn(PACKAGE)));
  assert.deepEqual(filesUnder(PACKAGE).filter((name) => name.endsWith(".pdb")), []);
});

Deno.test({
  name: "without the Visual C++ runtime, the host and doctor say so (skipped where Windows has it)",
  ignore: exists(join(Deno.env.get("SystemRoot") ?? "", "System32/msvcp140.dll")),
  async fn() {
    await using pc = new Workstation();
    const files = readTree(PACKAGE);
    for (const name of VISUAL_CPP_LIBRARIES) files.delete(`headless/${name}`);
    const bare = pc.at("bare");
    writeTree(bare, files);

    const { code, output } = await pc.run(headlessIn(bare), [pc.at("a.3dm")]);
    assert.match(
      output,
      /^cadbridge-headless: .*Visual C\+\+ runtime \(msvcp140\.dll.*Redistributable[^\n]*\n$/,
    );
    assert.equal(code, 1);
    assert.match(
      (await pc.cadbridge(["doctor"], bare)).stdout,
      /warning headless .*Visual C\+\+.*\n +Next: Install/,
    );
    await startHost(pc, pc.at("site.xml"), bare);
  },
});
