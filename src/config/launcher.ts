import { type Host, HOST_NAMES } from "../hosts/hosts.ts";
import { UsageError } from "./values.ts";

/** `cadbridge-headless --mcp`, which has started this server, and starts hosts for it. */
export interface Launcher {
  port: number;
  token: string;
  /** The host for the file on its command line, if it was given one. */
  hostOfFile: Host | undefined;
}

/** From the variable that plugin/Offline/Launch/Launcher.cs sets. */
export function parseLauncher(text: string | undefined): Launcher | undefined {
  if (!text) return undefined;
  const [, port, token, name] = /^(\d{1,5}):(\w+):(\w*)$/.exec(text) ?? [];
  if (token) return { port: Number(port), token, hostOfFile: HOST_NAMES.find((host) => host === name) };
  throw new UsageError("CADBRIDGE_LAUNCHER is set by cadbridge-headless --mcp alone. Remove the variable.");
}
