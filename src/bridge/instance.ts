import { isObject, type JsonObject } from "../base/json.ts";
import type { Host } from "../hosts/hosts.ts";
import type { Connector } from "./connector.ts";
import type { Drawing } from "./messages.ts";
import type { Endpoint } from "./wire.ts";

/** A running CAD program whose plugin has just answered. */
export interface Instance extends Endpoint {
  host: Host;
  instanceId: string;
  processId?: number | undefined;
  health: JsonObject;
  connector: Connector;
  /** Started for this server alone, by `cadbridge-headless --mcp`. */
  isLaunched?: boolean;
}

export function isHeadless({ health }: Instance): boolean {
  return health.headless === true;
}

export function toDrawing(value: unknown): Drawing | undefined {
  if (!isObject(value)) return undefined;
  const { databaseFilename, fingerprintGuid } = value;
  return typeof databaseFilename === "string" && typeof fingerprintGuid === "string"
    ? { databaseFilename, fingerprintGuid }
    : undefined;
}

export function describeDrawing(drawing: Drawing | undefined): string {
  return drawing ? drawing.databaseFilename || "an unsaved document" : "no known document";
}

export function describeInstance(instance: Instance): string {
  return `${instance.instanceId} (${
    describeDrawing(toDrawing(instance.health.activeDrawing))
  }, port ${instance.port})`;
}

/** An instance as status tools show it. It never holds the token. */
export function instanceStatus(
  { host, connector, instanceId, processId, port, health }: Instance,
): JsonObject {
  const status: JsonObject = { host, plugin: connector.plugin, instanceId, processId, port };
  status.version = isObject(health.build) ? health.build.version ?? health.build.commit : health.version;
  status.activeDrawing = toDrawing(health.activeDrawing) ?? null;
  for (
    const key of [
      "product",
      "headless",
      "currentOperation",
      "operationElapsedMs",
      "queueDepth",
      "blockedBy",
      "recoverable",
      "notServed",
    ]
  ) {
    if (health[key]) status[key] = health[key];
  }
  for (const key of ["activeDrawingKnown", "authorized"]) if (health[key] === false) status[key] = false;
  return status;
}
