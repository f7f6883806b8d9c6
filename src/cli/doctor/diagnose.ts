import { tmpdir } from "node:os";
import { isOnShare } from "../../base/disk.ts";
import { exists } from "../../base/files.ts";
import { findSettingsFile } from "../../config/jsonc_file.ts";
import { type Policy, policyPath } from "../../config/policy.ts";
import { configPath, defaultSettings, type Settings, UsageError } from "../../config/settings.ts";
import type { Places } from "../install/places.ts";
import { cadPrograms } from "../install/plugins.ts";
import { adviceForShares, describeShare, withinReach } from "../install/shares.ts";
import { checkClients, someClientIsHeadless } from "./clients.ts";
import { fault, type Finding, ok, warning } from "./finding.ts";
import { checkHosts } from "./hosts.ts";
import { checkPlugins } from "./plugins.ts";
import { checkStartFailures } from "./start_failures.ts";

export interface Patient {
  version: string;
  home: string;
  places: Places;
  settings(): Settings;
}

/** Each link from the client to the document, in that order. */
export async function diagnose(patient: Patient): Promise<Finding[]> {
  const { version } = patient;
  const [settings, settingsFinding] = checkSettings(patient);
  // No host can be found from there, and saying that none is listening would mislead.
  if (isOnShare(patient.home)) return [settingsFinding, checkPolicy(settings.policy)];

  const { reached: places, missed } = withinReach(patient.places);
  const installed = cadPrograms(places).filter(({ found }) => found).map(({ cad }) => cad);
  const hosts = await checkHosts(settings, version, installed);
  return [
    ...checkShares(missed),
    ...checkClients(places, patient.home, { othersUnseen: missed.length > 0 }),
    settingsFinding,
    checkPolicy(settings.policy),
    ...checkPlugins(places, version, hosts.listening),
    ...checkStartFailures([patient.home, tmpdir()], hosts.listening),
    ...someClientIsHeadless(places) ? hosts.findings.map(excuseSilence) : hosts.findings,
  ];
}

function excuseSilence(finding: Finding): Finding {
  return finding.detail.startsWith("No host is listening")
    ? ok("listener", "No CAD program is running, and cadbridge-headless --mcp starts hosts of its own")
    : finding;
}

function checkShares([missed]: string[]): Finding[] {
  if (missed === undefined) return [];
  const detail = `${describeShare(missed)}, so the plugins and client entries there were not checked`;
  return [warning("share", detail, adviceForShares())];
}

function checkSettings({ home, settings: load }: Patient): [Settings, Finding] {
  try {
    const path = configPath(home);
    return [load(), ok("settings", exists(path) ? `${path} is valid` : `No ${path}; the defaults apply`)];
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    // The other links are still checked, but only by our own records: the setting that forbids more may be unread.
    const cautious = { ...defaultSettings(home), fallbackPorts: false };
    return [
      cautious,
      fault("settings", error.message, "Correct or remove that setting, then restart your AI client."),
    ];
  }
}

function checkPolicy({ fault: reason, ...limits }: Policy): Finding {
  if (reason) {
    return fault("policy", reason, "Ask an administrator to correct it. Until then cadbridge is read-only.");
  }
  const path = findSettingsFile(policyPath());
  return ok("policy", exists(path) ? `${path} sets ${JSON.stringify(limits)}` : `No ${path}; no limits`);
}
