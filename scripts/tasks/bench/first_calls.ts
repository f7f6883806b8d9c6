// The first call of a session, on a headless host that started with the client: at once, and after a pause.
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { JsonObject } from "../../../src/base/json.ts";
import { median } from "../../../src/base/median.ts";
import { makeHome, serverCommand, startHeadless } from "../../../tests/support/programs.ts";
import { Driver } from "./driver.ts";
import { elapsedMs, printTable } from "./timing.ts";

const ROUNDS = Deno.args.includes("--brief") ? 1 : 5;
const PAUSE_MS = 2000;

const LAYER_NAMES = `var names = new List<string>();
foreach (var layer in Model.Layers) if (layer.Name.Length > 0) names.Add(layer.Name.ToUpperInvariant());
return new { names.Count, names };`;

const WORK: { work: string; file: string; tool: string; args: JsonObject }[] = [
  { work: "Status", file: "model.3dm", tool: "cad_status", args: {} },
  { work: "Summary", file: "model.3dm", tool: "get_document_summary", args: {} },
  {
    work: "Create a box",
    file: "model.3dm",
    tool: "create_object",
    args: { type: "BOX", params: { width: 1, length: 2, height: 3 } },
  },
  { work: "A script", file: "model.3dm", tool: "rhino_query", args: { code: LAYER_NAMES } },
  { work: "A skill", file: "model.3dm", tool: "rhino_query", args: { skill: "quantity_takeoff" } },
  { work: "A skill on LandXML", file: "site.xml", tool: "civil3d_query", args: { skill: "list_surfaces" } },
];

export default async function benchmarkFirstCalls(): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const each of WORK) {
    const atOnce: number[] = [];
    const later: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      atOnce.push(await firstCallMs(each, 0));
      later.push(await firstCallMs(each, PAUSE_MS));
    }
    rows.push([each.work, median(atOnce), median(later), median(atOnce) / median(later)]);
  }
  printTable("The first call, ms", ["Work", "At once", "2 s after connecting", "Times faster"], rows);
}

async function firstCallMs({ file, tool, args }: typeof WORK[number], pauseMs: number): Promise<number> {
  using home = makeHome();
  const host = await startHeadless(home.path, join(home.path, file));
  try {
    using driver = new Driver(serverCommand("compiled"), home.path);
    await (await driver.initialize()).request("tools/list");
    await pause(pauseMs);
    return await elapsedMs(() => driver.call(tool, args));
  } finally {
    await host.stop();
  }
}
