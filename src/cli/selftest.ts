import { scenarios } from "../../generated/scenarios.ts";
import { messageOf } from "../base/errors.ts";
import { setLogLevel } from "../base/log.ts";
import { printError, printLine } from "../base/output.ts";
import type { Instance } from "../bridge/instance.ts";
import { notRunning } from "../bridge/router.ts";
import { Session } from "../calls/session.ts";
import { HOST_NAMES, HOSTS } from "../hosts/hosts.ts";
import { LOCAL_TOOLS } from "../tools/local_tools.ts";
import type { Invocation } from "./arguments.ts";
import { measureHost } from "./selftest/live_figures.ts";
import { Runner, type Verdict } from "./selftest/runner.ts";

/** Plays the scenarios on each connected host. Operands narrow them to those whose names hold one of the words. */
export async function run({ flags, operands, settings }: Invocation): Promise<number> {
  setLogLevel("warn");
  const session = new Session({ ...settings(), validate: "strict" }, LOCAL_TOOLS);
  const instances = await connectedHosts(session);
  if (typeof instances === "string") {
    printError(instances);
    return 1;
  }
  if (flags.bench) return await printFigures(session, instances, flags.json ?? false);

  const folder = Deno.makeTempDirSync({ prefix: "cadbridge-selftest-" });
  try {
    const runners = instances.map((instance) => ({
      host: instance.host,
      runner: new Runner(session, instance, folder),
    }));
    for (const { host, runner } of runners) {
      const objection = await runner.findObjection();
      if (!objection) continue;
      printError(
        `selftest changes the document, and ${objection}. Open a new, empty one in ${
          HOSTS[host].product
        } first.`,
      );
      return 1;
    }

    const verdicts: Verdict[] = [];
    for (const scenario of scenarios) {
      if (operands.length > 0 && !operands.some((word) => scenario.name.includes(word))) continue;
      const verdict = await runners.find(({ host }) => host === (scenario.host ?? "rhino"))?.runner.play(
        scenario,
      );
      if (runners.some(({ runner }) => runner.strayed)) {
        printError(
          "selftest stopped, because the host closed or went to another document. That one was not touched.",
        );
        return 1;
      }
      if (verdict) verdicts.push(verdict);
      if (verdict && !flags.json) {
        printLine(
          `${verdict.status.padEnd(7)} ${verdict.name}${verdict.reason ? `: ${verdict.reason}` : ""}`,
        );
      }
    }
    const count = (status: Verdict["status"]) =>
      verdicts.filter((verdict) => verdict.status === status).length;
    printLine(
      flags.json
        ? JSON.stringify(verdicts)
        : `${count("passed")} passed, ${count("failed")} failed, ${count("skipped")} skipped`,
    );
    return count("failed") > 0 || count("passed") === 0 ? 1 : 0;
  } finally {
    // The last scenario leaves Rhino in a file there, which it may keep locked.
    await Deno.remove(folder, { recursive: true }).catch(() => printError(`Left ${folder} behind.`));
  }
}

async function printFigures(session: Session, instances: Instance[], json: boolean): Promise<number> {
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

/** At most one instance of each program, or what to do about it. */
async function connectedHosts({ bridge: { discovery } }: Session): Promise<Instance[] | string> {
  const surveys = await Promise.all(
    HOST_NAMES.map(async (host) => ({ host, ...await discovery.survey(host) })),
  );
  const instances = surveys.flatMap((survey) => survey.instances);
  if (instances.length === 0) {
    return surveys.map((survey) => notRunning(survey.host, survey).message).join("\n");
  }
  const crowded = surveys.find((survey) => survey.instances.length > 1);
  if (crowded) {
    const { product, portVariable } = HOSTS[crowded.host];
    return `Several instances of ${product} are running. Close all but one, or pin its port with ${portVariable}.`;
  }
  const foreign = instances.find(({ connector }) => !connector.isOurs);
  return foreign
    ? `selftest needs the cadbridge plugin, and found ${foreign.connector.plugin}'s. Run "cadbridge install".`
    : instances;
}
