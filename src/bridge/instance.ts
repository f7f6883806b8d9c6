import { isObject, type JsonObject } from "../base/json.ts";
import type { Host } from "../contracts/contract.ts";
import type { RhinomcpConnection } from "./compat/rhinomcp/connection.ts";
import type { Drawing } from "./messages.ts";
import type { Endpoint } from "./wire.ts";

export const PRODUCT_NAMES: Record<Host, string> = { rhino: "Rhino", civil3d: "Civil 3D" };

/** A running CAD program that has just answered through one of the three plugins. */
export type Instance =
  & Endpoint
  & { host: Host; instanceId: string; processId?: number | undefined; health: JsonObject }
  & ({ plugin: "cadbridge" | "civil3d-mcp-roslyn" } | { plugin: "rhinomcp"; connection: RhinomcpConnection });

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
export function instanceStatus({ host, plugin, instanceId, processId, port, health }: Instance): JsonObject {
  const status: JsonObject = { host, plugin, instanceId, processId, port };
  status.version = isObject(health.build) ? health.build.version ?? health.build.commit : health.version;
  status.activeDrawing = toDrawing(health.activeDrawing) ?? null;
  for (
    const key of ["product", "headless", "currentOperation", "operationElapsedMs", "queueDepth", "blockedBy"]
  ) {
    if (health[key]) status[key] = health[key];
  }
  for (const key of ["activeDrawingKnown", "authorized"]) if (health[key] === false) status[key] = false;
  return status;
}
