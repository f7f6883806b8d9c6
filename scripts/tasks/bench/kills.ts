import { KILL_SUBJECTS, type KillSubject } from "../../../tests/support/kill_subjects.ts";
import { runKills } from "../../../tests/support/kills.ts";
import { printTable } from "./timing.ts";

// A LandXML host must load the compiler before its first edit, so a kill of it takes four times as long.
const KILLS: Record<KillSubject["extension"], number> = { ".3dm": 800, ".xml": 200 };

export default async function benchmarkKills(): Promise<void> {
  const seed = Date.now() % 1e6;
  const rows = [];
  const allLosses = [];
  for (const subject of KILL_SUBJECTS) {
    const kills = KILLS[subject.extension] / (Deno.args.includes("--brief") ? 20 : 1);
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
