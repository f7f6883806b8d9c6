import { join } from "node:path";
import { exists } from "../../base/files.ts";
import { isObject, type JsonObject, tryParse } from "../../base/json.ts";
import { type Host, HOST_NAMES, HOSTS } from "../../hosts/hosts.ts";
import { fault, type Finding, warning } from "./finding.ts";

/**
 * What a plugin left behind when it could not start. It writes to its home or, failing that, to the temporary
 * folder, and deletes the file at its next start. `listening` names the programs in which one runs all the same.
 */
export function checkStartFailures(folders: readonly string[], listening: readonly Host[]): Finding[] {
  return HOST_NAMES.flatMap((host) =>
    pathsOf(host, folders).map((path) => {
      const { product } = HOSTS[host];
      const record = readRecord(path);
      const reason = record
        ? ` (version ${record.version}, at ${record.failedAtUtc}): ${record.reason}`
        : ", and its record cannot be read";
      return (listening.includes(host) ? warning : fault)(
        "plugin",
        `The plugin could not start in ${product}${reason}`,
        `Put that right and restart ${product}. The whole error is in ${path}.`,
      );
    })
  );
}

/** The records themselves, each with its whole exception. */
export function readStartFailures(folders: readonly string[]): JsonObject[] {
  return HOST_NAMES.flatMap((host) => pathsOf(host, folders)).map(readRecord).filter(isObject);
}

function pathsOf(host: Host, folders: readonly string[]): string[] {
  return folders.map((folder) => join(folder, `cadbridge-${host}-start-failure.json`)).filter(exists);
}

function readRecord(path: string): JsonObject | undefined {
  let record: unknown;
  try {
    record = tryParse(Deno.readTextFileSync(path));
  } catch {
    // That the file is there is the finding. Its text only adds to it.
  }
  return isObject(record) && record.schemaVersion === 1 ? record : undefined;
}
