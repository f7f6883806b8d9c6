import { CallError, type ErrorCode } from "../base/errors.ts";

export const HOST_NAMES = ["rhino", "civil3d"] as const;
export type Host = typeof HOST_NAMES[number];

export type Toolset = "rhino" | "grasshopper" | "civil3d";

/** All that differs between the CAD programs, as far as the server is concerned. */
export interface HostFacts {
  product: string;
  toolsets: readonly Toolset[];
  errorPrefix: string;
  errorSchema: string;
  /** That schema has one outcome, reported_error, for most of what a plugin reports. */
  foldsOutcomes: boolean;
  /** Whether the settings enableCsharp, enablePython and enableRunCommand are meant for it. */
  obeysCodeSettings: boolean;
  /** MCP's openWorldHint for its tools, where that is stated. */
  openWorld: boolean | undefined;
  /** The variable that pins the server to one port. */
  portVariable: string;
  /** What the user types in the program to see the listener. */
  command: string;
  howToStart: string;
  /** For a program that is installed and does not answer. */
  howToLoadPlugin: string;
  /** Set if the live program has no save_document and open_document: what to do there instead. */
  liveFileAdvice: string | undefined;
  /** cadbridge-headless, standing in for the program. */
  headless: { example: string; fileName: RegExp; refusal: ErrorCode; wayOut: string };
}

export const HOSTS: Record<Host, HostFacts> = {
  rhino: {
    product: "Rhino",
    toolsets: ["rhino", "grasshopper"],
    errorPrefix: "RHINO",
    errorSchema: "cadbridge-error/v1",
    foldsOutcomes: false,
    obeysCodeSettings: true,
    openWorld: undefined,
    portVariable: "RHINO_MCP_PORT",
    command: "CadBridge",
    howToStart: "Start Rhino 8 with the cadbridge plugin (its CadBridge command shows the listener)",
    howToLoadPlugin:
      "Start Rhino 8.20 or later. If its CadBridge command is unknown, choose .NET Core with SetDotNetRuntime and restart it.",
    liveFileAdvice: undefined,
    headless: {
      example: "model.3dm",
      fileName: /\.3dm$/i,
      refusal: "NEEDS_LIVE_RHINO",
      wayOut: "Save the file and open it in Rhino 8.",
    },
  },
  civil3d: {
    product: "Civil 3D",
    toolsets: ["civil3d"],
    errorPrefix: "CIVIL3D",
    errorSchema: "civil3d-mcp-error/v1",
    foldsOutcomes: true,
    obeysCodeSettings: false,
    openWorld: false,
    portVariable: "CIVIL3D_PORT",
    command: "CADBRIDGE",
    howToStart:
      "Start Civil 3D with the cadbridge plugin (its CADBRIDGE command shows the listener) and open a drawing",
    howToLoadPlugin:
      'Start Civil 3D and choose "Always Load" if it asks about the plugin. Its CADBRIDGE command shows the listener.',
    liveFileAdvice: "There, civil3d_execute saves with saveDrawing: true, and only the user opens drawings.",
    headless: {
      example: "site.xml",
      fileName: /\.(land)?xml$/i,
      refusal: "NEEDS_LIVE_CIVIL3D",
      wayOut: "Save the file and import it into Civil 3D.",
    },
  },
};

/** The hosts that any of these toolsets belongs to. */
export function hostsOf(toolsets: readonly string[]): Host[] {
  return HOST_NAMES.filter((host) => HOSTS[host].toolsets.some((toolset) => toolsets.includes(toolset)));
}

export function needsLive(host: Host, subject: string, otherWay?: string): CallError {
  const { product, headless: { refusal, wayOut } } = HOSTS[host];
  return new CallError(
    refusal,
    `${subject} needs live ${product}, and the connected host is the headless one. ${wayOut} ${
      otherWay ?? ""
    }`.trim(),
  );
}
