// What the install and uninstall commands share.
import { printLine } from "../../base/output.ts";
import { homeIn, thisMachine } from "../../config/environment.ts";
import { UsageError } from "../../config/values.ts";
import type { Invocation } from "../arguments.ts";
import { clientsNamed } from "./clients.ts";
import type { Target } from "./installation.ts";
import { placesOn } from "./places.ts";
import type { StepReport } from "./step.ts";

export function targetOf({ command, operands: [stray], flags }: Invocation): Target {
  // Ignoring it would turn "uninstall cursor" into the removal of everything.
  if (stray !== undefined) {
    throw new UsageError(`Unexpected "${stray}". To name a client: cadbridge ${command} --client ${stray}`);
  }
  const machine = thisMachine();
  return {
    places: placesOn(machine),
    home: homeIn(machine.env),
    clients: clientsNamed(flags.client?.flatMap((names) => names.split(",")) ?? []),
    dryRun: flags["dry-run"] ?? false,
  };
}

/** Returns the exit code. */
export function printReport(
  { lines, changed, failed }: StepReport,
  { dryRun }: Target,
  afterChange: string,
): number {
  const outcome = dryRun
    ? "This was a dry run: nothing was changed."
    : changed
    ? afterChange
    : "Nothing was changed.";
  printLine([...lines, outcome].join("\n"));
  return failed ? 1 : 0;
}
