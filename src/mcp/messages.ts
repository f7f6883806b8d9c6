// JSON-RPC as MCP uses it. The SDK's own definitions would load its schemas, which is most of its start-up time.
import { isObject, type JsonObject } from "../base/json.ts";

export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;
export const INTERNAL_ERROR = -32603;

export type Id = string | number;

/** A request, or without an id a notification. */
export interface Incoming {
  jsonrpc: "2.0";
  id?: Id;
  method: string;
  params?: JsonObject;
}

/** A refusal that is sent as a JSON-RPC error. The SDK reads the same three members. */
export class ProtocolError extends Error {
  constructor(readonly code: number, message: string, readonly data?: JsonObject) {
    super(message);
  }
}

export function isId(value: unknown): value is Id {
  return typeof value === "string" || Number.isSafeInteger(value);
}

export function metaOf(params: JsonObject | undefined): JsonObject {
  return isObject(params?._meta) ? params._meta : {};
}

/** The id of the request that this message cancels, if it is such a notification. */
export function cancelledId({ method, params }: Incoming): Id | undefined {
  return method === "notifications/cancelled" && isId(params?.requestId) ? params.requestId : undefined;
}
