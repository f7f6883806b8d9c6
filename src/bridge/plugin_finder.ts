import type { JsonObject } from "../base/json.ts";
import type { Connector } from "./connector.ts";
import type { Instance } from "./instance.ts";
import type { EndpointRecord } from "./records.ts";

/** How to reach the plugin that an endpoint record stands for. */
export interface RecordKind {
  tokenOf(record: EndpointRecord): string | undefined;
  connect(record: EndpointRecord, health: JsonObject): Connector;
}

/** How to find another project's plugin for one host. */
export interface PluginFinder {
  defaultPort: number;
  /** Whether the settings let that port be tried. */
  triesDefaultPort: boolean;
  /** If it publishes endpoint records. */
  records?: (RecordKind & { folder: string | undefined }) | undefined;
  /** Throws CONNECTION_FAILED if nothing listens there. */
  probe(port: number): Promise<Instance>;
}
