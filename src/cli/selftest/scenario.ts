import type { JsonObject } from "../../base/json.ts";
import type { ToolResult } from "../../calls/tool.ts";
import type { Host } from "../../hosts/hosts.ts";

/** A scenario asserts its way through a result whose shape the contract has already vouched for. */
// deno-lint-ignore no-explicit-any
export type Reply = any;

export interface Stage {
  /** The parsed result. A failure fails the scenario. */
  call(command: string, args?: JsonObject): Promise<Reply>;
  /** The `error` of a call that must fail: code, outcome and message. */
  refused(command: string, args?: JsonObject): Promise<Reply>;
  /** The whole result of a successful call, for its pictures and its receipt. */
  result(command: string, args?: JsonObject): Promise<ToolResult>;
  headless: boolean;
  /** An empty folder for files, deleted afterwards. */
  folder: string;
}

/** Starts in a document with no objects. The runner deletes the objects it leaves, so give layers unique names. */
export interface Scenario {
  name: string;
  /** Rhino by default. */
  host?: Host;
  /** What it exercises. It is skipped on a host that lacks one of these, and fails if it never calls one. */
  commands: string[];
  /** For inputs that only the live program can handle, in commands that the headless host has. */
  live?: boolean;
  /** For what only the headless host does. */
  headless?: boolean;
  /** For one that leaves the host in another document. */
  last?: boolean;
  run(stage: Stage): Promise<void>;
}

export class Skipped extends Error {}

/** Ends a scenario that finds something missing which a document need not have. */
export function skip(reason: string): never {
  throw new Skipped(reason);
}
