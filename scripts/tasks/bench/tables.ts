// How the cost of point files and tables grows, through MCP on the LandXML host.
import { join } from "node:path";
import { seededRandom } from "../../../tests/support/random.ts";
import { startSite } from "../../../tests/support/site.ts";
import { elapsedMs, figure, printTable } from "./timing.ts";

/** In a random order of numbers, so that every point is renumbered. */
function pointFile(count: number, description: string): string {
  const random = seededRandom(count);
  const coordinate = (from: number, range: number) => (from + range * random()).toFixed(3);
  return Array.from({ length: count }, (_, index) => {
    const number = 1000 + index * 7919 % count;
    return [number, coordinate(5e6, 2000), coordinate(4e5, 2000), coordinate(100, 20), description].join(",");
  }).join("\r\n");
}

/** Known only on Linux. */
function peakMegabytes(processId: number | undefined): number {
  if (Deno.build.os !== "linux") return NaN;
  return Number(/VmHWM:\s*(\d+)/.exec(Deno.readTextFileSync(`/proc/${processId}/status`))?.[1]) / 1024;
}

async function measure(count: number): Promise<Map<string, number>> {
  await using site = await startSite();
  const file = (name: string, text: string) => (Deno.writeTextFileSync(join(site.home, name), text), name);
  const at = (name: string) => join(site.home, name);
  const patient = { timeoutSeconds: 1800 };
  const read = (name: string) =>
    site.query(`return ReadPoints(${JSON.stringify(at(name))}, "PNEZD").Points.Count;`);
  const importFile = (name: string) =>
    site.skill("import_point_file", { path: at(name), format: "PNEZD" }, patient);
  const write = (skill: string) => site.skill(skill, { csvPath: at(`${crypto.randomUUID()}.csv`) }, patient);

  const small = file("warm.csv", '1,0,0,0,"EP"');
  await read(small);
  await importFile(small);
  await write("export_point_file");
  await write("list_cogo_points");
  const before = peakMegabytes(site.host?.process.pid);

  const plain = file("plain.csv", pointFile(count, "GS"));
  const quoted = file("quoted.csv", pointFile(count, '"GS"'));
  return new Map([
    ["Import, ms", await elapsedMs(() => importFile(plain))],
    ["Rise in the host's peak memory, MB", peakMegabytes(site.host?.process.pid) - before],
    ["Read alone, ms", await elapsedMs(() => read(plain))],
    ["Read alone, with quotes, ms", await elapsedMs(() => read(quoted))],
    ["Export a point file, ms", await elapsedMs(() => write("export_point_file"))],
    ["Write a table with csvPath, ms", await elapsedMs(() => write("list_cogo_points"))],
  ]);
}

export default async function benchmarkTables(): Promise<void> {
  const count = Deno.args.includes("--brief") ? 200_000 : 1_000_000;
  const [small, large] = [await measure(count / 10), await measure(count)];
  printTable(
    "Point files on the LandXML host",
    ["Work", `${figure(count / 10)} points`, `${figure(count)} points`, "Ratio"],
    [...small].map(([name, cost]) => [name, cost, large.get(name) ?? NaN, (large.get(name) ?? NaN) / cost]),
  );
}
