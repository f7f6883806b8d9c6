import { setLogLevel } from "../base/log.ts";
import { printError, printLine } from "../base/output.ts";
import { Session } from "../calls/session.ts";
import { UsageError } from "../config/settings.ts";
import { LOCAL_TOOLS } from "../tools/local_tools.ts";
import type { Invocation } from "./arguments.ts";
import { printFigures } from "./selftest/live_figures.ts";
import { Report } from "./selftest/report.ts";
import { Trial } from "./selftest/trial.ts";
import { firstFailure, totalsOf, type Verdict } from "./selftest/verdict.ts";

/** Plays the scenarios on each connected host. Operands narrow them to those whose names hold one of the words. */
export async function run({ flags, operands, settings }: Invocation): Promise<number> {
  setLogLevel("warn");
  if (flags.bench && flags.report !== undefined) throw new UsageError("--report does not go with --bench.");
  const session = new Session({ ...settings(), validate: "strict" }, LOCAL_TOOLS);
  if (flags.bench) return await printFigures(session, flags.json ?? false);

  const report = flags.report === undefined ? undefined : new Report(flags.report, session.settings.home);
  const holdsAny = (name: string, words: string[]) => words.some((word) => name.includes(word));
  const { verdicts, stopped } = await new Trial(session, {
    report,
    isChosen: (name) =>
      (operands.length === 0 || holdsAny(name, operands)) && !holdsAny(name, flags.skip ?? []),
    onVerdict: flags.json ? () => {} : printVerdict,
  }).run();

  if (flags.json) printLine(JSON.stringify(verdicts));
  else printSummary(verdicts, report);
  if (stopped) printError(stopped);
  return stopped || firstFailure(verdicts) ? 1 : 0;
}

function printVerdict({ status, name, reason }: Verdict): void {
  printLine(`${status.padEnd(7)} ${name}${reason ? `: ${reason}` : ""}`);
}

function printSummary(verdicts: Verdict[], report: Report | undefined): void {
  const { passed, failed, skipped } = totalsOf(verdicts);
  const first = firstFailure(verdicts);
  printLine(`${passed} passed, ${failed} failed, ${skipped} skipped`);
  if (first) {
    printLine(`The first to fail is "${first}".${failed > 1 ? " The others may follow from it." : ""}`);
  }
  if (report) printLine(`The report is in ${report.path}`);
  else if (first) printLine("For a file to attach to a bug, add --report FILE.");
}
