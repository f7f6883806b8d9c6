import assert from "node:assert/strict";
import { writeRecord } from "../support/loopback.ts";
import { connect, startHeadless, startSession } from "../support/session.ts";

const point = { type: "POINT", params: { x: 0, y: 0, z: 0 } };

Deno.test("several hosts and several clients", async (t) => {
  await using cad = await startSession();
  await using colleague = await connect(cad.home);
  const count = async (client) => (await client.call("get_objects")).total_matching;
  const firstId = cad.host.record.instanceId;
  await cad.call("create_object", point);
  const second = await startHeadless(cad.home, `${cad.home}/second.3dm`);
  const secondId = second.record.instanceId;

  try {
    await t.step("with two candidates and no choice, a call fails and lists them", async () => {
      const error = await cad.refused("create_object", point);
      assert.deepEqual([error.code, error.outcome], ["RHINO.INSTANCE_SELECTION_REQUIRED", "not_started"]);
      for (const named of [firstId, secondId, "second.3dm"]) assert.ok(error.text.includes(named));
    });

    await t.step("each client makes its own choice, and status never shows a token", async () => {
      const status = await cad.call("cad_status", { instanceId: secondId });
      assert.deepEqual(status.instances.filter(({ chosen }) => chosen).map(({ instanceId }) => instanceId), [
        secondId,
      ]);
      assert.ok(!JSON.stringify(status).includes(second.record.token));
      await colleague.call("cad_status", { instanceId: firstId });
      await Promise.all([
        cad.call("create_objects", { objects: [point, point, point] }),
        colleague.call("create_object", point),
      ]);
      assert.deepEqual([await count(cad), await count(colleague)], [3, 2]);
    });

    await t.step("a script can name its instance or its document, without moving the choice", async () => {
      const { activeDrawing } = (await cad.call("cad_status")).instances.find(({ instanceId }) =>
        instanceId === firstId
      );
      const code = "return Model.Objects.Count();";
      assert.equal(await cad.call("rhino_query", { code, instanceId: firstId }), 2);
      assert.equal(await cad.call("rhino_execute", { code, expectedDrawing: activeDrawing }), 2);
      const elsewhere = { ...activeDrawing, databaseFilename: "/elsewhere.3dm" };
      const { code: refusal, source } = await cad.refused("rhino_execute", {
        code,
        expectedDrawing: elsewhere,
      });
      assert.deepEqual([refusal, source], ["RHINO.DRAWING_MISMATCH", "plugin"]);
      await cad.call("create_object", point);
      assert.equal(await count(cad), 4);
    });

    await t.step("a port setting pins a server to the host whose record names it", async () => {
      await using pinned = await connect(cad.home, { env: { RHINO_MCP_PORT: String(second.record.port) } });
      assert.equal(await count(pinned), 4);
    });

    await t.step("a key's outcome is that of its write, not of a refused retry", async () => {
      const batch = { steps: [{ command: "create_object", params: point }], idempotencyKey: "once" };
      await cad.call("rhino_batch", batch);
      await cad.refused("rhino_batch", batch);
      assert.equal((await colleague.call("cad_status", { idempotencyKey: "once" })).outcome, "committed");
    });

    await t.step("a host that does not answer still counts as a candidate", async () => {
      second.process.kill("SIGSTOP");
      await using newcomer = await connect(cad.home, { env: { CIVIL3D_DISCOVERY_TIMEOUT: "1000" } });
      assert.equal(
        (await newcomer.refused("create_object", point)).code,
        "RHINO.INSTANCE_SELECTION_REQUIRED",
      );
    });
  } finally {
    await second.stop();
  }

  await t.step("a write does not move to the remaining host until a read has shown it", async () => {
    for (const _ of [1, 2]) {
      assert.equal((await cad.refused("create_object", point)).code, "RHINO.DRAWING_MISMATCH");
      await cad.call("describe_capabilities");
    }
    assert.match((await cad.raw("get_objects")).content[1].text, /Now working in .*model\.3dm/);
    await cad.call("create_object", point);
    assert.equal(await count(cad), 3);
  });

  await t.step("stale, broken and reused records are passed over", async () => {
    writeRecord(cad.home, { ...second.record, instanceId: "e".repeat(32), port: cad.host.record.port });
    Deno.writeTextFileSync(`${cad.home}/endpoints/broken.json`, "{");
    assert.deepEqual((await cad.call("cad_status")).instances.map(({ instanceId }) => instanceId), [firstId]);
  });

  await t.step("a write does not follow another client into a new document", async () => {
    await cad.call("save_document", { path: `${cad.home}/other.3dm`, copy: true });
    await colleague.call("save_document");
    await colleague.call("open_document", { path: `${cad.home}/other.3dm` });
    await colleague.call("create_object", point);
    assert.equal((await cad.refused("create_object", point)).code, "RHINO.DRAWING_MISMATCH");
    await cad.call("cad_status");
    await cad.call("create_object", point);
  });

  await t.step("a restarted host is found without restarting the server", async () => {
    await cad.host.stop();
    const restarted = await startHeadless(cad.home, cad.model);
    try {
      assert.equal(await count(cad), 3);
      await cad.call("create_object", point);
      assert.match((await cad.call("cad_status", { idempotencyKey: "once" })).note, /only if that was saved/);
    } finally {
      await restarted.stop();
    }
  });
});
