// The links below the scenarios. None of these checks changes a document.
import { tmpdir } from "node:os";
import { version } from "../../../generated/version.ts";
import type { Instance } from "../../bridge/instance.ts";
import { notRunning } from "../../bridge/router.ts";
import type { Session } from "../../calls/session.ts";
import { thisMachine } from "../../config/environment.ts";
import type { Settings } from "../../config/settings.ts";
import { HOST_NAMES, HOSTS } from "../../hosts/hosts.ts";
import type { Finding } from "../doctor/finding.ts";
import { checkInstance } from "../doctor/hosts.ts";
import { checkPlugins } from "../doctor/plugins.ts";
import { checkStartFailures } from "../doctor/start_failures.ts";
import { placesOn } from "../install/places.ts";
import { withinReach } from "../install/shares.ts";
import type { Verdict } from "./verdict.ts";

/** At most one instance of each program, or what to do about it. */
export async function connectedHosts({ bridge: { discovery } }: Session): Promise<Instance[] | string> {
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

/** Why no plugin answers, as far as the disk tells. */
export function pluginFaults({ home }: Settings): Verdict[] {
  const installed = checkPlugins(withinReach(placesOn(thisMachine())).reached, version, []);
  return [
    ...installed.map((finding) => verdictOf("link: plugin installed", finding)),
    ...checkStartFailures([home, tmpdir()], []).map((finding) => verdictOf("link: plugin started", finding)),
  ].filter(({ status }) => status === "failed");
}

/** From the listener to the main thread. The host can play scenarios if the last of these passes. */
export async function connectionLinks(instance: Instance, settings: Settings): Promise<Verdict[]> {
  const findings = await checkInstance(instance, settings, version);
  return findings.map((finding) => verdictOf(`link: ${instance.host} ${finding.check}`, finding));
}

// What doctor says of a sound link names the user's document, so it is left out.
function verdictOf(name: string, finding: Finding): Verdict {
  if (finding.status !== "fault") return { name, status: "passed" };
  return { name, status: "failed", reason: `${finding.detail.replace(/\.$/, "")}. ${finding.next}` };
}
