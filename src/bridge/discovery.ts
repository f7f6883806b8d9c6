import { CallError } from "../base/errors.ts";
import { hostSettings, type Settings } from "../config/settings.ts";
import type { Host } from "../hosts/hosts.ts";
import { replacedPluginFinders } from "./compat/replaced.ts";
import { askHealth } from "./health.ts";
import type { Instance } from "./instance.ts";
import { KeptConnections } from "./kept_connections.ts";
import { findLaunchedHost } from "./launched_hosts.ts";
import { OwnConnector } from "./own_connector.ts";
import type { PluginFinder, RecordKind } from "./plugin_finder.ts";
import { type EndpointRecord, readRecords, recordPaths } from "./records.ts";

/** How long a health reply vouches for a port. */
const FRESH_MS = 2000;
/** A refused connection costs a second on Windows, so a record that was refused is left alone for a while. */
const REFUSAL_MS = 30_000;

export interface Survey {
  instances: Instance[];
  /** Why something that looked like a plugin could not be used. */
  faults: CallError[];
}

/** Undefined, or CONNECTION_FAILED, if no plugin is there. */
type Probe = Promise<Instance | undefined>;

/** Finds the running hosts: by our records, by other plugins' records, and last on those plugins' ports. */
export class Discovery {
  readonly #settings: Settings;
  readonly #folder: string;
  readonly #others: Record<Host, PluginFinder>;
  readonly #surveys = new Map<Host, { files: string; answeredAt: number; survey: Promise<Survey> }>();
  readonly #kept = new KeptConnections();
  readonly #refusedAt = new Map<string, number>();
  readonly #portSilentAt = new Map<Host, number>();

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#folder = `${settings.home}/endpoints`;
    this.#others = replacedPluginFinders(settings);
  }

  /** The folders are checked on every call, so that a second program is noticed at once. */
  survey(host: Host, { fresh = false } = {}): Promise<Survey> {
    const last = fresh ? undefined : this.#surveys.get(host);
    const known = last && performance.now() - last.answeredAt < FRESH_MS ? last : undefined;
    const ours = recordPaths(this.#folder);
    const theirs = recordPaths(this.#others[host].records?.folder);
    const files = `${ours}|${theirs}`;
    if (known?.files === files) return known.survey;

    const survey = this.#probeAll(host, { ours, theirs, fresh });
    // It is shared while it is under way, and ages from its end.
    const entry = { files, answeredAt: Infinity, survey };
    this.#surveys.set(host, entry);
    return survey.finally(() => entry.answeredAt = performance.now());
  }

  /** Only the instances that run our plugin. It tries no port that our own records do not name. */
  surveyOwn(host: Host): Promise<Survey> {
    return gather(this.#probeOwn(host, recordPaths(this.#folder)));
  }

  async #probeAll(
    host: Host,
    { ours, theirs, fresh }: { ours: string[]; theirs: string[]; fresh: boolean },
  ): Promise<Survey> {
    const { records: kind, defaultPort, triesDefaultPort, probe } = this.#others[host];
    const others = kind ? this.#probeRecords(host, readRecords(theirs), kind) : [];
    const survey = await gather([...this.#probeOwn(host, ours), ...others]);
    survey.instances = oncePerProcess(survey.instances);

    const port = this.#pinnedPort(host) ?? (triesDefaultPort ? defaultPort : undefined);
    // A recorded plugin that is slow to answer is still there, and must not be passed over for another.
    const foundNoProgram = survey.faults.length === 0 &&
      survey.instances.every(({ isLaunched }) => isLaunched);
    const wasSilent = survey.instances.length > 0 && this.#portWasSilent(host, fresh);
    if (foundNoProgram && !wasSilent && port !== undefined) {
      const { instances, faults } = await gather([probe(port)]);
      survey.instances.push(...instances);
      // What is on that port may be any program, which is no reason to doubt a launched host.
      if (survey.instances.length === 0) survey.faults.push(...faults);
      if (instances.length === 0) this.#portSilentAt.set(host, performance.now());
      else this.#portSilentAt.delete(host);
    }
    if (survey.instances.length === 0) this.#surveys.delete(host);
    return survey;
  }

  /** Beside a launched host, every call would pay for the same refusal. So only a fresh survey tries again, in time. */
  #portWasSilent(host: Host, fresh: boolean): boolean {
    const silentAt = this.#portSilentAt.get(host);
    return silentAt !== undefined && (!fresh || performance.now() - silentAt < REFUSAL_MS);
  }

  #pinnedPort(host: Host): number | undefined {
    const { port } = hostSettings(this.#settings)[host];
    return port === this.#others[host].defaultPort ? undefined : port;
  }

  #probeOwn(host: Host, paths: string[]): Probe[] {
    const kind: RecordKind = {
      tokenOf: ({ token }) => token,
      connect: (record) => new OwnConnector(record, this.#settings, () => this.#findAgain(host, record)),
    };
    const keeping = (record: EndpointRecord) => ({ ...record, kept: this.#kept });
    const probes = this.#probeRecords(
      host,
      readRecords(paths).filter((record) => record.host === host).map(keeping),
      kind,
    );
    const { launcher } = this.#settings;
    if (!launcher || this.#pinnedPort(host) !== undefined) return probes;
    const probe = (record: EndpointRecord) => this.#probeRecord(host, keeping(record), kind);
    return [...probes, findLaunchedHost(launcher, host, this.#settings, probe)];
  }

  async #findAgain(host: Host, { instanceId }: EndpointRecord): Promise<Instance | undefined> {
    const { instances } = await this.survey(host, { fresh: true });
    return instances.find((instance) => instance.instanceId === instanceId);
  }

  #probeRecords(host: Host, records: EndpointRecord[], kind: RecordKind): Probe[] {
    const pinned = this.#pinnedPort(host);
    return records.filter(({ port }) => pinned === undefined || port === pinned)
      .map((record) => this.#probeRecord(host, { ...record, token: kind.tokenOf(record) }, kind));
  }

  async #probeRecord(host: Host, record: EndpointRecord, kind: RecordKind): Probe {
    const key = `${record.instanceId}:${record.port}:${record.token}`;
    if (performance.now() - (this.#refusedAt.get(key) ?? -Infinity) < REFUSAL_MS) return undefined;
    try {
      const health = await askHealth(record, this.#settings);
      // Ports and process ids are reused, so only the instance's own id shows that the record is current.
      const current = health.connected === true &&
        String(health.instanceId).toLowerCase() === record.instanceId;
      return current ? { ...record, host, health, connector: kind.connect(record, health) } : undefined;
    } catch (error) {
      const code = error instanceof CallError ? error.code : undefined;
      if (code === "CONNECTION_FAILED") this.#refusedAt.set(key, performance.now());
      // Some other program has the port now.
      if (code === "TRANSPORT_ERROR") return undefined;
      throw error;
    }
  }
}

async function gather(probes: Probe[]): Promise<Survey> {
  const survey: Survey = { instances: [], faults: [] };
  for (const answer of await Promise.allSettled(probes)) {
    if (answer.status === "fulfilled") {
      if (answer.value) survey.instances.push(answer.value);
      continue;
    }
    if (!(answer.reason instanceof CallError)) throw answer.reason;
    if (answer.reason.code !== "CONNECTION_FAILED") survey.faults.push(answer.reason);
  }
  return survey;
}

/** A process that runs our plugin and another is one candidate, reached through ours. */
function oncePerProcess(instances: Instance[]): Instance[] {
  const withOurs = instances.filter(({ connector }) => connector.isOurs).map(({ processId }) => processId);
  return instances.filter(({ connector, processId }) => connector.isOurs || !withOurs.includes(processId));
}
