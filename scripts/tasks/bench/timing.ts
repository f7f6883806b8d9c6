import { median } from "../../../src/base/median.ts";
import { printLine } from "../../../src/base/output.ts";

export async function elapsedMs(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/**
 * The median time of each contender. They take turns, so that a change in the machine's load falls on all alike,
 * and the first fifth of the rounds only warms them up.
 */
export async function race(
  contenders: (() => Promise<unknown>)[],
  rounds: number,
  callsPerTurn = 1,
): Promise<number[]> {
  const samples = contenders.map((): number[] => []);
  for (let round = -Math.ceil(rounds / 5); round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) {
      for (let call = 0; call < callsPerTurn; call++) {
        const milliseconds = await elapsedMs(contender);
        if (round >= 0) samples[index]?.push(milliseconds);
      }
    }
  }
  return samples.map(median);
}

export function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString("en-US");
}

export function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  const line = (cells: (string | number)[]) =>
    `| ${cells.map((cell) => typeof cell === "number" ? figure(cell) : cell).join(" | ")} |`;
  printLine(
    [`### ${title}`, "", line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line), ""].join("\n"),
  );
}
