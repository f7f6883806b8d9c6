import { CallError } from "../base/errors.ts";
import { isObject } from "../base/json.ts";
import type { Settings } from "../config/settings.ts";
import { sendToCivil3dMcp } from "./compat/civil3d_mcp.ts";
import { Discovery } from "./discovery.ts";
import { type Instance, toDrawing } from "./instance.ts";
import type { HostCall, HostReply } from "./messages.ts";
import { lookUpOperation } from "./operations.ts";
import { patienceFor } from "./patience.ts";
import { type Route, Router } from "./router.ts";
import type { Patience } from "./socket.ts";
import { type Envelope, exchange, openEnvelope } from "./wire.ts";

const RECOVERY_ATTEMPTS = 4;
/** Time for a cancelled write to roll back before it is reported as still running. */
const RECOVERY_WAIT_MS = 3000;

/** Sends calls to CAD hosts. A write is sent at most once, and its outcome is asked for if the reply is lost. */
export class Bridge {
  readonly discovery: Discovery;
  readonly router: Router;
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.discovery = new Discovery(settings);
    this.router = new Router(this.discovery, settings);
  }

  async send(call: HostCall): Promise<HostReply> {
    const route = await this.router.route(call);
    try {
      return await this.#deliver(route, call);
    } catch (error) {
      // The host stopped or restarted since it was last seen. Nothing was accepted, so looking again is safe.
      const stale = error instanceof CallError && ["CONNECTION_FAILED", "UNAUTHORIZED"].includes(error.code);
      if (!stale) throw error;
      const fresh = await this.router.route(call, { fresh: true });
      if (isSameListener(fresh.instance, route.instance)) throw error;
      return await this.#deliver(fresh, call);
    }
  }

  async #deliver(route: Route, call: HostCall): Promise<HostReply> {
    const { instance } = route;
    const patience = patienceFor(call, this.#settings);
    let envelope: Envelope | undefined;
    let reply: HostReply;
    if (instance.plugin === "rhinomcp") {
      const { sendToRhinomcp } = await import("./compat/rhinomcp/send.ts");
      reply = await sendToRhinomcp(instance.connection, call, patience, this.#settings.perception);
    } else if (instance.plugin === "civil3d-mcp-roslyn") {
      reply = await sendToCivil3dMcp(instance, call, patience);
    } else {
      envelope = await this.#exchange(instance, call, patience);
      reply = openEnvelope(envelope);
    }

    const { document, trace } = envelope?.fields ?? {};
    // A call that never looked at a document does not show the caller where they are.
    const sawDocument = envelope
      ? document !== undefined
      : !["describe_capabilities", "apiLookup"].includes(call.method);
    const notice = sawDocument ? this.router.observe(route, toDrawing(document)) : undefined;
    // A write that gets this far went where it was told to, as open_document does.
    if (notice && !call.writes) reply.attachments = { ...reply.attachments, notice };
    if (call.trace) reply.trace = { connectMs: envelope?.connectMs ?? 0, ...(isObject(trace) && trace) };
    return reply;
  }

  async #exchange(instance: Instance, call: HostCall, patience: Patience): Promise<Envelope> {
    if (call.contract.live && instance.health.headless === true) throw needsLiveRhino(call.contract.name);
    const request = {
      method: call.method,
      params: call.params,
      ...(call.trace && { trace: true }),
      ...(call.writes && {
        operationId: call.operationId,
        idempotencyKey: call.idempotencyKey,
        expectedDocument: this.router.drawingOf(instance)?.fingerprintGuid,
        perception: this.#settings.perception || undefined,
      }),
    };
    const sentAt = new Date();
    try {
      return await exchange(instance, request, patience);
    } catch (error) {
      if (!(error instanceof CallError) || error.outcome !== "unknown") throw error;
      if (!call.writes) throw error.revised({ outcome: "rolled_back" });
      return await this.#recover(instance, call, sentAt, error);
    }
  }

  async #recover(instance: Instance, call: HostCall, sentAt: Date, fault: CallError): Promise<Envelope> {
    const lookup = {
      operationId: call.operationId,
      cancel: true,
      sentAtUtc: sentAt.toISOString(),
      waitMs: RECOVERY_WAIT_MS,
    };
    let listener = instance;
    for (let attempt = 0; attempt < RECOVERY_ATTEMPTS; attempt++) {
      const report = await lookUpOperation(listener, lookup, this.#settings).catch((error: CallError) =>
        error
      );
      if (!(report instanceof Error)) {
        // The plugin's own "cancelled" only echoes the fault, whose message says more.
        if (report.reply && !String(report.entry?.errorCode).endsWith(".CANCELLED")) return report.reply;
        throw fault.revised({ outcome: report.outcome });
      }
      // The listener may have been restarted on another port.
      const { instances } = await this.discovery.survey(instance.host, { fresh: true });
      const found = instances.find(({ instanceId }) => instanceId === instance.instanceId);
      if (!found && report.code === "CONNECTION_FAILED") break;
      listener = found ?? listener;
    }
    throw fault.revised({ message: `${fault.message} The host no longer answers.` });
  }
}

export function needsLiveRhino(command: string): CallError {
  return new CallError(
    "NEEDS_LIVE_RHINO",
    `${command} needs live Rhino, and the connected host is the headless one. Save the file and open it in Rhino 8.`,
  );
}

function isSameListener(a: Instance, b: Instance): boolean {
  return a.instanceId === b.instanceId && a.port === b.port && a.token === b.token;
}
