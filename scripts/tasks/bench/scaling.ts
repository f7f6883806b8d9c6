// How cost grows with the model, through MCP on the headless host.
import { join } from "node:path";
import { EXECUTABLE, makeHome, startHeadless } from "../../../tests/support/programs.ts";
import { seededRandom } from "../../../tests/support/random.ts";
import { Driver } from "./driver.ts";
import { randomShapes } from "./shapes.ts";
import { elapsedMs, printTable, race } from "./timing.ts";

/** Keeps a request under the wire's 8 MiB. */
const PER_CALL = 10_000;

async function measure(count: number): Promise<Map<string, number>> {
  using home = makeHome();
  const host = await startHeadless(home.path, join(home.path, "model.3dm"));
  try {
    using server = await new Driver([EXECUTABLE], home.path).initialize();
    const random = seededRandom(Date.now());
    const times = new Map<string, number>();
    const once = async (name: string, work: () => Promise<unknown>) => times.set(name, await elapsedMs(work));
    const often = async (name: string, rounds: number, work: () => Promise<unknown>) =>
      times.set(name, (await race([work], rounds))[0] ?? NaN);
    const edit = {
      code: 'Model.Transform(Model.FindByName("shape 5")[0].Id, Transform.Translation(1, 0, 0));',
    };

    // A host that is still warming up would flatter the ratio.
    await server.call("create_objects", { objects: randomShapes(2000, random) });
    await server.call("rhino_execute", edit);
    await server.call("save_document", { path: join(home.path, "warm.3dm"), copy: true });
    await server.call("undo", { steps: 2 });

    const parts = Array.from(
      { length: count / PER_CALL },
      (_, part) => randomShapes(PER_CALL, random, part * PER_CALL),
    );
    await once("Create all, 10,000 a call", async () => {
      for (const objects of parts) await server.call("create_objects", { objects });
    });
    await once("Modify each by name", async () => {
      for (const part of parts) {
        await server.call("modify_objects", {
          objects: part.map(({ name }) => ({ name, translation: [0, 0, 1] })),
        });
      }
    });
    await once("Undo that", () => server.call("undo", { steps: parts.length }));
    await often("Select all", 15, () => server.call("select_objects", {}));
    await often(
      "List the last 200",
      15,
      () => server.call("get_objects", { offset: count - 200, limit: 200 }),
    );
    await often("Summary", 15, () => server.call("get_document_summary", {}));
    await often(
      "One edit with its receipt, and its undo",
      200,
      () => server.call("rhino_execute", edit).then(() => server.call("undo", {})),
    );
    await server.call("rhino_execute", {
      code: `for (var n = 0; n < ${count / 10}; n++) Model.EnsureLayer("Spare::" + n);`,
    });
    await server.call("rhino_execute", { skill: "purge_empty_layers", checkOnly: true });
    await once(
      "Purge one empty layer for every ten objects",
      () => server.call("rhino_execute", { skill: "purge_empty_layers" }),
    );
    await once("Save", () => server.call("save_document", {}));
    return times;
  } finally {
    await host.stop();
  }
}

export default async function benchmarkScaling(): Promise<void> {
  const [small, large] = [await measure(10_000), await measure(100_000)];
  const rows = [...small].map((
    [name, ms],
  ) => [name, ms, large.get(name) ?? NaN, (large.get(name) ?? NaN) / ms]);
  printTable("Model size, ms", ["Work", "10,000 objects", "100,000 objects", "Ratio"], rows);
}
