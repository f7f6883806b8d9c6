// The Civil 3D tools through the built executable, on a host that has the real script profile and no drawing.
import assert from "node:assert/strict";
import { adaptSkill } from "../../scripts/tasks/bench/jobs/adapting.ts";
import { MeteredClient } from "../../scripts/tasks/bench/jobs/metered_client.ts";
import { startCompileHost } from "../support/compile_host.ts";
import { HOST_API_DIR, maySkipAdapters } from "../support/host_api.ts";
import { startSession } from "../support/session.ts";

Deno.test("Civil 3D scripts compile with no drawing (needs HostApiDir)", {
  ignore: maySkipAdapters(!HOST_API_DIR),
}, async (t) => {
  await using cad = await startSession({ host: false });
  const host = await startCompileHost(cad.home, HOST_API_DIR);
  await using _host = { [Symbol.asyncDispose]: () => host.stop() };

  await t.step("a skill is found, adapted with its helpers and compiled", async () => {
    await adaptSkill(new MeteredClient(cad.client, ["cad_status", "civil3d_skills", "civil3d_query"]));
  });

  await t.step("a wrong member is refused with its line and the near ones", async () => {
    const code = "Structure manhole = null;\nreturn manhole.Depth;";
    const error = await cad.refused("civil3d_query", { code, checkOnly: true });
    assert.deepEqual([error.code, error.writeOutcome], ["CIVIL3D.COMPILATION_ERROR", "not_started"]);
    assert.match(error.message, /^Line 2, .*SumpDepth/);
  });

  await t.step("a query checks a writing skill, but never runs it", async () => {
    const write = { skill: "edit_profile_pvis", params: { alignmentName: "Road" } };
    assert.deepEqual(await cad.call("civil3d_query", { ...write, checkOnly: true }), { compiled: true });
    assert.match((await cad.refused("civil3d_query", write)).message, /Use civil3d_execute/);
    assert.equal((await cad.refused("civil3d_query", { code: "return 1;" })).code, "CIVIL3D.NO_DRAWING");
  });

  await t.step(
    "a preview refuses an edit of PVIs, except that of a shipped skill's new profile",
    async () => {
      const expectedDrawing = {
        databaseFilename: `${cad.home}/road.dwg`,
        fingerprintGuid: crypto.randomUUID(),
      };
      const preview = (call) => cad.refused("civil3d_execute", { ...call, preview: true, expectedDrawing });
      const edit = await preview({ code: "Profile design = null;\ndesign.PVIs[1].Elevation = 12;" });
      assert.deepEqual([edit.code, edit.writeOutcome], ["CIVIL3D.SANDBOX_VIOLATION", "not_started"]);
      const params = { alignmentHandle: "road", profileName: "design", pviData: [[0, 1, 0], [9, 2, 0]] };
      const created = await preview({ skill: "create_design_profile_from_pvis", params });
      assert.equal(created.code, "CIVIL3D.NO_DRAWING");
    },
  );

  await t.step("Autodesk's own ways to write a file are known to the check on paths", async () => {
    const writers = [
      "((Autodesk.AutoCAD.PlottingServices.PlotEngine)null).BeginDocument(null, null, null, 1, true, path)",
      "((Solid3d)null).StlOut(path, true)",
      "CogoPointCollection.ExportPoints(path, null)",
    ];
    for (const writer of writers) {
      const script = (type) => ({ code: `${type} path = "a"; ${writer};`, checkOnly: true });
      assert.deepEqual(await cad.call("civil3d_query", script("string")), { compiled: true });
      assert.match(
        (await cad.refused("civil3d_query", script("dynamic"))).message,
        /its path must be checked/,
      );
    }
  });

  await t.step("api_lookup keeps to the namespace that was asked for", async () => {
    const typesIn = async (namespace) => {
      const { results } = await cad.call("civil3d_skills", {
        action: "api_lookup",
        query: "Surface",
        namespace,
      });
      return new Set(results.map(({ type }) => type.split(".")[1]));
    };
    assert.deepEqual(await typesIn("Autodesk.Civil"), new Set(["Civil"]));
    assert.deepEqual(await typesIn("Autodesk.AutoCAD"), new Set(["AutoCAD"]));
  });
});
