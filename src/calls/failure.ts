import codes from "../../contracts/errors.json" with { type: "json" };
import { CallError, messageOf, type Outcome } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import type { ContractSummary } from "../contracts/contract.ts";
import { type HostFacts, HOSTS } from "../hosts/hosts.ts";
import type { ToolResult } from "./tool.ts";

const MAX_MESSAGE_CHARACTERS = 20_000;

const KNOWN_CODES: Record<string, { category: string; reportedError?: boolean } | undefined> = codes;

const CONSEQUENCES: Record<Outcome, string> = {
  not_started: "Nothing was changed.",
  rolled_back: "Nothing was changed.",
  committed: "The change is in the document: do not send it again.",
  running: "It is still running: do not send it again, but follow it with cad_status {operationId}.",
  unknown: "It may or may not have happened: inspect the document before sending it again.",
  partial: "Only part of it happened: send again only what is missing.",
  reported_error: "The plugin did not say what it left behind: inspect the document before sending it again.",
};

export function toCallError(error: unknown): CallError {
  if (error instanceof CallError) return error;
  if (error instanceof RangeError) {
    return new CallError("INVALID_INPUT", "The arguments are nested too deeply.");
  }
  return new CallError("UNKNOWN_ERROR", `Unexpected fault in cadbridge: ${messageOf(error)}`, {
    outcome: "unknown",
  });
}

/** The fields that identify a failure, in the spelling of the tool's host. */
export function classify(error: CallError, contract: ContractSummary | undefined): JsonObject {
  const { errorPrefix, foldsOutcomes } = factsOf(contract);
  const known = KNOWN_CODES[error.code];
  // Where the outcome is folded, the precise one goes beside it.
  const reported = foldsOutcomes && error.source === "plugin" && error.outcome !== "unknown" &&
    (known?.reportedError ?? !known);
  return {
    code: `${errorPrefix}.${error.code}`,
    category: known?.category ?? "execution",
    source: error.source,
    outcome: reported ? "reported_error" : error.outcome,
    ...(reported && error.outcome !== "reported_error" && { writeOutcome: error.outcome }),
    ...(error.step !== undefined && { step: error.step }),
  };
}

/** Clients may drop the structured form of an error, so the text carries the code, outcome and next step too. */
export function failureResult(
  error: CallError,
  { contract, action, operationId }: {
    contract: ContractSummary | undefined;
    action: unknown;
    operationId: string;
  },
): ToolResult {
  const fields = classify(error, contract);
  const message = error.message.slice(0, MAX_MESSAGE_CHARACTERS);
  const writes = contract !== undefined && contract.effect !== "read";
  const sent = writes && error.source !== "node" || error.outcome !== "not_started";
  const facts = `${fields.code}, outcome: ${error.outcome}${
    writes && sent ? `, operationId: ${operationId}` : ""
  }`;
  return {
    text: `${prefix(contract, action)} failed: ${message}\n[${facts}]${
      writes ? ` ${CONSEQUENCES[error.outcome]}` : ""
    }`,
    attachments: error.attachments,
    exception: error.exception,
    failure: {
      schema_version: factsOf(contract).errorSchema,
      ok: false,
      error: { ...fields, message, retryable: false, ...(writes && sent && { operationId }) },
      ...error.attachments,
    },
  };
}

/** A command that does not exist has no host, and fails in our own error schema. */
function factsOf(contract: ContractSummary | undefined): HostFacts {
  return HOSTS[contract?.host ?? "rhino"];
}

function prefix(contract: ContractSummary | undefined, action: unknown): string {
  if (contract?.local === "script") return contract.effect === "read" ? "Query" : "Execution";
  if (action === "api_lookup") return "API lookup";
  return action === "status" ? "Status" : contract?.name ?? "The call";
}
