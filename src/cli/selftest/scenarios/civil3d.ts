import assert from "node:assert/strict";
import { ADD_LINE, civilScenario, COUNT } from "../civil_stage.ts";
import type { Reply, Scenario } from "../scenario.ts";

export const scenarios: Scenario[] = [
  civilScenario("civil3d: only a finished write stays", async (drawing) => {
    const { call, query, refused, expectedDrawing, headless } = drawing;
    const failure = async (code: string, options = {}) =>
      (await refused("civil3d_execute", { code, expectedDrawing, ...options })).code;
    const before = await query(COUNT);
    await query(`${ADD_LINE} Transaction.Commit();`);
    await call("civil3d_execute", { code: ADD_LINE, expectedDrawing, preview: true });
    assert.equal(await failure(`${ADD_LINE} throw new Exception();`), "CIVIL3D.TRANSACTION_FAILED");
    assert.equal(await failure(`${ADD_LINE} while (true) { }`, { timeoutSeconds: 1 }), "CIVIL3D.TIMEOUT");
    if (!headless) assert.equal(await failure(ADD_LINE, { saveDrawing: true }), "CIVIL3D.SAVE_PATH_REQUIRED");
    const other = { ...expectedDrawing, fingerprintGuid: crypto.randomUUID() };
    assert.equal(await failure(ADD_LINE, { expectedDrawing: other }), "CIVIL3D.DRAWING_MISMATCH");
    assert.equal(await query(COUNT), before);

    const once = { code: `${ADD_LINE} return line.Length;`, idempotencyKey: crypto.randomUUID() };
    assert.equal(await call("civil3d_execute", { ...once, expectedDrawing }), 5);
    assert.equal(await failure(once.code, once), "CIVIL3D.IDEMPOTENCY_COMPLETED");
    assert.equal(await query(COUNT), before + 1);
  }, { commands: ["civil3d_execute"] }),

  civilScenario("civil3d: receipts name what changed", async ({ result, skill, expectedDrawing }) => {
    const changes = async (code: string) =>
      ((await result("civil3d_execute", { code, expectedDrawing })).attachments?.receipt as Reply).changes;
    const { handle } = await skill("create_polyline", { vertices: [[0, 0], [1, 0]] });
    const polyline =
      `((Polyline)Transaction.GetObject(Database.GetObjectId(false, new Handle(0x${handle}), 0), OpenMode.ForWrite))`;
    assert.equal((await changes(ADD_LINE)).added.byType.Line, 1);
    assert.equal((await changes(`${polyline}.Elevation = 2;`)).modified.byType.Polyline, 1);
    assert.equal((await changes(`${polyline}.Erase();`)).erased.items[0].handle, handle);
  }),
];
