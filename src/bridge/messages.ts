import type { CallError } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import type { Contract } from "../contracts/contract.ts";

/** What is sent to a plugin for one call. */
export interface WireRequest {
  method: string;
  params: JsonObject;
  /** Routes the call, and is not forwarded. */
  instanceId?: string | undefined;
  /** The params with a skill's values written into its code, for a plugin that cannot bind them. */
  literalParams?: (() => JsonObject) | undefined;
  /** The answer, with nothing sent, if the instance turns out to be headless. */
  ifHeadless?: CallError | undefined;
  /** The same for a live one. */
  ifLive?: CallError | undefined;
}

/** A request with all that the bridge needs to route it, wait for it and learn its outcome. */
export interface HostCall extends WireRequest {
  contract: Contract;
  /** The tool's own arguments, for a connector that builds a request of its own. */
  args: JsonObject;
  writes: boolean;
  operationId: string;
  idempotencyKey: string | undefined;
  trace: boolean;
  signal: AbortSignal;
}

export interface Image {
  mimeType: string;
  /** Base64. */
  data: string;
}

export interface HostReply {
  /** The result as the plugin wrote it, so that 64-bit integers and coordinates stay exact. */
  text: string;
  /** The same result, parsed. */
  value?: unknown;
  images?: Image[] | undefined;
  /** Each becomes a text block of its own after the result: receipt, apiNotes, notice. */
  attachments?: JsonObject;
  /** Milliseconds per stage, when a trace was asked for. */
  trace?: Record<string, number> | undefined;
  /** From another project's plugin, whose results our contracts do not describe. */
  foreign?: boolean;
}

export interface Drawing {
  databaseFilename: string;
  fingerprintGuid: string;
}
