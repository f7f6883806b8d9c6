import { CallError } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import type { Settings } from "../config/settings.ts";
import type { Host } from "../contracts/contract.ts";
import { RhinomcpConnection } from "./compat/rhinomcp/connection.ts";
import type { Instance } from "./instance.ts";
import { patienceForQuestion } from "./patience.ts";
import { type EndpointRecord, readRecords, recordPaths } from "./records.ts";
import { ask, type Endpoint } from "./wire.ts";

const DEFAULT_PORTS: Record<Host, number> = { rhino: 1999, civil3d: 8080 };

/** How long a health reply vouches for a port. */
const FRESH_MS = 2000;
/** A refused connection costs a second on Windows, so a record that was refused is left alone for a while. */
const REFUSAL_MS = 30_000;

export interface Survey {
  instances: Instance[];
  /** Why something that looked like a plugin could not be used. */
  faults: CallError[];
}

/** Finds the running hosts: by our records, by civil3d-mcp-roslyn's, and last on the replaced projects' ports. */
export class Discovery {
  readonly #settings: Settings;
  readonly #surveys = new Map<
    Host,
    { files: string; answeredAt: number; survey: Promise<Survey> }
  >();
  readonly #refusedAt = new Map<string, number>();
  #rhinomcp: Promise<RhinomcpConnection> | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** The folders are checked on every call, so that a second program is noticed at once. */
  survey(host: Host, { fresh = false } = {}): Promise<Survey> {
    const last = fresh ? undefined : this.#surveys.get(host);
    const known = last && performance.now() - last.answeredAt < FRESH_MS ? last : undefined;
    const listing = { fresh: !known };
    const ours = recordPaths(`${this.#settings.home}/endpoints`, listing);
    const theirs = host === "civil3d" ? recordPaths(this.#settings.civil3dEndpointDirectory, listing) : [];
    const files = `${ours}|${theirs}`;
    if (known?.files === files) return known.survey;

    const survey = this.#probeAll(host, ours, theirs);
    // It is shared while it is under way, and ages from its end.
    const entry = { files, answeredAt: Infinity, survey };
    this.#surveys.set(host, entry);
    return survey.finally(() => entry.answeredAt = performance.now());
  }

  async #probeAll(host: Host, ours: string[], theirs: string[]): Promise<Survey> {
    const settings = this.#settings;
    const chosenPort = host === "rhino" ? settings.rhinoPort : settings.civil3dPort;
    const pinned = chosenPort === DEFAULT_PORTS[host] ? undefined : chosenPort;
    const faults: CallError[] = [];
    function noteFault(error: unknown): Instance[] {
      if (!(error instanceof CallError)) throw error;
      if (error.code !== "CONNECTION_FAILED") faults.push(error);
      return [];
    }

    const records = [
      ...readRecords(ours).filter((record) => record.host === host),
      ...readRecords(theirs).map((record) => ({ ...record, host: undefined })),
    ].filter(({ port }) => pinned === undefined || port === pinned);
    const answers = await Promise.all(
      records.map((record) => this.#probeRecord(host, record).catch(noteFault)),
    );
    // A process that runs both plugins is one candidate, reached through ours.
    let instances = answers.flat().filter((instance, _, all) =>
      instance.plugin === "cadbridge" ||
      !all.some((other) => other.plugin === "cadbridge" && other.processId === instance.processId)
    );

    const tryDefault = settings.fallbackPorts && (host === "rhino" || settings.civil3dDefaultPortFallback);
    const port = pinned ?? (tryDefault ? DEFAULT_PORTS[host] : undefined);
    // A recorded plugin that is slow to answer is still there, and must not be passed over for another.
    if (instances.length === 0 && faults.length === 0 && port !== undefined) {
      instances = await (host === "rhino" ? this.#probeRhinomcp(port) : this.#probeCivil3d(port)).catch(
        noteFault,
      );
    }
    if (instances.length === 0) this.#surveys.delete(host);
    return { instances, faults };
  }

  async #probeRecord(host: Host, record: EndpointRecord): Promise<Instance[]> {
    const key = `${record.instanceId}:${record.port}:${record.token}`;
    if (performance.now() - (this.#refusedAt.get(key) ?? -Infinity) < REFUSAL_MS) return [];
    const token = record.host ? record.token : this.#settings.civil3dToken ?? record.token;
    try {
      const health = await this.#health({ port: record.port, token });
      // Ports and process ids are reused, so only the instance's own id shows that the record is current.
      if (health.connected !== true || String(health.instanceId).toLowerCase() !== record.instanceId) {
        return [];
      }
      return [{ ...record, token, host, plugin: record.host ? "cadbridge" : "civil3d-mcp-roslyn", health }];
    } catch (error) {
      const code = error instanceof CallError ? error.code : undefined;
      if (code === "CONNECTION_FAILED") this.#refusedAt.set(key, performance.now());
      // Some other program has the port now.
      if (code === "TRANSPORT_ERROR") return [];
      throw error;
    }
  }

  async #probeCivil3d(port: number): Promise<Instance[]> {
    const endpoint = { port, token: this.#settings.civil3dToken };
    const health = await this.#health(endpoint);
    if (health.connected !== true) {
      throw new CallError("TRANSPORT_ERROR", `Port ${port} is not a Civil 3D plugin.`);
    }
    // The first plugins have no id, and only one of them can hold a port.
    const instanceId = String(health.instanceId ?? port.toString(16).padStart(32, "0")).toLowerCase();
    const processId = typeof health.processId === "number" ? health.processId : undefined;
    return [{ ...endpoint, host: "civil3d", plugin: "civil3d-mcp-roslyn", instanceId, processId, health }];
  }

  async #probeRhinomcp(port: number): Promise<Instance[]> {
    const earlier = this.#rhinomcp?.catch(() => undefined);
    this.#rhinomcp = Promise.resolve(earlier).then((open) =>
      open?.isOpen ? open : RhinomcpConnection.open(port, patienceForQuestion(this.#settings))
    );
    const connection = await this.#rhinomcp;
    const { instanceId, capabilities: health } = connection;
    return [{ host: "rhino", plugin: "rhinomcp", port, instanceId, health, connection }];
  }

  #health(endpoint: Endpoint): Promise<JsonObject> {
    return ask(endpoint, "getCivil3DHealth", {}, patienceForQuestion(this.#settings));
  }
}
