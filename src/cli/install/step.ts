import { messageOf } from "../../base/errors.ts";

/** One thing to install or remove. Planning only reads, which is all that a dry run does. */
export interface Step {
  subject: string;
  path: string;
  /** What the user can do if the step fails. */
  remedy: string;
  /** The change to make, the reason for making none, or nothing if all is as it should be. */
  plan(): Change | { kept: string } | undefined;
}

/** A failure that the step's usual remedy would not cure. */
export class Obstacle extends Error {
  readonly remedy: string;

  constructor(message: string, remedy: string) {
    super(message);
    this.remedy = remedy;
  }
}

export interface Change {
  kind: "write" | "remove";
  /** Where the present content will be kept. */
  backup?: string | undefined;
  apply(): void;
}

export interface StepReport {
  lines: string[];
  changed: boolean;
  failed: boolean;
}

const DONE = { write: "wrote", remove: "removed" };

/** Runs the steps only if those of the report have all succeeded, and reports on both. */
export function thenRun(
  report: StepReport,
  steps: readonly Step[],
  options: { dryRun: boolean },
): StepReport {
  if (report.failed) return report;
  const { lines, changed, failed } = runSteps(steps, options);
  return { lines: [...report.lines, ...lines], changed: report.changed || changed, failed };
}

/** A step that fails does not stop the others. */
export function runSteps(steps: readonly Step[], { dryRun }: { dryRun: boolean }): StepReport {
  const report: StepReport = { lines: [], changed: false, failed: false };
  for (const { subject, path, remedy, plan } of steps) {
    const say = (state: string, more = "") =>
      report.lines.push(`${state.padEnd(12)} ${subject}: ${path}${more}`);
    try {
      const change = plan();
      if (!change || "kept" in change) {
        say("unchanged", change ? ` (${change.kept})` : "");
        continue;
      }
      if (!dryRun) change.apply();
      say(
        dryRun ? `would ${change.kind}` : DONE[change.kind],
        change.backup ? ` (backup: ${change.backup})` : "",
      );
      report.changed = true;
    } catch (error) {
      const next = error instanceof Obstacle ? error.remedy : remedy;
      say("FAILED", `\n  Left as it was: ${messageOf(error)}.\n  ${next}`);
      report.failed = true;
    }
  }
  return report;
}
