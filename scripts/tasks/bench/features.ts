// Each feature on the real headless host, through each interface. The yardstick forwards the same request to the same host.
import { join } from "node:path";
import type { JsonObject } from "../../../src/base/json.ts";
import { exchange, openEnvelope } from "../../../src/bridge/wire.ts";
import type { Reply } from "../../../src/cli/selftest/scenario.ts";
import { EXECUTABLE, makeHome, startHeadless } from "../../../tests/support/programs.ts";
import { seededRandom } from "../../../tests/support/random.ts";
import { callFromShell, Driver, yardstickCommand } from "./driver.ts";
import { randomShapes } from "./shapes.ts";
import { printTable, race } from "./timing.ts";

interface Work {
  name: string;
  tool: string;
  args: JsonObject;
  /** What the server makes of the call, where that differs. */
  wire?: { method: string; params: JsonObject };
  rounds?: number;
}

const script = (name: string, code: string): Work => ({
  name,
  tool: "rhino_query",
  args: { code },
  wire: { method: "executeCode", params: { code, readOnly: true } },
});

export default async function benchmarkFeatures(): Promise<void> {
  using home = makeHome();
  const host = await startHeadless(home.path, join(home.path, "model.3dm"));
  try {
    using ours = await new Driver([EXECUTABLE], home.path).initialize();
    using yardstick = await new Driver(yardstickCommand(host.record), home.path).initialize();
    const send = async (request: JsonObject): Promise<Reply> =>
      openEnvelope(await exchange(host.record, request, { connectMs: 5000, replyMs: 600_000 })).value;

    // New shapes on every run, so that nothing can be tuned to them.
    const random = seededRandom(Date.now());
    const { ids } = await send({ method: "create_objects", params: { objects: randomShapes(2000, random) } });
    const move = { id: ids[0], translation: [1, 0, 0] };
    const batch = (count: number) => ({
      steps: Array(count).fill({ command: "modify_object", params: move }),
    });
    const works: Work[] = [
      { name: "Read one object", tool: "get_object_info", args: { id: ids[0] } },
      { name: "List 200 objects", tool: "get_objects", args: { limit: 200 } },
      { name: "Summarise 2,000 objects", tool: "get_document_summary", args: {} },
      { name: "Select by name", tool: "select_objects", args: { filters: { name: ["shape 7"] } } },
      { name: "Move one object", tool: "modify_object", args: move },
      { name: "Measure one object", tool: "analyze_objects", args: { id: ids[1] } },
      {
        name: "Measure 100 objects",
        tool: "analyze_objects",
        args: { object_ids: ids.slice(0, 100) },
        rounds: 5,
      },
      { name: "Batch of 3 steps", tool: "rhino_batch", args: batch(3) },
      { name: "Batch of 1,000 steps", tool: "rhino_batch", args: batch(1000), rounds: 5 },
      script("Repeated script", "return Model.ObjectCount;"),
      script(
        "Script returning 500 rows",
        "return Model.Objects.Take(500).Select(o => new { o.Id, o.Name });",
      ),
      { name: "Picture of 2,000 objects", tool: "capture_viewport", args: {}, rounds: 3 },
      { name: "Save 2,000 objects", tool: "save_document", args: {}, rounds: 5 },
      { name: "Create one object", tool: "create_object", args: randomShapes(1, random)[0] ?? {} },
      {
        name: "Create 1,000 objects",
        tool: "create_objects",
        args: { objects: randomShapes(1000, random) },
        rounds: 5,
      },
    ];

    const rows: (string | number)[][] = [];
    for (const { name, tool, args, wire = { method: tool, params: args }, rounds } of works) {
      const warm = [() => send(wire), () => ours.call(tool, args), () => yardstick.call("send", wire)];
      const [onWire = NaN, mcp = NaN, plain = NaN] = await race(warm, rounds ?? 20, rounds ? 1 : 20);
      const [shell = NaN] = await race([() => callFromShell(home.path, tool, args)], 3);
      rows.push([name, onWire, mcp, plain, (mcp / plain).toFixed(2), shell]);
    }
    printTable("Features on the headless host, ms", [
      "Work",
      "Wire",
      "MCP",
      "Yardstick",
      "Share",
      "`cadbridge call`",
    ], rows);
  } finally {
    await host.stop();
  }
}
