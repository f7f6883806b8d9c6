import { join } from "node:path";
import schema from "../../contracts/config.schema.json" with { type: "json" };
import { isOnShare } from "../base/disk.ts";
import type { JsonObject } from "../base/json.ts";
import type { LogLevel } from "../base/log.ts";
import { type Host, HOST_NAMES, HOSTS, type Toolset } from "../hosts/hosts.ts";
import { type Environment, homeIn, settingsIn } from "./environment.ts";
import { findSettingsFile, parseSettings, readIfPresent } from "./jsonc_file.ts";
import type { Launcher } from "./launcher.ts";
import { type Policy, policyPath, readPolicy } from "./policy.ts";
import { checkText, UsageError } from "./values.ts";

export { UsageError } from "./values.ts";

/** contracts/config.schema.json describes each setting and names its variable. */
export interface Settings {
  home: string;
  policy: Policy;
  tools: (Toolset | "compact")[];
  readOnly: boolean;
  validate: "default" | "off" | "warn" | "strict";
  logLevel: LogLevel;
  perception: boolean;
  enableCsharp: boolean;
  enablePython: boolean;
  enableRunCommand: boolean;
  fallbackPorts: boolean;
  civil3dDefaultPortFallback: boolean;
  rhinoPort?: number;
  civil3dPort?: number;
  civil3dToken?: string;
  civil3dEndpointDirectory?: string;
  /** Windows' LOCALAPPDATA. */
  localAppData?: string | undefined;
  connectTimeoutMs: number;
  discoveryTimeoutMs: number;
  saveTimeoutMs: number;
  /** Undefined unless the user set it, since a script's own limit then applies. */
  civil3dCommandTimeoutMs?: number;
  rhinoTimeoutSeconds?: number;
  rhinoscriptPath?: string;
  handleAfterSeconds: number;
  /** Set under `cadbridge-headless --mcp`. */
  launcher?: Launcher;
}

export interface HostSettings {
  port: number | undefined;
  /** Undefined unless the user set it. */
  timeoutMs: number | undefined;
}

/** The settings that each host spells in a way of its own. */
export function hostSettings(settings: Settings): Record<Host, HostSettings> {
  const { rhinoPort, rhinoTimeoutSeconds, civil3dPort, civil3dCommandTimeoutMs } = settings;
  return {
    rhino: { port: rhinoPort, timeoutMs: rhinoTimeoutSeconds && rhinoTimeoutSeconds * 1000 },
    civil3d: { port: civil3dPort, timeoutMs: civil3dCommandTimeoutMs },
  };
}

export interface SettingFlags {
  tools?: string;
  "read-only"?: boolean;
}

const SCHEMAS = schema.properties;

/** Flags, then environment variables, then config.jsonc. The machine's policy stands apart, out of their reach. */
export function loadSettings(flags: SettingFlags, environment: Environment): Settings {
  const home = homeIn(environment);
  return {
    ...defaultSettings(home),
    ...readConfig(home),
    ...settingsFromVariables(environment),
    ...settingsFromFlags(flags),
    localAppData: environment.LOCALAPPDATA,
  };
}

export function defaultSettings(home: string): Settings {
  return {
    home,
    policy: readPolicy(policyPath()),
    tools: HOST_NAMES.flatMap((host) => HOSTS[host].toolsets),
    readOnly: false,
    validate: "default",
    logLevel: "info",
    perception: false,
    enableCsharp: true,
    enablePython: true,
    enableRunCommand: true,
    fallbackPorts: true,
    civil3dDefaultPortFallback: true,
    connectTimeoutMs: 5000,
    discoveryTimeoutMs: 5000,
    saveTimeoutMs: 600_000,
    handleAfterSeconds: 50,
  };
}

export function configPath(home: string): string {
  return findSettingsFile(join(home, "config.jsonc"));
}

export function readConfig(home: string): Partial<Settings> {
  if (isOnShare(home)) {
    throw new UsageError(
      `${home} is on a network share, where cadbridge can read neither its settings nor which hosts are running. ` +
        "Set CADBRIDGE_HOME for your account to a folder on this computer, as in: " +
        `setx CADBRIDGE_HOME C:\\Users\\you\\cadbridge. Then sign in again and run "cadbridge install".`,
    );
  }
  const path = configPath(home);
  const { $schema: _, schemaVersion: __, ...values } =
    parseSettings(path, readIfPresent(path) ?? "", SCHEMAS) ?? {};
  return values;
}

export function settingsFromVariables(environment: Environment): Partial<Settings> {
  return settingsIn(environment, SCHEMAS);
}

export function settingsFromFlags({ tools, "read-only": readOnly }: SettingFlags): Partial<Settings> {
  const values: JsonObject = {};
  if (tools !== undefined) values.tools = checkText(tools, SCHEMAS.tools, "--tools");
  if (readOnly) values.readOnly = true;
  return values;
}
