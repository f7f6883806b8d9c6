import { runDotnetBenchmark } from "./dotnet.ts";
import { printTable } from "./timing.ts";

export default async function benchmarkCanvas(): Promise<void> {
  const { components, wires, planMs, layoutMs, totalMs, firstMs } = await runDotnetBenchmark("Canvas.Bench");
  printTable("Grasshopper planning and layout, ms", [
    "Components",
    "Wires",
    "Plan",
    "Layout",
    "Both",
    "Both, first time",
  ], [
    [components, String(wires), planMs, layoutMs, totalMs, firstMs],
  ]);
}
