import { runDotnetBenchmark } from "./dotnet.ts";
import { figure, printTable } from "./timing.ts";

interface Comparison {
  Job: string;
  Ms: number;
  Yardstick: string;
  YardstickMs: number;
  MaxRatio: number | null;
}

export default async function benchmarkCivil(): Promise<void> {
  const { triangles, rows } = await runDotnetBenchmark(
    "Civil.Bench",
    Deno.args.includes("--brief") ? ["100000"] : [],
  );
  printTable(
    `Surfaces of ${figure(triangles)} triangles, processor ms`,
    ["Job", "Time", "Against", "Its time", "Ratio", "Goal"],
    rows.map(({ Job, Ms, Yardstick, YardstickMs, MaxRatio }: Comparison) => {
      const ratio = Ms / YardstickMs;
      const goal = MaxRatio === null ? "" : `${MaxRatio} or less: ${ratio <= MaxRatio ? "met" : "missed"}`;
      return [Job, Ms, Yardstick, YardstickMs, ratio, goal];
    }),
  );
}
