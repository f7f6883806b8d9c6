import type { Host, Toolset } from "../hosts/hosts.ts";

export type Effect = "read" | "write" | "destructive";
export type CodeKind = "csharp" | "python" | "macro";

export const VERIFICATION_LEVELS = ["opennurbs", "landxml", "server", "logic", "typechecked"] as const;
export type Verification = typeof VERIFICATION_LEVELS[number];

/** The JSON Schema keywords that the server itself reads. Ajv sees all the others too. */
export interface Schema {
  type?: string | string[];
  description?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: boolean | Schema;
  required?: string[];
  items?: Schema;
  enum?: unknown[];
  default?: unknown;
  /** An empty list is this option's value, and does not leave it unset. */
  "x-blank"?: "value";
  /** This option says what to act on. With it and its like unset, the command acts on everything. */
  "x-targets"?: boolean;
  /** This flag empties the named option, which a blank cannot. */
  "x-clears"?: string;
  [keyword: string]: unknown;
}

/** What is needed to list and route a command. contracts/protocol.json describes each field. */
export interface ContractSummary {
  name: string;
  /** The first, if its toolsets belong to several. */
  host: Host;
  toolsets: Toolset[];
  effect: Effect;
  verified: Verification;
  listed?: boolean;
  compact?: boolean;
  standalone?: boolean;
  live?: boolean;
  ifHeadless?: string;
  ifLive?: string;
  idempotent?: boolean;
  runs?: CodeKind;
  local?: string;
  method?: string;
}

/** A command's contract with every reference inlined. */
export interface Contract extends ContractSummary {
  description: string;
  details?: string;
  /** Other words for it, which only the search reads. */
  aliases?: string[];
  arguments: Schema;
  response: Schema;
}

/** An entry of MCP's tools/list. */
export interface PublishedTool {
  name: string;
  description: string;
  inputSchema: Schema;
  annotations: {
    readOnlyHint: boolean;
    destructiveHint?: boolean;
    idempotentHint?: boolean;
    openWorldHint?: boolean;
  };
}
