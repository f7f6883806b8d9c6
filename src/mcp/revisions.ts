// The revisions of MCP that are served, and what differs between them.
import { version } from "../../generated/version.ts";
import { isObject, type JsonObject } from "../base/json.ts";
import { type Incoming, INVALID_PARAMS, metaOf, ProtocolError } from "./messages.ts";

/** These open with `initialize`. Newest first. */
export const HANDSHAKE_REVISIONS = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"] as const;
/** These have no handshake: each request names its own. */
export const STATELESS_REVISIONS: readonly string[] = ["2026-07-28"];

export const SERVER_INFO = { name: "cadbridge", version };

const REVISION_KEY = "io.modelcontextprotocol/protocolVersion";
const CAPABILITIES_KEY = "io.modelcontextprotocol/clientCapabilities";
const SERVER_INFO_KEY = "io.modelcontextprotocol/serverInfo";
const UNSUPPORTED_REVISION = -32022;

/** A restart may change the settings, and a user's skills change at any time, so nothing is promised to stay fresh. */
const CACHE_HINTS = { ttlMs: 0, cacheScope: "private" };
const CACHEABLE_METHOD = /^(server\/discover|resources\/read|.*\/list)$/;

/** The revision that answers a handshake: the one asked for, else our newest. */
export function negotiate(wanted: unknown): string {
  return HANDSHAKE_REVISIONS.find((revision) => revision === wanted) ?? HANDSHAKE_REVISIONS[0];
}

/** The id in the answer to a message that could not be read. JSON-RPC's null has been forbidden since 2025-11-25. */
export function unknownId(handshake: string | undefined): null | undefined {
  return handshake !== undefined && handshake < "2025-11-25" ? null : undefined;
}

export function isStateless({ method, params }: Incoming): boolean {
  if (method === "initialize") return false;
  const meta = metaOf(params);
  return method === "server/discover" || REVISION_KEY in meta || CAPABILITIES_KEY in meta;
}

/** Throws unless a stateless request says what it must, and names a revision that is served. */
export function requireServedRevision(params: JsonObject): void {
  const { [REVISION_KEY]: requested, [CAPABILITIES_KEY]: capabilities } = metaOf(params);
  if (typeof requested === "string" && !STATELESS_REVISIONS.includes(requested)) {
    throw new ProtocolError(
      UNSUPPORTED_REVISION,
      `Unsupported protocol version. Use ${STATELESS_REVISIONS}, or initialize for an earlier one.`,
      { supported: STATELESS_REVISIONS, requested },
    );
  }
  if (typeof requested !== "string" || !isObject(capabilities)) {
    throw new ProtocolError(INVALID_PARAMS, `params._meta needs ${REVISION_KEY} and ${CAPABILITIES_KEY}.`);
  }
}

export function asStatelessResult(method: string, result: JsonObject): JsonObject {
  return {
    ...result,
    resultType: "complete",
    ...(CACHEABLE_METHOD.test(method) && CACHE_HINTS),
    _meta: { ...metaOf(result), [SERVER_INFO_KEY]: SERVER_INFO },
  };
}
