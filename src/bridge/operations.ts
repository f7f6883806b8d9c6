// Asks our plugin what became of a write. This is always a question, never a resend.
import type { Outcome } from "../base/errors.ts";
import { isObject, type JsonObject } from "../base/json.ts";
import type { Settings } from "../config/settings.ts";
import { cutMember } from "./json_text.ts";
import { patienceForQuestion } from "./patience.ts";
import { type Endpoint, type Envelope, exchange, openEnvelope } from "./wire.ts";

export interface Lookup {
  operationId?: string | undefined;
  idempotencyKey?: string | undefined;
  waitMs: number;
  cancel?: boolean | undefined;
  /** Lets the plugin vouch that a write it never saw will never run. */
  sentAtUtc?: string;
}

export interface OperationReport {
  operationId: string;
  outcome: Outcome;
  /** The journal's line, once the operation has ended. */
  entry: JsonObject | undefined;
  /** The original reply, while the plugin still holds it. */
  reply: Envelope | undefined;
}

export async function lookUpOperation(
  endpoint: Endpoint,
  lookup: Lookup,
  settings: Settings,
): Promise<OperationReport> {
  const patience = patienceForQuestion(settings, lookup.waitMs);
  const { text, value } = openEnvelope(
    await exchange(endpoint, { method: "getOperation", params: lookup }, patience, { repeatable: true }),
  );
  const { operationId, outcome, entry, reply } = value as Omit<OperationReport, "reply"> & JsonObject;
  const resultText = cutMember(cutMember(text, "reply").member ?? "", "result").member;
  return {
    operationId,
    outcome,
    entry,
    reply: isObject(reply) ? { fields: reply, resultText } : undefined,
  };
}
