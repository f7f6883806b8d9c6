import { messageOf } from "../../base/errors.ts";
import { printError, printLine } from "../../base/output.ts";
import { median } from "../../base/median.ts";
import { newOperationId } from "../../calls/audit.ts";
import type { Session } from "../../calls/session.ts";
import type { Host } from "../../hosts/hosts.ts";
import { connectedHosts } from "./links.ts";

const ROUNDS = 25;

/** Each only reads, so the figures can be taken in any open document. */
const QUERIES: Record<Host, string> = {
  rhino: "return Model.Layers.Count();",
  civil3d: "return CivilDoc.GetAlignmentIds().Count;",
};

export type StageTimes = Record<string, number>;

/** Median milliseconds per stage, for a script that is new each time and for one that repeats. */
export async function measureHost(session: Session, host: Host): Promise<Record<string, StageTimes>> {
  async function medianStages(codeOf: () => string): Promise<StageTimes> {
    const samples: StageTimes[] = [];
    while (samples.length < ROUNDS) {
      const options = { signal: new AbortController().signal, operationId: newOperationId(), trace: true };
      const startedAt = performance.now();
      const { failure, text, trace } = await session.call(`${host}_query`, { code: codeOf() }, options);
      if (failure) throw new Error(text);
      samples.push({ ...trace, totalMs: performance.now() - startedAt });
    }
    const stages = Object.keys(samples[0] ?? {});
    return Object.fromEntries(
      stages.map((stage) => [stage, median(samples.map((sample) => sample[stage] ?? 0))]),
    );
  }

  return {
    "new script": await medianStages(() => `${QUERIES[host]} // ${crypto.randomUUID()}`),
    "repeated script": await medianStages(() => QUERIES[host]),
  };
}

/** Returns the exit code. */
export async function printFigures(session: Session, json: boolean): Promise<number> {
  const instances = await connectedHosts(session);
  if (typeof instances === "string") {
    printError(instances);
    return 1;
  }
  for (const { host, health: { product } } of instances) {
    const figures = await measureHost(session, host).catch((error) => printError(messageOf(error)));
    if (!figures) return 1;
    const lines = Object.entries(figures).map(([script, stages]) =>
      `  ${script}: ${
        Object.entries(stages).map(([stage, ms]) => `${stage.replace(/Ms$/, "")} ${ms.toFixed(2)}`).join(", ")
      }`
    );
    printLine(
      json
        ? JSON.stringify({ product, ...figures })
        : [`${product}, median milliseconds`, ...lines].join("\n"),
    );
  }
  return 0;
}
