import { type KillSubject, RHINO_SUBJECT, runKills } from "../../../tests/support/kills.ts";
import { printTable } from "./timing.ts";

const SUBJECTS: KillSubject[] = [RHINO_SUBJECT];

export default async function benchmarkKills(): Promise<void> {
  const seed = Date.now() % 1e6;
  const kills = Deno.args.includes("--brief") ? 50 : 1000;
  const rows = [];
  const allLosses = [];
  for (const subject of SUBJECTS) {
    const { acknowledged, interrupted, losses } = await runKills(subject, kills, seed);
    const moments = Object.entries(interrupted).sort().map(([name, count]) => `${name} ${count}`).join(", ");
    rows.push([subject.extension, String(seed), kills, moments, String(acknowledged), losses.length]);
    allLosses.push(...losses);
  }
  printTable(
    "A headless host killed at random moments",
    ["File", "Seed", "Kills", "Calls cut short", "Calls acknowledged", "Kills that lost any"],
    rows,
  );
  if (allLosses.length > 0) throw new Error(`Work was lost:\n${allLosses.slice(0, 20).join("\n")}`);
}
