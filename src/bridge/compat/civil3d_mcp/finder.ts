import { CallError } from "../../../base/errors.ts";
import type { Settings } from "../../../config/settings.ts";
import { askHealth } from "../../health.ts";
import type { Instance } from "../../instance.ts";
import type { PluginFinder } from "../../plugin_finder.ts";
import { civil3dMcpConnector } from "./connector.ts";

export function civil3dMcpFinder(settings: Settings): PluginFinder {
  return {
    defaultPort: 8080,
    triesDefaultPort: settings.fallbackPorts && settings.civil3dDefaultPortFallback,
    records: {
      folder: recordFolder(settings),
      tokenOf: ({ token }) => settings.civil3dToken ?? token,
      connect: civil3dMcpConnector,
    },
    probe: (port) => probe(port, settings),
  };
}

/** With the fallback ports off, only a folder named outright is read. */
function recordFolder(
  { civil3dEndpointDirectory, fallbackPorts, localAppData }: Settings,
): string | undefined {
  const usual = fallbackPorts && localAppData ? `${localAppData}/Civil3dMcpRoslyn/endpoints` : undefined;
  return civil3dEndpointDirectory ?? usual;
}

async function probe(port: number, settings: Settings): Promise<Instance> {
  const endpoint = { port, token: settings.civil3dToken };
  const health = await askHealth(endpoint, settings);
  if (health.connected !== true) {
    throw new CallError("TRANSPORT_ERROR", `Port ${port} is not a Civil 3D plugin.`);
  }
  // The first plugins have no id, and only one of them can hold a port.
  const instanceId = String(health.instanceId ?? port.toString(16).padStart(32, "0")).toLowerCase();
  const processId = typeof health.processId === "number" ? health.processId : undefined;
  const connector = civil3dMcpConnector(endpoint, health);
  return { ...endpoint, host: "civil3d", instanceId, processId, health, connector };
}
