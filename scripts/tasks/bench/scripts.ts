import { runDotnetBenchmark } from "./dotnet.ts";
import { printTable } from "./timing.ts";

export default async function benchmarkScripts(): Promise<void> {
  const { references, ours, stock, memory } = await runDotnetBenchmark("Scripting.Bench");
  printTable(`Compiling and running a script (${references} references), ms`, [
    "Script",
    "Stock Roslyn",
    "Ours",
    "Times faster",
  ], [
    ["The first", stock.firstMs, ours.firstMs, stock.firstMs / ours.firstMs],
    ["Each new one", stock.newMs, ours.newMs, stock.newMs / ours.newMs],
  ]);
  const samples: { scripts: number; workingSetMb: number }[] = memory;
  printTable("Memory over different scripts", ["Scripts", ...samples.map(({ scripts }) => String(scripts))], [
    ["Working set, MB", ...samples.map(({ workingSetMb }) => workingSetMb)],
  ]);
}
