// All that the rest of the server may know of the two projects that cadbridge replaces.
import type { Settings } from "../../config/settings.ts";
import type { Host } from "../../hosts/hosts.ts";
import type { PluginFinder } from "../plugin_finder.ts";
import { civil3dMcpFinder } from "./civil3d_mcp/finder.ts";
import { rhinomcpFinder } from "./rhinomcp/finder.ts";

export function replacedPluginFinders(settings: Settings): Record<Host, PluginFinder> {
  return { rhino: rhinomcpFinder(settings), civil3d: civil3dMcpFinder(settings) };
}

/** Their plugins' folders, which stand beside ours. */
export const REPLACED_PLUGIN_FOLDERS: Record<Host, string> = {
  rhino: "rhinomcp",
  civil3d: "Civil3dMcpPlugin.bundle",
};

/** Matches their servers' entries in an AI client's settings. */
export const REPLACED_SERVERS: RegExp = /rhinomcp|civil3d[-_]?mcp/i;

export const REPLACED_TOKEN_ADVICE = "Correct or remove CIVIL3D_MCP_TOKEN.";
