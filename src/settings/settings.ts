import type { Toolset } from "../contracts/contract.ts";
import type { LogLevel } from "../log.ts";

export interface Settings {
  home: string;
  tools: (Toolset | "compact")[];
  readOnly: boolean;
  /** "default" refuses a bad request and logs a bad reply. */
  validate: "default" | "off" | "warn" | "strict";
  logLevel: LogLevel;
  perception: boolean;
  enableCsharp: boolean;
  enablePython: boolean;
  enableRunCommand: boolean;
  fallbackPorts: boolean;
  civil3dDefaultPortFallback: boolean;
  rhinoPort: number | undefined;
  civil3dPort: number | undefined;
  civil3dToken: string | undefined;
  /** civil3d-mcp-roslyn's records. With the fallback ports off, only a folder named outright is read. */
  civil3dEndpointDirectory: string | undefined;
  connectTimeoutMs: number;
  discoveryTimeoutMs: number;
  saveTimeoutMs: number;
  /** Undefined unless the user set it, since a script's own limit then applies. */
  civil3dCommandTimeoutMs: number | undefined;
  rhinoTimeoutSeconds: number | undefined;
  /** When a call that is still running returns a handle. */
  handleAfterSeconds: number;
}

export interface SettingFlags {
  tools?: string;
  "read-only"?: boolean;
}

/** A setting or an argument that the user must correct. */
export class UsageError extends Error {}

const TOOLSETS = ["rhino", "grasshopper", "civil3d", "compact"] as const;

export function loadSettings(flags: SettingFlags, environment: Record<string, string | undefined>): Settings {
  const text = (name: string) => environment[name]?.trim() || undefined;
  const on = (name: string, fallback: boolean) => /^(1|true|yes|on)$/i.test(text(name) ?? String(fallback));
  function number(name: string): number | undefined {
    const value = text(name);
    if (value === undefined || Number(value) > 0) return value === undefined ? undefined : Number(value);
    throw new UsageError(`${name} must be a positive number, not "${value}"`);
  }
  for (const name of ["RHINO_MCP_HOST", "CIVIL3D_HOST"]) {
    if (!["127.0.0.1", "localhost", "::1"].includes(text(name)?.toLowerCase() ?? "localhost")) {
      throw new UsageError(
        `${name} is "${text(name)}", but cadbridge can connect only to 127.0.0.1. Remove the setting.`,
      );
    }
  }
  const tools = (flags.tools ?? "rhino,grasshopper,civil3d").split(",").map((name) => {
    const toolset = TOOLSETS.find((known) => known === name.trim().toLowerCase());
    if (!toolset) throw new UsageError(`--tools has no "${name}". Choose from ${TOOLSETS.join(", ")}.`);
    return toolset;
  });
  const fallbackPorts = on("CADBRIDGE_FALLBACK_PORTS", true);
  const localData = fallbackPorts ? text("LOCALAPPDATA") : undefined;
  const level = (text("RHINO_MCP_LOG_LEVEL") ?? text("LOG_LEVEL"))?.toLowerCase();
  return {
    home: text("CADBRIDGE_HOME") ??
      `${text(Deno.build.os === "windows" ? "USERPROFILE" : "HOME")}/.cadbridge`,
    tools,
    readOnly: flags["read-only"] ?? false,
    validate:
      (["off", "warn", "strict"] as const).find((mode) =>
        mode === text("RHINO_MCP_VALIDATE")?.toLowerCase()
      ) ??
        "default",
    logLevel: (["debug", "warn", "error"] as const).find((known) => known === level) ?? "info",
    perception: on("RHINO_MCP_PERCEPTION", false),
    enableCsharp: on("RHINO_MCP_ENABLE_CSHARP", true),
    enablePython: on("RHINO_MCP_ENABLE_RHINOSCRIPT", true),
    enableRunCommand: on("RHINO_MCP_ENABLE_RUN_COMMAND", true),
    fallbackPorts,
    civil3dDefaultPortFallback: on("CIVIL3D_MCP_DEFAULT_PORT_FALLBACK", true),
    rhinoPort: number("RHINO_MCP_PORT"),
    civil3dPort: number("CIVIL3D_PORT"),
    civil3dToken: text("CIVIL3D_MCP_TOKEN"),
    civil3dEndpointDirectory: text("CIVIL3D_MCP_ENDPOINT_DIR") ??
      (localData && `${localData}/Civil3dMcpRoslyn/endpoints`),
    connectTimeoutMs: number("CIVIL3D_CONNECT_TIMEOUT") ?? 5000,
    discoveryTimeoutMs: number("CIVIL3D_DISCOVERY_TIMEOUT") ?? 5000,
    saveTimeoutMs: number("CIVIL3D_SAVE_TIMEOUT") ?? 600_000,
    civil3dCommandTimeoutMs: number("CIVIL3D_COMMAND_TIMEOUT"),
    rhinoTimeoutSeconds: number("RHINO_MCP_TIMEOUT"),
    handleAfterSeconds: number("CADBRIDGE_HANDLE_AFTER_SECONDS") ?? 50,
  };
}
