// civil3d-mcp-roslyn's plugin speaks our wire, but silently ignores any option that it is too old to know.
import { CallError, type Outcome } from "../../../base/errors.ts";
import { isObject, type JsonObject } from "../../../base/json.ts";
import type { Schema } from "../../../contracts/contract.ts";
import type { Connector } from "../../connector.ts";
import type { HostCall, HostReply } from "../../messages.ts";
import type { Patience } from "../../socket.ts";
import { type Endpoint, exchange, openEnvelope } from "../../wire.ts";

const ALWAYS_KNOWN = ["code", "readOnly", "expectedDrawing", "description", "idempotencyKey"];

/** The feature that shows an option is understood. The first two have no flag, so a later one stands in. */
const FEATURE_OF: Record<string, string> = {
  saveDrawing: "writeSafety",
  timeoutSeconds: "writeSafety",
  requireClean: "writeSafety",
  backup: "writeSafety",
  backupDirectory: "writeSafety",
  preview: "preview",
  changeItems: "changeList",
};

/** That plugin sends only a code, from which its own server derives the outcome. */
const NOT_STARTED =
  /^(DRAWING_|IDEMPOTENCY_|(COMMAND_CONTEXT_TIMEOUT|SAVE_PATH_REQUIRED|BACKUP_FAILED|UNAUTHORIZED|REQUEST_TOO_LARGE|COMPILATION_ERROR|SANDBOX_VIOLATION|NO_DRAWING|INVALID_INPUT)$)/;

export function civil3dMcpConnector(endpoint: Endpoint, { features }: JsonObject): Connector {
  return {
    plugin: "civil3d-mcp-roslyn",
    isOurs: false,
    async send(call, patience) {
      const reply = await send(endpoint, Array.isArray(features) ? features : undefined, call, patience);
      return { reply, sawDocument: call.method !== "apiLookup" };
    },
  };
}

async function send(
  endpoint: Endpoint,
  features: unknown[] | undefined,
  call: HostCall,
  patience: Patience,
): Promise<HostReply> {
  const params = call.method === "executeCode"
    ? understood(call.literalParams?.() ?? call.params, call.contract.arguments, features ?? [])
    : call.params;
  try {
    const reply = openEnvelope(await exchange(endpoint, { method: call.method, params }, patience));
    // Notes on the API are for whoever wrote the code, which for a skill is not the caller.
    if (call.literalParams) delete reply.attachments?.apiNotes;
    // A copy would parse the result.
    return Object.assign(reply, { foreign: true });
  } catch (error) {
    if (!(error instanceof CallError) || error.source !== "plugin") throw error;
    throw error.revised({ outcome: outcomeOf(error, features !== undefined) });
  }
}

function understood(params: JsonObject, schema: Schema, features: unknown[]): JsonObject {
  const entries = Object.entries(params).filter(([name, value]) => {
    if (ALWAYS_KNOWN.includes(name) || features.includes(FEATURE_OF[name])) return true;
    // A default that a client filled in asks for nothing.
    if (value === undefined || value === (schema.properties?.[name]?.default ?? false)) return false;
    throw new CallError(
      "PLUGIN_UPDATE_REQUIRED",
      `The connected plugin is civil3d-mcp-roslyn's and would ignore "${name}". The cadbridge plugin has it: ` +
        'run "cadbridge install" and restart Civil 3D, or leave the option out.',
    );
  });
  return Object.fromEntries(entries);
}

function outcomeOf({ code, attachments: { receipt } }: CallError, rollsBackOnTimeout: boolean): Outcome {
  if (NOT_STARTED.test(code)) return "not_started";
  if (code === "SAVE_FAILED" || (isObject(receipt) && receipt.committed === true)) return "committed";
  const unknown = ["TRANSPORT_ERROR", "RESPONSE_TOO_LARGE"].includes(code) ||
    (code === "TIMEOUT" && !rollsBackOnTimeout);
  return unknown ? "unknown" : "reported_error";
}
