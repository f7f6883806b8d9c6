import { posix, win32 } from "node:path";
import type { Machine } from "../../config/environment.ts";
import { UsageError } from "../../config/values.ts";

export type ClientName =
  | "claude-desktop"
  | "claude-code"
  | "cursor"
  | "vscode"
  | "codex"
  | "gemini"
  | "windsurf"
  | "cline";

export interface ClientPlace {
  client: ClientName;
  file: string;
  /** A folder that exists when the client has run. */
  sign: string;
}

export interface CadPlace {
  product: string;
  /** Any one of these exists when the program is installed. */
  signs: string[];
  /** The folder that the program loads plugins from. */
  plugins: string;
}

export interface Places {
  clients: ClientPlace[];
  /** Where Windows keeps the private AppData of packaged apps. */
  packagedApps?: string;
  rhino?: CadPlace;
  civil3d?: CadPlace;
}

export function executableName(os: string): string {
  return os === "windows" ? "cadbridge.exe" : "cadbridge";
}

/** Where other programs keep their files. It never looks at the disk, so any system's answer can be tested. */
export function placesOn({ os, env }: Machine): Places {
  const { join, dirname } = os === "windows" ? win32 : posix;
  const userVariable = os === "windows" ? "USERPROFILE" : "HOME";
  const user = env[userVariable];
  if (!user) throw new UsageError(`Cannot find your user folder: set ${userVariable} and run this again`);

  const config = os === "windows" ? env.APPDATA || join(user, "AppData/Roaming") : env.XDG_CONFIG_HOME ||
    join(user, ".config");
  const appData = os === "darwin" ? join(user, "Library/Application Support") : config;
  const inFolder = (client: ClientName, sign: string, name: string) => ({
    client,
    sign,
    file: join(sign, name),
  });
  const clineSettings = "settings/cline_mcp_settings.json";
  const clients: ClientPlace[] = [
    inFolder("claude-desktop", join(appData, "Claude"), "claude_desktop_config.json"),
    {
      client: "claude-code",
      sign: env.CLAUDE_CONFIG_DIR || join(user, ".claude"),
      file: join(env.CLAUDE_CONFIG_DIR || user, ".claude.json"),
    },
    inFolder("cursor", join(user, ".cursor"), "mcp.json"),
    inFolder("vscode", join(appData, "Code/User"), "mcp.json"),
    inFolder("codex", env.CODEX_HOME || join(user, ".codex"), "config.toml"),
    inFolder("gemini", join(env.GEMINI_CLI_HOME || user, ".gemini"), "settings.json"),
    inFolder("windsurf", join(user, ".codeium/windsurf"), "mcp_config.json"),
    inFolder("windsurf", join(config, "devin"), "mcp_config.json"),
    env.CLINE_MCP_SETTINGS_PATH
      ? { client: "cline", sign: dirname(env.CLINE_MCP_SETTINGS_PATH), file: env.CLINE_MCP_SETTINGS_PATH }
      : inFolder("cline", join(user, ".cline"), `data/${clineSettings}`),
    inFolder("cline", join(appData, "Code/User/globalStorage/saoudrizwan.claude-dev"), clineSettings),
  ];
  if (os !== "windows" && os !== "darwin") return { clients };

  const programs = os === "windows" ? env.PROGRAMFILES || "C:\\Program Files" : "/Applications";
  const rhino = {
    product: "Rhino 8",
    signs: [
      join(programs, os === "windows" ? "Rhino 8/System/Rhino.exe" : "Rhino 8.app"),
      join(appData, "McNeel/Rhinoceros/8.0"),
    ],
    plugins: join(appData, "McNeel/Rhinoceros/packages/8.0"),
  };
  if (os === "darwin") return { clients, rhino };

  const civil3d = {
    product: "Civil 3D",
    signs: [2025, 2026, 2027].flatMap((year) => [
      join(programs, `Autodesk/AutoCAD ${year}/C3D`),
      join(appData, `Autodesk/C3D ${year}`),
    ]),
    plugins: join(appData, "Autodesk/ApplicationPlugins"),
  };
  return {
    clients,
    rhino,
    civil3d,
    packagedApps: join(env.LOCALAPPDATA || join(user, "AppData/Local"), "Packages"),
  };
}
