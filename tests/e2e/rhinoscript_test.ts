import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { inProject } from "../../scripts/lib/project.ts";
import { connect, makeHome, startSession } from "../support/session.ts";

const LIBRARY = inProject("tests/fixtures/rhinoscript");

Deno.test("the RhinoScript documentation, with no host running", async (t) => {
  await using cad = await startSession({ host: false, env: { CADBRIDGE_RHINOSCRIPT_PATH: LIBRARY } });
  const search = async (query: string, limit?: number) =>
    (await cad.call("search_rhinoscript_functions", { query, limit })).map(({ name }: { name: string }) =>
      name
    );
  const resource = async (uri: string) => Object((await cad.client.readResource({ uri })).contents[0]);

  await t.step("search ranks by words, not by substrings", async () => {
    assert.deepEqual(await search("move object", 2), ["MoveObject", "MoveObjects"]);
    assert.equal((await search("loft surface between curves"))[0], "AddLoftSrf");
    assert.equal((await search("how long is this curv"))[0], "CurveLength");
    assert.equal((await search("旋转物件"))[0], "RotateObject");
    assert.equal((await search("rs.moveobjects"))[0], "MoveObjects");
    const [miss] = await cad.call("search_rhinoscript_functions", { query: "zebra" });
    assert.equal(miss.message, 'No function matches "zebra".');
  });

  await t.step("a topic gives whole entries, with examples on request", async () => {
    const docs = await cad.call("get_rhinoscript_docs", { topic: "MoveObject", max_functions: 1 });
    assert.deepEqual([docs.functions_found, docs.documentation[0].returns], [1, "guid: the same id"]);
    assert.equal(docs.documentation[0].example.length, 3);
    const bare = await cad.call("get_rhinoscript_docs", { topic: "MoveObject", include_examples: false });
    assert.equal(bare.documentation[0].example, undefined);
    assert.equal((await cad.refused("get_rhinoscript_docs", { topic: "zebra" })).code, "RHINO.NOT_FOUND");
  });

  await t.step("modules are counted and listed", async () => {
    const { total_modules, total_functions, modules } = await cad.call("list_rhinoscript_modules");
    assert.deepEqual([total_modules, total_functions], [3, 9]);
    assert.deepEqual(modules[2], {
      module: "surface",
      function_count: 2,
      example_functions: ["AddLoftSrf", "SurfaceArea"],
    });
    const { module, functions } = await cad.call("get_module_functions", { module_name: "OBJECT" });
    assert.deepEqual([module, functions.length, functions[0].description], [
      "object",
      5,
      "Moves one object.",
    ]);
    assert.match(
      (await cad.refused("get_module_functions", { module_name: "../x" })).message,
      /curve, object, surface/,
    );
  });

  await t.step("resources are plain text, and explain a miss", async () => {
    const modules = await resource("rhinoscript://modules");
    assert.equal(modules.mimeType, "text/plain");
    assert.match(modules.text, /- object: 5 functions/);
    assert.match(
      (await resource("rhinoscript://module/Curve")).text,
      /`CurveLength\(curve_id, segment_index=-1\)`/,
    );
    assert.match(
      (await resource("rhinoscript://function/moveobject")).text,
      /```python\nimport rhinoscriptsyntax/,
    );
    assert.match(
      (await resource("rhinoscript://function/MoveThing")).text,
      /No function.*nearest are MoveObject/,
    );
  });
});

Deno.test("the library is found once Rhino has unpacked it, without a restart", async () => {
  using home = makeHome();
  await using cad = await connect(home.path, { env: { HOME: home.path, USERPROFILE: home.path } });
  assert.match(
    (await cad.refused("list_rhinoscript_modules")).message,
    /site-rhinopython.*ScriptEditor.*rhinoscriptPath/,
  );
  cpSync(LIBRARY, join(home.path, ".rhinocode/py39-rh8/site-rhinopython/rhinoscript"), { recursive: true });
  assert.equal((await cad.call("list_rhinoscript_modules")).total_functions, 9);
});
