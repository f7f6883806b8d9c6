import type { Invocation } from "./arguments.ts";
import { uninstall } from "./install/installation.ts";
import { printReport, refusalOfShares, targetOf } from "./install/invocation.ts";

export function run(invocation: Invocation): Promise<number> {
  const target = targetOf(invocation);
  const kept = `Your settings, skills, journal and backups stay in ${target.home}.`;
  return Promise.resolve(printReport(refusalOfShares(target) ?? uninstall(target), target, kept));
}
