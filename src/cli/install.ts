import { version } from "../../generated/version.ts";
import { readConfig, settingsFromFlags } from "../config/settings.ts";
import type { Invocation } from "./arguments.ts";
import { install, installedExecutable } from "./install/installation.ts";
import { printReport, refusalOfShares, targetOf } from "./install/invocation.ts";
import { runningPackage } from "./install/package.ts";

export function run(invocation: Invocation): Promise<number> {
  const target = targetOf(invocation);
  const { tools, readOnly } = settingsFromFlags(invocation.flags);
  const toolsAreConfigured = readConfig(target.home).tools !== undefined;
  const report = refusalOfShares(target) ?? install(runningPackage(version), {
    ...target,
    homeIsMoved: Boolean(Deno.env.get("CADBRIDGE_HOME")),
    toolsAreConfigured,
    tools: tools?.join(","),
    readOnly,
    headless: invocation.flags.headless,
  });
  const next = `Restart your CAD program and your AI client, then run: "${
    installedExecutable(target.home)
  }" doctor`;
  return Promise.resolve(printReport(report, target, next));
}
