import { setLogLevel } from "../base/log.ts";
import { McpServer } from "../mcp/server.ts";
import type { Invocation } from "./arguments.ts";

export async function run(invocation: Invocation): Promise<number> {
  // Only install and uninstall write files, so nothing that a client sends can.
  Deno.permissions.revokeSync({ name: "write" });
  const settings = invocation.settings();
  setLogLevel(settings.logLevel);
  await new McpServer(settings).serve();
  return 0;
}
