import type { JsonObject } from "../base/json.ts";
import type { Settings } from "../config/settings.ts";
import { listTools } from "../config/toolsets.ts";
import { cancelledId, type Incoming, METHOD_NOT_FOUND, ProtocolError } from "./messages.ts";
import { type Caller, Requests } from "./requests.ts";
import {
  asStatelessResult,
  isStateless,
  negotiate,
  requireServedRevision,
  STATELESS_REVISIONS,
} from "./revisions.ts";
import type { ToolCalls } from "./tool_calls.ts";
import { StdioTransport } from "./transport.ts";

/** How long reads that are under way may still answer once the input has ended. */
const EXIT_GRACE_MS = 1000;
/** After a client's opening requests, which the warm-up would delay. */
const WARM_UP_AFTER_MS = 150;

const INSTRUCTIONS =
  `Works in the user's open Rhino, Grasshopper and Civil 3D documents. Start with cad_status, which \
names each running program and its document. Lengths are in document units. Every write is one undo step, whole or \
not at all, and an error states its outcome: never repeat a write whose outcome is committed, running or unknown. \
Before writing C#, search rhino_skills or civil3d_skills: a skill runs by name. describe_capabilities finds further \
Rhino commands, which rhino_batch runs, and describes several commands and skills at once. In place of Rhino ids give where, as get_objects describes it. \
A result with a cursor continues through cad_status {cursor}.`;

const HEADLESS_INSTRUCTIONS =
  `No CAD program is needed here: open_document opens a .3dm file for the Rhino tools, or a \
LandXML file for the Civil 3D tools. cad_status shows the two that are open. A file changes only at \
save_document.`;

const CAPABILITIES = { tools: {}, resources: {}, prompts: {} };

/**
 * MCP on stdio. The SDK serves a client that opens with a handshake, except for its tool calls: there the SDK's checks
 * would cost more than the call's own work. Stateless requests, which the SDK does not know, are answered here.
 * Each part is loaded when it is first needed.
 */
export class McpServer {
  readonly #settings: Settings;
  readonly #transport = new StdioTransport((message) => this.#receive(message));
  readonly #requests = new Requests((message) => this.#transport.send(message));
  readonly #subscriptions = new Set<AbortController>();
  #sdk: Promise<(message: Incoming) => void> | undefined;
  #toolCalls: Promise<ToolCalls> | undefined;
  #reading: Promise<typeof import("./reading.ts")> | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** Serves until the input ends. */
  async serve(): Promise<void> {
    const warmUp = setTimeout(
      () => this.#toolCalls ?? this.#calls().then((calls) => calls.warmUp()),
      WARM_UP_AFTER_MS,
    );
    await this.#transport.listen();
    clearTimeout(warmUp);
    await this.#sdk;
    await pause(0);
    await this.#reading;
    (await this.#toolCalls)?.cancelWrites();
    for (const subscription of this.#subscriptions) subscription.abort();
    await Promise.race([this.#requests.finished(), pause(EXIT_GRACE_MS)]);
    await pause(0);
  }

  #receive(message: Incoming): void {
    const { id, method, params = {} } = message;
    if (id === undefined) {
      const cancelled = cancelledId(message);
      if (cancelled !== undefined) this.#requests.cancel(cancelled);
      this.#sdk?.then((deliver) => deliver(message));
    } else if (isStateless(message)) {
      this.#requests.run(id, async (caller) => {
        requireServedRevision(params);
        return asStatelessResult(method, await this.#answerStateless(method, params, caller));
      });
    } else if (method === "tools/call") {
      this.#requests.run(id, (caller) => this.#call(params, caller));
    } else if (method === "initialize") {
      // The SDK would also agree to a revision that has no specification.
      const protocolVersion = this.#transport.handshake = negotiate(params.protocolVersion);
      this.#passToSdk({ ...message, params: { ...params, protocolVersion } });
    } else {
      this.#passToSdk(message);
    }
  }

  #offer(): { capabilities: typeof CAPABILITIES; instructions: string } {
    const instructions = this.#settings.launcher ? `${INSTRUCTIONS} ${HEADLESS_INSTRUCTIONS}` : INSTRUCTIONS;
    return { capabilities: CAPABILITIES, instructions };
  }

  #passToSdk(message: Incoming): void {
    this.#sdk ??= import("./handshake.ts").then(({ startSdkServer }) =>
      startSdkServer({
        offer: this.#offer(),
        answer: (method, params) => this.#read(method, params, { stateless: false }),
        send: (reply) => this.#transport.send(reply),
      })
    );
    this.#sdk.then((deliver) => deliver(message));
  }

  #answerStateless(method: string, params: JsonObject, caller: Caller): JsonObject | Promise<JsonObject> {
    switch (method) {
      case "server/discover":
        return { supportedVersions: STATELESS_REVISIONS, ...this.#offer() };
      case "subscriptions/listen":
        return this.#subscribe(caller);
      case "tools/call":
        return this.#call(params, caller);
      default:
        return this.#read(method, params, { stateless: true });
    }
  }

  /** No change is ever announced, so the stream carries only its acknowledgement and its end. */
  async #subscribe({ id, control, notify }: Caller): Promise<JsonObject> {
    const _meta = { "io.modelcontextprotocol/subscriptionId": id };
    notify("notifications/subscriptions/acknowledged", { _meta, notifications: {} });
    this.#subscriptions.add(control);
    await new Promise((resolve) => control.signal.onabort = resolve);
    this.#subscriptions.delete(control);
    return { _meta };
  }

  async #call(params: JsonObject, caller: Caller): Promise<JsonObject> {
    return await (await this.#calls()).call(params, caller);
  }

  #calls(): Promise<ToolCalls> {
    return this.#toolCalls ??= import("./tool_calls.ts").then(({ ToolCalls }) =>
      new ToolCalls(this.#settings)
    );
  }

  async #read(method: string, params: JsonObject, era: { stateless: boolean }): Promise<JsonObject> {
    if (method === "tools/list") return { tools: listTools(this.#settings) };
    const { answerReading } = await (this.#reading ??= import("./reading.ts"));
    const result = answerReading(method, params, this.#settings, era);
    if (!result) throw new ProtocolError(METHOD_NOT_FOUND, "Method not found");
    return result;
  }
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
