import { CallError } from "../../../base/errors.ts";
import type { Settings } from "../../../config/settings.ts";
import type { Connector } from "../../connector.ts";
import type { HostCall, HostReply } from "../../messages.ts";
import type { Patience } from "../../socket.ts";
import type { RhinomcpConnection } from "./connection.ts";
import { toParams } from "./requests.ts";
import { toReply } from "./results.ts";

export function rhinomcpConnector(connection: RhinomcpConnection, { perception }: Settings): Connector {
  return {
    plugin: "rhinomcp",
    isOurs: false,
    newInstanceNotice:
      "The connection to Rhino is a new one, so the document may not be that of your last call.",
    async send(call, patience) {
      const reply = await send(connection, call, patience, perception);
      return { reply, sawDocument: !["describe_capabilities", "apiLookup"].includes(call.method) };
    },
  };
}

async function send(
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
  const { fields: { status, message, guidance }, resultText } = await connection.request(
    { type, params, ...flags },
    patience,
  );
  if (status === "success") return toReply(call, resultText, perception);
  throw new CallError("PLUGIN_ERROR", [message, guidance].filter(Boolean).join(" "), {
    source: "plugin",
    outcome: "reported_error",
  });
}
