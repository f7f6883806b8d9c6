import { isInUse } from "../../base/disk.ts";
import { messageOf } from "../../base/errors.ts";

/** One thing to install or remove. Planning only reads, which is all that a dry run does. */
export interface Step {
  subject: string;
  path: string;
  /** What the user can do if the step fails. */
  remedy: string;
  /** What to do if another program holds the file, where that is something else. */
  ifLocked?: string;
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
  /** Asked after the change: what is left for the user to do. */
  remark?(): string | undefined;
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
  for (const step of steps) {
    const { subject, path, plan } = step;
    const say = (state: string, more = "") =>
      report.lines.push(`${state.padEnd(12)} ${subject}: ${path}${more}`);
    try {
      const change = plan();
      if (!change || "kept" in change) {
        say("unchanged", change ? ` (${change.kept})` : "");
        continue;
      }
      if (!dryRun) change.apply();
      const remark = change.backup ? `backup: ${change.backup}` : !dryRun && change.remark?.();
      say(dryRun ? `would ${change.kind}` : DONE[change.kind], remark ? ` (${remark})` : "");
      report.changed = true;
    } catch (error) {
      const { message, remedy } = obstacleTo(step, error);
      say("FAILED", `\n  Left as it was: ${message}.\n  ${remedy}`);
      report.failed = true;
    }
  }
  return report;
}

function obstacleTo({ remedy, ifLocked }: Step, error: unknown): Obstacle {
  if (error instanceof Obstacle) return error;
  if (ifLocked && isInUse(error)) return new Obstacle("another program has it open", ifLocked);
  // Windows gives this too for replacing a file that is open.
  if (ifLocked && error instanceof Deno.errors.PermissionDenied) {
    return new Obstacle("another program has it open, or you may not change it", ifLocked);
  }
  return new Obstacle(messageOf(error), remedy);
}
