import { isObject, tryParse } from "../base/json.ts";

const MAX_RECORDS = 64;
const MAX_RECORD_BYTES = 4096;

/** What a running plugin publishes about itself. A crash leaves it behind, so it proves nothing. */
export interface EndpointRecord {
  /** Only our own plugin's records have it. */
  host: string | undefined;
  instanceId: string;
  processId: number;
  port: number;
  token: string | undefined;
}

export function recordPaths(folder: string | undefined): string[] {
  if (folder === undefined) return [];
  try {
    const names = [...Deno.readDirSync(folder)].map(({ name }) => name);
    return names.filter((name) => name.toLowerCase().endsWith(".json")).map((name) => `${folder}/${name}`);
  } catch {
    return [];
  }
}

/** The valid records among the newest files, newest first. */
export function readRecords(paths: readonly string[]): EndpointRecord[] {
  const files = paths.flatMap((path) => {
    try {
      const { size, mtime, isFile } = Deno.statSync(path);
      return isFile && size <= MAX_RECORD_BYTES
        ? [{ time: Number(mtime), bytes: Deno.readFileSync(path) }]
        : [];
    } catch {
      return [];
    }
  });
  return files.sort((a, b) => b.time - a.time).slice(0, MAX_RECORDS)
    .flatMap(({ bytes }) => toRecord(tryParse(new TextDecoder().decode(bytes))) ?? []);
}

export function toRecord(fields: unknown): EndpointRecord | undefined {
  if (!isObject(fields) || fields.schemaVersion !== 1) return undefined;
  const { host, instanceId, processId, port, token } = fields;
  if (typeof instanceId !== "string" || typeof processId !== "number") return undefined;
  if (typeof port !== "number" || !Number.isInteger(port) || port < 1 || port > 65535) return undefined;
  const text = (value: unknown) => typeof value === "string" ? value : undefined;
  return { host: text(host), instanceId: instanceId.toLowerCase(), processId, port, token: text(token) };
}
