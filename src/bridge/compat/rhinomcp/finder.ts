import type { Settings } from "../../../config/settings.ts";
import { patienceForQuestion } from "../../patience.ts";
import type { PluginFinder } from "../../plugin_finder.ts";
import { RhinomcpConnection } from "./connection.ts";

export function rhinomcpFinder(settings: Settings): PluginFinder {
  let current: Promise<RhinomcpConnection> | undefined;

  async function reuseOrOpen(port: number): Promise<RhinomcpConnection> {
    const earlier = await current?.catch(() => undefined);
    return earlier?.isOpen ? earlier : RhinomcpConnection.open(port, patienceForQuestion(settings));
  }

  return {
    defaultPort: 1999,
    triesDefaultPort: settings.fallbackPorts,
    async probe(port) {
      current = reuseOrOpen(port);
      const connection = await current;
      const { rhinomcpConnector } = await import("./connector.ts");
      const { instanceId, capabilities: health } = connection;
      return { host: "rhino", port, instanceId, health, connector: rhinomcpConnector(connection, settings) };
    },
  };
}
