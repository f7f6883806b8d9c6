import { CallError } from "../base/errors.ts";
import type { Settings } from "../config/settings.ts";
import { type Host, HOSTS } from "../hosts/hosts.ts";
import type { Discovery, Survey } from "./discovery.ts";
import { describeDrawing, describeInstance, type Instance, toDrawing } from "./instance.ts";
import type { Drawing, HostCall } from "./messages.ts";
import { patienceForQuestion } from "./patience.ts";
import { ask } from "./wire.ts";

const MAX_LISTED = 16;

export interface Route {
  instance: Instance;
  /** Whether the call itself said where to go, so that it cannot be surprised by where it lands. */
  explicit: boolean;
}

/** Decides which instance a call goes to, and sees that a write never moves to another one unnoticed. */
export class Router {
  readonly #discovery: Discovery;
  readonly #settings: Settings;
  readonly #chosen = new Map<Host, string>();
  readonly #lastInstance = new Map<Host, string>();
  readonly #lastDrawing = new Map<string, Drawing>();
  readonly #writtenTo = new Set<string>();
  #chosenHost: Host | undefined;
  #hostInUse: Host | undefined;

  constructor(discovery: Discovery, settings: Settings) {
    this.#discovery = discovery;
    this.#settings = settings;
    this.#hostInUse = settings.launcher?.hostOfFile;
  }

  async route(call: HostCall, { fresh = false } = {}): Promise<Route> {
    const { host } = call.contract;
    if (call.writes && host !== this.#chosenHost) this.#chosenHost = undefined;
    const survey = await this.#discovery.survey(host, { fresh });
    const { instances } = survey;
    if (call.instanceId !== undefined) {
      return { instance: findInstance(instances, call.instanceId), explicit: true };
    }
    if (instances.length === 0) throw notRunning(host, survey);

    const expected = toDrawing(call.params.expectedDrawing);
    if (expected && instances.length > 1) {
      return { instance: await this.#holderOf(host, expected), explicit: true };
    }
    const instance = this.defaultOf(host, instances);
    // One of them may have crashed since it last answered.
    if (!instance && !fresh) return await this.route(call, { fresh: true });
    if (!instance) throw ambiguous(host, instances);

    const last = this.#lastInstance.get(host);
    // A host that is slow to answer is still a candidate, and may be the one that the caller means.
    const [silence] = survey.faults;
    if (silence && !expected && ![last, this.#chosen.get(host)].includes(instance.instanceId)) {
      throw new CallError(
        "INSTANCE_SELECTION_REQUIRED",
        `${describeInstance(instance)} answers, but another ${
          HOSTS[host].product
        } does not: ${silence.message} ` +
          "Wait for it, or choose this one with cad_status {instanceId}.",
      );
    }
    if (call.writes && !expected && last !== undefined && last !== instance.instanceId) {
      const change = instance.connector.newInstanceNotice ??
        `The ${HOSTS[host].product} of your last call is gone, and this write would go to ${
          describeInstance(instance)
        }.`;
      throw new CallError(
        "DRAWING_MISMATCH",
        `${change} Check the document with any read, then write again.`,
      );
    }
    if (last === undefined) this.#lastInstance.set(host, instance.instanceId);
    return { instance, explicit: false };
  }

  /** Where a call that makes no choice goes: to the instance chosen earlier, else to the only one that counts. */
  defaultOf(host: Host, instances: readonly Instance[]): Instance | undefined {
    if (instances.length === 1) return instances[0];
    const wanted = instances.filter((instance) => !this.isSpare(instance));
    return this.chosenAmong(host, instances) ?? (wanted.length === 1 ? wanted[0] : undefined);
  }

  chosenAmong(host: Host, instances: readonly Instance[]): Instance | undefined {
    return instances.find(({ instanceId }) => instanceId === this.#chosen.get(host));
  }

  /** A launched host that nobody has given a file or an edit. It gives way to any other program. */
  isSpare({ isLaunched, instanceId, host }: Instance): boolean {
    return isLaunched === true && !this.#writtenTo.has(instanceId) &&
      host !== this.#settings.launcher?.hostOfFile;
  }

  noteWrite({ instanceId, host }: Instance): void {
    this.#writtenTo.add(instanceId);
    this.#hostInUse = host;
  }

  /** The host that was last written to, or else that of the file which the launcher was given. */
  get hostInUse(): Host | undefined {
    return this.#hostInUse;
  }

  choose({ host, instanceId }: Instance): void {
    this.#chosen.set(host, instanceId);
    this.#chosenHost = host;
  }

  /** The host of the instance chosen last, until a write to another host shows that the caller has moved on. */
  get chosenHost(): Host | undefined {
    return this.#chosenHost;
  }

  /** The document that the caller last saw in an instance. */
  drawingOf({ instanceId }: Instance): Drawing | undefined {
    return this.#lastDrawing.get(instanceId);
  }

  /** Records what the caller is about to see. Returns a notice if it is not what they saw before. */
  observe({ instance, explicit }: Route, drawing: Drawing | undefined): string | undefined {
    const lastInstance = this.#lastInstance.get(instance.host) ?? instance.instanceId;
    const lastDrawing = this.#lastDrawing.get(instance.instanceId) ?? drawing;
    if (!explicit) this.#lastInstance.set(instance.host, instance.instanceId);
    if (drawing) this.#lastDrawing.set(instance.instanceId, drawing);
    const moved = (!explicit && lastInstance !== instance.instanceId) ||
      (drawing && lastDrawing?.fingerprintGuid !== drawing.fingerprintGuid);
    if (!moved) return undefined;
    return instance.connector.newInstanceNotice ??
      `Now working in ${describeDrawing(drawing)}, not the document of your last call.`;
  }

  async #holderOf(host: Host, expected: Drawing): Promise<Instance> {
    const { instances } = await this.#discovery.survey(host, { fresh: true });
    const drawings = await Promise.all(instances.map((instance) => this.#activeDrawing(instance)));
    const matching = (key: (drawing: Drawing) => string) =>
      instances.filter((_, index) => drawings[index] && key(drawings[index]) === key(expected));
    const exact = matching(drawingKey);
    // A drawing also goes by its autosave path, which only its own plugin knows and will check.
    const copies = matching(fingerprintKey);
    const holders = exact.length === 0 && copies.length === 1 ? copies : exact;
    const holder = this.defaultOf(host, holders);
    if (holder) return holder;
    if (holders.length > 1) throw ambiguous(host, holders);
    throw new CallError(
      "DRAWING_MISMATCH",
      `No ${HOSTS[host].product} has the expected drawing active. Running: ${
        listed(instances)
      }. Ask the user to switch to it.`,
    );
  }

  async #activeDrawing(instance: Instance): Promise<Drawing | undefined> {
    if (instance.health.activeDrawingKnown === true) return toDrawing(instance.health.activeDrawing);
    const patience = patienceForQuestion(this.#settings);
    return toDrawing(await ask(instance, "getActiveDrawingIdentity", {}, patience).catch(() => undefined));
  }
}

export function findInstance(instances: readonly Instance[], instanceId: string): Instance {
  const instance = instances.find((candidate) => candidate.instanceId === instanceId.toLowerCase());
  if (instance) return instance;
  const running = instances.length > 0 ? `Running: ${listed(instances)}.` : "None is running.";
  throw new CallError(
    "INSTANCE_NOT_FOUND",
    `No instance has the id ${instanceId}. ${running} cad_status lists them.`,
  );
}

export function notRunning(host: Host, { faults }: Survey): CallError {
  const { product, howToStart, headless } = HOSTS[host];
  const advice =
    `${howToStart}, or run "cadbridge-headless ${headless.example}" to work on a file without ${product}. ` +
    '"cadbridge doctor" checks each link.';
  const [fault] = faults;
  return fault
    ? fault.revised({
      message: `No usable ${product} was found. ${fault.message} ${advice}`,
      outcome: "not_started",
    })
    : new CallError("CONNECTION_FAILED", `${product} is not running. ${advice}`, {
      source: "transport",
    });
}

function ambiguous(host: Host, instances: readonly Instance[]): CallError {
  return new CallError(
    "INSTANCE_SELECTION_REQUIRED",
    `${instances.length} ${HOSTS[host].product} instances are running: ${
      listed(instances)
    }. Choose one with cad_status {instanceId}, or from a shell with its port in ${
      HOSTS[host].portVariable
    }.`,
  );
}

export function listed(instances: readonly Instance[]): string {
  return instances.slice(0, MAX_LISTED).map(describeInstance).join(", ");
}

// Good enough to pick an instance. The plugin makes the binding check, on its main thread.
function drawingKey(drawing: Drawing): string {
  const segments: string[] = [];
  for (const segment of drawing.databaseFilename.replace(/^\\\\\?\\(UNC\\)?/i, "").split(/[\\/]+/)) {
    if (segment === "..") segments.pop();
    else if (segment !== "." && segment !== "") segments.push(segment);
  }
  return `${fingerprintKey(drawing)}|${segments.join("/").toLowerCase()}`;
}

function fingerprintKey({ fingerprintGuid }: Drawing): string {
  return fingerprintGuid.replace(/[-{}()]/g, "").toLowerCase();
}
