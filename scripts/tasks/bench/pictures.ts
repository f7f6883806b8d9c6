// Pictures on the headless host. With --baseline=<path of an older cadbridge-headless>, that host draws the same models.
import { join } from "node:path";
import { median } from "../../../src/base/median.ts";
import { EXECUTABLE, HEADLESS, makeHome, startHost } from "../../../tests/support/programs.ts";
import { seededRandom } from "../../../tests/support/random.ts";
import { Driver } from "./driver.ts";
import { elapsedMs, printTable } from "./timing.ts";

const LATER_PICTURES = 5;
const HOST_STARTS = 3;

type Build = (cad: Driver, random: () => number) => Promise<unknown>;

function boxes(count: number, columns: number, random: () => number): object[] {
  return Array.from({ length: count }, (_, index) => ({
    type: "BOX",
    params: { width: 4 + 4 * random(), length: 4 + 4 * random(), height: 5 + 25 * random() },
    translation: [10 * (index % columns), 10 * Math.floor(index / columns), 0],
  }));
}

const loose: Build = (cad, random) => cad.call("create_objects", { objects: boxes(2000, 45, random) });

// 100 boxes make a block, 10 of those a row, and there are 100 rows.
const nested: Build = (cad, random) => {
  const places = (count: number, at: (index: number) => number[]) =>
    Array.from({ length: count - 1 }, (_, index) => at(index + 1));
  const steps: [string, object][] = [
    ["create_objects", { objects: boxes(100, 10, random) }],
    ["create_block", { name: "Cell", object_ids: ["$0"], base_point: [0, 0, 0] }],
    ["insert_block", { block: "Cell", points: places(10, (index) => [110 * index, 0, 0]) }],
    ["create_block", { name: "Row", where: { block: "Cell" }, base_point: [0, 0, 0] }],
    ["insert_block", {
      block: "Row",
      points: places(100, (index) => [1150 * (index % 4), 120 * Math.floor(index / 4), 0]),
    }],
  ];
  return cad.call("rhino_batch", { steps: steps.map(([command, params]) => ({ command, params })) });
};

export default async function benchmarkPictures(): Promise<void> {
  const baseline = Deno.args.find((argument) => argument.startsWith("--baseline="))?.slice(
    "--baseline=".length,
  );
  const few = await timePictures(HEADLESS, loose);
  const many = await timePictures(HEADLESS, nested);
  const ratios = (slow: number[], fast: number[]) => slow.map((time, index) => time / (fast[index] ?? NaN));
  const rows: (string | number)[][] = [
    ["2,000 boxes, ms", ...few],
    ["100,000 boxes in nested blocks, ms", ...many],
    ["100,000 as a multiple of 2,000", ...ratios(many, few)],
  ];
  if (baseline) {
    const before = await timePictures(baseline, loose);
    rows.push(["2,000 boxes on the baseline, ms", ...before], ["Times faster", ...ratios(before, few)]);
  }
  printTable("Pictures of 800 by 600, through MCP", ["Model", "First picture", "Later pictures"], rows);
}

async function timePictures(program: string, build: Build): Promise<number[]> {
  const [firsts, laters]: [number[], number[]] = [[], []];
  for (let start = 0; start < HOST_STARTS; start++) {
    using home = makeHome();
    const host = await startHost(home.path, [program, join(home.path, "model.3dm")]);
    try {
      using cad = await new Driver([EXECUTABLE], home.path).initialize();
      await build(cad, seededRandom(Date.now()));
      const picture = () => elapsedMs(() => cad.call("capture_viewport", {}));
      firsts.push(await picture());
      for (let count = 0; count < LATER_PICTURES; count++) laters.push(await picture());
    } finally {
      await host.stop();
    }
  }
  return [median(firsts), median(laters)];
}
