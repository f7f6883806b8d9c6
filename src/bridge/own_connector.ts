import { CallError } from "../base/errors.ts";
import { isObject } from "../base/json.ts";
import type { Settings } from "../config/settings.ts";
import type { Connector, Delivery } from "./connector.ts";
import { toDrawing } from "./instance.ts";
import type { Drawing, HostCall } from "./messages.ts";
import { lookUpOperation } from "./operations.ts";
import type { Patience } from "./socket.ts";
import { type Endpoint, type Envelope, exchange, openEnvelope } from "./wire.ts";

const RECOVERY_ATTEMPTS = 4;
/** Time for a cancelled write to roll back before it is reported as still running. */
const RECOVERY_WAIT_MS = 3000;

/** Our own plugin. A write is sent at most once, and its outcome is asked for if the reply is lost. */
export class OwnConnector implements Connector {
  readonly plugin = "cadbridge";
  readonly isOurs = true;
  readonly #endpoint: Endpoint;
  readonly #settings: Settings;
  readonly #findAgain: () => Promise<Endpoint | undefined>;

  constructor(endpoint: Endpoint, settings: Settings, findAgain: () => Promise<Endpoint | undefined>) {
    this.#endpoint = endpoint;
    this.#settings = settings;
    this.#findAgain = findAgain;
  }

  async send(call: HostCall, patience: Patience, lastSeen: Drawing | undefined): Promise<Delivery> {
    const envelope = await this.#exchange(call, patience, lastSeen);
    const reply = openEnvelope(envelope);
    const { document, trace } = envelope.fields;
    if (call.trace) reply.trace = { connectMs: envelope.connectMs ?? 0, ...(isObject(trace) && trace) };
    return { reply, sawDocument: document !== undefined, drawing: toDrawing(document) };
  }

  async #exchange(call: HostCall, patience: Patience, lastSeen: Drawing | undefined): Promise<Envelope> {
    const request = {
      method: call.method,
      params: call.params,
      ...(call.trace && { trace: true }),
      ...(call.writes && {
        operationId: call.operationId,
        idempotencyKey: call.idempotencyKey,
        expectedDocument: lastSeen?.fingerprintGuid,
        perception: this.#settings.perception || undefined,
      }),
    };
    const sentAt = new Date();
    try {
      return await exchange(this.#endpoint, request, patience, { repeatable: !call.writes });
    } catch (error) {
      if (!(error instanceof CallError) || error.outcome !== "unknown") throw error;
      if (!call.writes) throw error.revised({ outcome: "rolled_back" });
      return await this.#recover(call, sentAt, error);
    }
  }

  async #recover(call: HostCall, sentAt: Date, fault: CallError): Promise<Envelope> {
    const lookup = {
      operationId: call.operationId,
      cancel: true,
      sentAtUtc: sentAt.toISOString(),
      waitMs: RECOVERY_WAIT_MS,
    };
    let listener = this.#endpoint;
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
      const found = await this.#findAgain();
      if (!found && report.code === "CONNECTION_FAILED") break;
      listener = found ?? listener;
    }
    throw fault.revised({ message: `${fault.message} The host no longer answers.` });
  }
}
