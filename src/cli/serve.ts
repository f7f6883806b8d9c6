import { setLogLevel } from "../base/log.ts";
import { serve } from "../mcp/server.ts";
import type { Invocation } from "./arguments.ts";

export async function run(invocation: Invocation): Promise<number> {
  // Only install and uninstall write files, so nothing that a client sends can.
  Deno.permissions.revokeSync({ name: "write" });
  const settings = invocation.settings();
  setLogLevel(settings.logLevel);
  await serve(settings);
  return 0;
}
