export interface Verdict {
  name: string;
  status: "passed" | "failed" | "skipped";
  reason?: string;
  /** What a failed scenario sent, in order. */
  calls?: CallRecord[];
}

/** Without arguments or results. */
export interface CallRecord {
  command: string;
  skill?: string;
  /** The code, if the call failed. */
  error?: string;
  /** The plugin's exception with its stack. */
  exception?: string | undefined;
}

export type Totals = Record<Verdict["status"], number>;

export function totalsOf(verdicts: readonly Verdict[]): Totals {
  const totals = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of verdicts) totals[status]++;
  return totals;
}

export function firstFailure(verdicts: readonly Verdict[]): string | undefined {
  return verdicts.find(({ status }) => status === "failed")?.name;
}
