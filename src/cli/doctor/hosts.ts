import { CallError, messageOf } from "../../base/errors.ts";
import { REPLACED_TOKEN_ADVICE } from "../../bridge/compat/replaced.ts";
import { Discovery } from "../../bridge/discovery.ts";
import {
  describeDrawing,
  type Instance,
  instanceStatus,
  isHeadless,
  toDrawing,
} from "../../bridge/instance.ts";
import { readRecords, recordPaths } from "../../bridge/records.ts";
import { ask } from "../../bridge/wire.ts";
import { hostSettings, type Settings } from "../../config/settings.ts";
import { type Host, HOST_NAMES, HOSTS } from "../../hosts/hosts.ts";
import { fault, type Finding, ok, warning } from "./finding.ts";

/** Longer than a plugin waits for its main thread, so that the plugin gets to say what holds it. */
const ROUND_TRIP_MS = 20_000;

export interface HostReport {
  findings: Finding[];
  /** The programs in which our plugin runs. */
  listening: Host[];
}

/** Looks for hosts exactly as the server does. `installed` names the CAD programs on this machine. */
export async function checkHosts(
  settings: Settings,
  version: string,
  installed: readonly Host[],
): Promise<HostReport> {
  const discovery = new Discovery(settings);
  const surveys = await Promise.all(HOST_NAMES.map((host) => discovery.survey(host)));
  const instances = surveys.flatMap((survey) => survey.instances);
  const checked = await Promise.all(instances.map((instance) => checkInstance(instance, settings, version)));
  const unusable = surveys.flatMap((survey) => survey.faults).map(({ message }) =>
    (instances.length > 0 ? warning : fault)(
      "listener",
      message,
      "Restart the program that listens on that port.",
    )
  );
  const findings = [...checked.flat(), ...unusable];
  const ours = instances.filter((instance) => instance.connector.isOurs && !isHeadless(instance));
  return {
    findings: findings.length > 0 ? findings : [nothingListens(settings, installed)],
    listening: ours.map(({ host }) => host),
  };
}

function nothingListens(settings: Settings, [installed]: readonly Host[]): Finding {
  const folder = `${settings.home}/endpoints`;
  const records = readRecords(recordPaths(folder));
  const portOf = (host: Host) => hostSettings(settings)[host].port;
  const pinned = HOST_NAMES.filter((host) => portOf(host) !== undefined);
  if (pinned.length > 0 && records.length > 0) {
    return fault(
      "listener",
      `Nothing answers on port ${pinned.map(portOf).join(" and ")}`,
      `Remove ${pinned.map((host) => HOSTS[host].portVariable).join(" and ")} from the settings.`,
    );
  }
  const stale = records.length > 0 ? `; the records in ${folder} are of programs that have ended` : "";
  const products = HOST_NAMES.map((host) => HOSTS[host].product).join(" or ");
  const commands = HOST_NAMES.map((host) => `"cadbridge-headless ${HOSTS[host].headless.example}"`).join(
    " or ",
  );
  const next = installed
    ? HOSTS[installed].howToLoadPlugin
    : `Start ${products}, or run ${commands} from the headless folder.`;
  return fault("listener", `No host is listening${stale}`, next);
}

export async function checkInstance(
  instance: Instance,
  settings: Settings,
  version: string,
): Promise<Finding[]> {
  const { host, connector: { plugin, isOurs }, port, health } = instance;
  const status = instanceStatus(instance);
  const product = String(status.product ?? HOSTS[host].product);
  const listener = ok("listener", `${product} listens on 127.0.0.1:${port} through ${plugin}`);
  if (!isOurs) {
    const next = `Run "cadbridge install" and restart ${product}.`;
    return health.authorized === false
      ? [
        listener,
        fault("token", `${plugin}'s plugin refuses the token`, REPLACED_TOKEN_ADVICE),
      ]
      : [
        listener,
        warning("clash", `${product} answers through ${plugin}'s plugin, which lacks some commands`, next),
      ];
  }

  const restart = `Restart ${product}.`;
  if (health.authorized !== true) {
    return [
      listener,
      fault("token", `${product} refuses the token in its record`, `${restart} It writes a new record.`),
    ];
  }
  return [
    listener,
    status.version === version ? ok("plugin", `${product} runs plugin ${version}`) : fault(
      "plugin",
      `${product} runs plugin ${status.version}, and this is cadbridge ${version}`,
      `Run "cadbridge install". ${restart}`,
    ),
    ok("token", `${product} accepts the token in its record`),
    await roundTrip(instance, product, settings),
  ];
}

// Unlike health, this goes through the queue and the main thread, as every command does.
async function roundTrip(
  instance: Instance,
  product: string,
  { connectTimeoutMs }: Settings,
): Promise<Finding> {
  try {
    const patience = { connectMs: connectTimeoutMs, replyMs: ROUND_TRIP_MS };
    const drawing = toDrawing(await ask(instance, "getActiveDrawingIdentity", {}, patience));
    return ok("round trip", `${product} answers from ${describeDrawing(drawing)}`);
  } catch (error) {
    const next = error instanceof CallError && error.code === "NO_DRAWING"
      ? "Open or create a document."
      : `Close any dialog and press Esc in ${product}. If that does not help, choose Reset in its ${
        HOSTS[instance.host].command
      } command.`;
    return fault("round trip", messageOf(error), next);
  }
}
