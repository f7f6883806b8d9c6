import { defer } from "../base/deferred.ts";
import type { JsonObject } from "../base/json.ts";
import { isLogged, log } from "../base/log.ts";
import type { HostCall } from "../bridge/messages.ts";

/**
 * Logs a script or a write that has ended. The line holds a hash of the code (or of a typed command's
 * arguments), and nothing from the drawing, the result or the message.
 */
export function audit(
  { writes, contract, params, operationId }: HostCall,
  startedAt: number,
  failure?: JsonObject,
): void {
  if (!(writes || contract.runs) || !isLogged("info")) return;
  const durationMs = Math.round(performance.now() - startedAt);
  defer(async () => {
    const { createHash } = await loadCrypto();
    const bytes = new TextEncoder().encode(
      typeof params.code === "string" ? params.code : JSON.stringify(params),
    );
    log("info", "Operation audit", {
      operationId,
      tool: contract.name,
      codeSha256: createHash("sha256").update(bytes).digest("hex"),
      codeUtf8Bytes: bytes.length,
      durationMs,
      status: failure ? "error" : "success",
      ...failure,
    });
  });
}

let nodeCrypto: Promise<typeof import("node:crypto")> | undefined;

/** Slow to load, so start-up does without it. */
export function loadCrypto(): Promise<typeof import("node:crypto")> {
  return nodeCrypto ??= import("node:crypto");
}

export function newOperationId(): string {
  // The groups of a version 4 UUID that are wholly random.
  const uuid = crypto.randomUUID();
  return `op-${uuid.slice(0, 8)}${uuid.slice(-8)}`;
}
