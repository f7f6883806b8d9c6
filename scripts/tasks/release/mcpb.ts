import type { JsonObject } from "../../../src/base/json.ts";
import { executableName } from "../../../src/cli/install/places.ts";
import type { ReleasePlatform } from "./platforms.ts";

/** The manifest of a Claude Desktop extension. It has no field for the processor, so each platform gets its own. */
export function mcpbManifest(
  { os }: ReleasePlatform,
  { version, dev }: { version: string; dev: boolean },
): JsonObject {
  const entryPoint = `server/${executableName(os)}`;
  return {
    manifest_version: "0.3",
    name: "cadbridge",
    display_name: dev ? "cadbridge (development build)" : "cadbridge",
    version,
    description: "Work in Rhino, Grasshopper and Civil 3D. The CAD plugins are installed separately.",
    author: { name: "The cadbridge authors" },
    license: "MIT",
    server: {
      type: "binary",
      entry_point: entryPoint,
      mcp_config: { command: `\${__dirname}/${entryPoint}`, args: [] },
    },
    tools_generated: true,
    compatibility: { platforms: [os === "windows" ? "win32" : os] },
  };
}
