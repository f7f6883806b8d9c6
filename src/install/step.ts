import { messageOf } from "../bridge/errors.ts";

/** One thing to install or remove. Planning only reads, which is all that a dry run does. */
export interface Step {
  subject: string;
  path: string;
  /** What the user can do if the step fails. */
  remedy: string;
  /** The change to make, or nothing if there is none. */
  plan(): Change | undefined;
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

/** A step that fails does not stop the others. */
export function runSteps(steps: readonly Step[], { dryRun }: { dryRun: boolean }): StepReport {
  const report: StepReport = { lines: [], changed: false, failed: false };
  for (const { subject, path, remedy, plan } of steps) {
    const say = (state: string, more = "") =>
      report.lines.push(`${state.padEnd(12)} ${subject}: ${path}${more}`);
    try {
      const change = plan();
      if (!change) {
        say("unchanged");
        continue;
      }
      if (!dryRun) change.apply();
      say(
        dryRun ? `would ${change.kind}` : DONE[change.kind],
        change.backup ? ` (backup: ${change.backup})` : "",
      );
      report.changed = true;
    } catch (error) {
      say("FAILED", `\n  Left as it was: ${messageOf(error)}.\n  ${remedy}`);
      report.failed = true;
    }
  }
  return report;
}
