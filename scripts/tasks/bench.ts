// Usage: deno task bench [names...] [--brief]. Prints Markdown tables; docs/performance.md holds the last full run.
import { cpus } from "node:os";
import { printLine } from "../../src/base/output.ts";
import { buildYardstick } from "./bench/driver.ts";
import { build } from "./build.ts";

const BENCHMARKS = [
  "server",
  "shortcuts",
  "first_calls",
  "features",
  "scaling",
  "workflows",
  "pictures",
  "scripts",
  "canvas",
  "civil",
  "tables",
  "skills",
  "jobs",
  "faults",
  "kills",
];

const names = Deno.args.filter((argument) => !argument.startsWith("--"));
const unknown = names.find((name) => !BENCHMARKS.includes(name));
if (unknown) throw new Error(`Cannot run the benchmark "${unknown}": choose from ${BENCHMARKS.join(", ")}`);

await build(["server", "headless"]);
await buildYardstick();
printLine(`${cpus().length} cores of ${cpus()[0]?.model}, ${Deno.build.target}\n`);
for (const name of names.length > 0 ? names : BENCHMARKS) {
  await (await import(`./bench/${name}.ts`)).default();
}
