import { isLogged, log } from "../log.ts";
import type { JsonObject } from "../json.ts";
import type { HostCall } from "./messages.ts";

const encoder = new TextEncoder();

/**
 * Starts the audit line of a script or a write, and returns the function that ends it. The line holds a hash
 * of the code (or of a typed command's arguments), and nothing from the drawing, the result or the message.
 */
export function beginAudit(call: HostCall): ((failure?: JsonObject) => Promise<void>) | undefined {
  if (!(call.writes || call.contract.runs) || !isLogged("info")) return undefined;
  const startedAt = performance.now();
  const bytes = encoder.encode(
    typeof call.params.code === "string" ? call.params.code : JSON.stringify(call.params),
  );
  const digest = crypto.subtle.digest("SHA-256", bytes);
  return async (failure) => {
    const durationMs = Math.round(performance.now() - startedAt);
    log("info", "Operation audit", {
      operationId: call.operationId,
      tool: call.contract.name,
      codeSha256: toHex(new Uint8Array(await digest)),
      codeUtf8Bytes: bytes.length,
      durationMs,
      status: failure ? "error" : "success",
      ...failure,
    });
  };
}

export function newOperationId(): string {
  return `op-${toHex(crypto.getRandomValues(new Uint8Array(8)))}`;
}

function toHex(bytes: Uint8Array): string {
  let hex = "";
  for (const byte of bytes) hex += byte.toString(16).padStart(2, "0");
  return hex;
}
