import type { JsonObject } from "../base/json.ts";
import type { HostReply, WireRequest } from "../bridge/messages.ts";
import type { Settings } from "../config/settings.ts";
import type { Contract } from "../contracts/contract.ts";
import type { Session } from "./session.ts";

export type { WireRequest };

/** The answer to a tool call: JSON or Markdown in `text`, with what comes beside it. */
export interface ToolResult extends HostReply {
  /** The structured form of a failure, whose readable form is the text. */
  failure?: JsonObject;
  /** For selftest's report. No client is sent it. */
  exception?: string | undefined;
}

export interface CallOptions {
  signal: AbortSignal;
  operationId: string;
  trace?: boolean;
  /** For a command that has no such argument, when it is the only step of a batch. */
  idempotencyKey?: string | undefined;
}

/** A call whose arguments have been coerced, validated and allowed. To fail it, throw a CallError. */
export interface ToolCall extends CallOptions {
  contract: Contract;
  args: JsonObject;
  settings: Settings;
  session: Session;
  /** Sends a request to this contract's host. It counts as a write if the contract does, unless told otherwise. */
  send(request: WireRequest, options?: { writes: boolean }): Promise<ToolResult>;
}

/** The module of a contract marked `local`. It exports one of these two. */
export interface LocalTool {
  /** Answers the call itself. */
  run?(call: ToolCall): ToolResult | Promise<ToolResult>;
  /** Reshapes the arguments into what the plugin takes. */
  toRequest?(call: ToolCall): WireRequest | Promise<WireRequest>;
}

export type LocalTools = Record<string, () => Promise<LocalTool>>;

export function jsonResult(value: unknown): ToolResult {
  return { text: JSON.stringify(value), value };
}
