import { runChaos } from "../../../tests/support/chaos.ts";
import { printTable } from "./timing.ts";

export default async function benchmarkFaults(): Promise<void> {
  const seed = Date.now() % 1e6;
  const { writes, onKeptConnections, faults, outcomes, contradictions } = await runChaos(10_000, seed);
  const counts = (tally: Record<string, number>) =>
    Object.entries(tally).sort().map(([name, count]) => `${name} ${count}`).join(", ");
  printTable("Writes through a faulty connection", [
    "Seed",
    "Writes",
    "On a kept connection",
    "Faults",
    "Reported outcomes",
    "Contradicted by the model",
  ], [
    [String(seed), writes, onKeptConnections, counts(faults), counts(outcomes), contradictions.length],
  ]);
  if (contradictions.length > 0) {
    throw new Error(`Outcomes were wrong:\n${contradictions.slice(0, 20).join("\n")}`);
  }
}
