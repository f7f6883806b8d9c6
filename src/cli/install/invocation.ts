// What the install and uninstall commands share.
import { relative } from "node:path";
import { isOutOfReach } from "../../base/disk.ts";
import { printLine } from "../../base/output.ts";
import { homeIn, thisMachine } from "../../config/environment.ts";
import type { Invocation } from "../arguments.ts";
import { clientsNamed } from "./clients.ts";
import { installedExecutable, type Target } from "./installation.ts";
import { placesOn } from "./places.ts";
import { isRelayed, useShareRelay } from "./share_relay.ts";
import { adviceForShares, describeShare, withinReach } from "./shares.ts";
import type { StepReport } from "./step.ts";

export function targetOf({ flags }: Invocation): Target {
  useShareRelay();
  const machine = thisMachine();
  const home = homeIn(machine.env);
  return {
    places: placesOn(machine),
    home,
    clients: clientsNamed(flags.client?.flatMap((names) => names.split(",")) ?? []),
    dryRun: flags["dry-run"] ?? false,
    underInstalledHost: isRelayed() && relative(Deno.execPath(), installedExecutable(home)) === "",
  };
}

/** A place that cannot be looked at would pass for empty, so no step is taken while there is one. */
export function refusalOfShares({ places, home }: Target): StepReport | undefined {
  const [missed] = [...withinReach(places).missed, ...[home, Deno.execPath()].filter(isOutOfReach)];
  if (missed === undefined) return undefined;
  return { lines: [`${describeShare(missed)}.`, adviceForShares()], changed: false, failed: true };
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
