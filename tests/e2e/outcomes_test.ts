import assert from "node:assert/strict";
import { runChaos } from "../support/chaos.ts";
import { connect, eventually, runCli, startSession } from "../support/session.ts";

const point = (name) => ({ type: "POINT", name, params: { x: 0, y: 0, z: 0 } });
const ADD_POINT = "Model.Add(new Point(Point3d.Origin));";
const ENDLESS = { code: `${ADD_POINT} while (true) { }` };
const forSeconds = (seconds) => ({
  code:
    `${ADD_POINT} var end = DateTime.UtcNow.AddSeconds(${seconds}); while (DateTime.UtcNow < end) { } return 42;`,
});

Deno.test("through cuts, stalls and cancels, each object exists exactly when its outcome says so", async () => {
  const { contradictions, outcomes, faults, onKeptConnections } = await runChaos(400, 1);
  assert.deepEqual(contradictions, []);
  assert.equal(Object.keys(faults).length, 8);
  assert.ok(onKeptConnections > 0);
  assert.ok(outcomes.committed > 200 && outcomes.not_started > 10, JSON.stringify(outcomes));
});

Deno.test("long and interrupted work", async (t) => {
  await using cad = await startSession();
  await using impatient = await connect(cad.home, { env: { CADBRIDGE_HANDLE_AFTER_SECONDS: "0.3" } });
  const count = async () => (await cad.call("get_objects", { limit: 1 })).total_matching;
  const host = async () => (await cad.call("cad_status")).instances[0];
  await cad.call("rhino_query", { code: "return 0;" });

  await t.step(
    "a long call sends progress, returns a handle, and its result comes through cad_status",
    async () => {
      const progress = [];
      const { content } = await impatient.raw("rhino_execute", forSeconds(1), {
        onprogress: (step) => progress.push(step.progress),
      });
      const { outcome, operationId } = JSON.parse(content[0].text);
      assert.equal(outcome, "running");
      assert.deepEqual(progress.slice(0, 2), [1, 2]);
      const finished = await impatient.raw("cad_status", { operationId });
      assert.equal(finished.content[0].text, "42");
      assert.equal(JSON.parse(finished.content[1].text).receipt.committed, true);
      assert.equal((await cad.call("cad_status", { operationId })).outcome, "committed");
      assert.equal(await count(), 1);
    },
  );

  await t.step(
    "status answers while the main thread is held, and cancelling a handle rolls back",
    async () => {
      const { operationId } = await impatient.call("rhino_execute", ENDLESS);
      await eventually(async () => (await host()).currentOperation === "executeCode");
      for (const client of [impatient, cad]) {
        assert.equal(
          (await client.call("cad_status", { operationId, waitSeconds: 0 })).outcome,
          "running",
        );
      }
      const error = await impatient.refused("cad_status", { operationId, cancel: true });
      assert.deepEqual([error.code, error.outcome], ["RHINO.CANCELLED", "rolled_back"]);
      assert.equal(await count(), 1);
    },
  );

  await t.step("a client that exits has its script rolled back and its queued write dropped", async () => {
    const leaving = await connect(cad.home);
    const pending = [leaving.raw("rhino_execute", ENDLESS).catch(() => {})];
    await eventually(async () => (await host()).currentOperation);
    pending.push(leaving.raw("create_object", point("queued")).catch(() => {}));
    await eventually(async () => (await host()).queueDepth === 2);
    await Promise.all([leaving.client.close(), ...pending]);
    assert.equal(await count(), 1);
  });

  await t.step("a timeout in the server ends in a known outcome", async () => {
    await using hasty = await connect(cad.home, { env: { RHINO_MCP_TIMEOUT: "0.5" } });
    const error = await hasty.refused("rhino_execute", ENDLESS);
    assert.deepEqual([error.code, error.outcome], ["RHINO.COMMAND_TIMEOUT", "rolled_back"]);
    assert.match(error.text, /Nothing was changed/);
  });

  await t.step("cadbridge call waits instead of taking a handle", async () => {
    const env = { CADBRIDGE_HANDLE_AFTER_SECONDS: "0.1" };
    assert.match(
      (await runCli(cad.home, ["call", "rhino_query", JSON.stringify(forSeconds(0.4))], { env })).stdout,
      /^42\n/,
    );
  });

  await t.step("a key is refused the second time, and can be looked up", async () => {
    const batch = { steps: [{ command: "create_object", params: point("once") }], idempotencyKey: "once" };
    await cad.call("rhino_batch", batch);
    assert.equal((await cad.refused("rhino_batch", batch)).code, "RHINO.IDEMPOTENCY_COMPLETED");
    assert.equal((await cad.call("cad_status", { idempotencyKey: "once" })).outcome, "committed");
    assert.equal((await cad.refused("cad_status", { idempotencyKey: "never" })).code, "RHINO.NOT_FOUND");
    assert.equal(await count(), 2);
  });

  await t.step("200 calls at once all complete", async () => {
    const made = await Promise.all(
      Array.from({ length: 200 }, (_, index) => cad.call("create_object", point(`p${index}`))),
    );
    assert.equal(new Set(made.map(({ id }) => id)).size, 200);
    assert.equal(await count(), 202);
  });

  await t.step("so do 200 different scripts, while status answers", async () => {
    const numbers = Array.from({ length: 200 }, (_, index) => index);
    const answers = Promise.all(
      numbers.map((number) => cad.call("rhino_query", { code: `return ${number};` })),
    );
    assert.equal((await host()).headless, true);
    assert.deepEqual(await answers, numbers);
  });

  await t.step("only a host that is gone leaves the outcome unknown", async () => {
    const failing = cad.refused("rhino_execute", ENDLESS);
    await eventually(async () => (await host()).currentOperation);
    await cad.host.stop();
    const error = await failing;
    assert.equal(error.outcome, "unknown");
    assert.match(error.text, /no longer answers[^]*inspect the document/);
  });
});
