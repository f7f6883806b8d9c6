import { CallError } from "../../../base/errors.ts";
import { isObject } from "../../../base/json.ts";
import type { HostCall, HostReply } from "../../messages.ts";
import type { Patience } from "../../socket.ts";
import type { RhinomcpConnection } from "./connection.ts";
import { toParams } from "./requests.ts";
import { toReply } from "./results.ts";

/** Sends one of our tool calls to rhinomcp's plugin. */
export async function sendToRhinomcp(
  connection: RhinomcpConnection,
  call: HostCall,
  patience: Patience,
  perception: boolean,
): Promise<HostReply> {
  const type = call.contract.name;
  const params = toParams(call, connection.capabilities);
  // If a batch of creations partly fails, the delta shows what it left.
  const flags = call.writes && (perception || type === "create_objects")
    ? { include_delta: true, ...(perception && { include_health: true }) }
    : {};
  const { status, result, message, guidance } = await connection.request(
    { type, params, ...flags },
    patience,
  );
  if (status === "success") return toReply(call, isObject(result) ? result : {}, perception);
  throw new CallError("PLUGIN_ERROR", [message, guidance].filter(Boolean).join(" "), {
    source: "plugin",
    outcome: "reported_error",
  });
}
