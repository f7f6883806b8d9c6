import { join } from "node:path";
import { exists } from "../../base/files.ts";
import { isObject, tryParse } from "../../base/json.ts";
import { type Host, HOST_NAMES, HOSTS } from "../../hosts/hosts.ts";
import { fault, type Finding, warning } from "./finding.ts";

/**
 * What a plugin left behind when it could not start. It writes to its home or, failing that, to the temporary
 * folder, and deletes the file at its next start. `listening` names the programs in which one runs all the same.
 */
export function checkStartFailures(folders: readonly string[], listening: readonly Host[]): Finding[] {
  return HOST_NAMES.flatMap((host) =>
    folders.map((folder) => join(folder, `cadbridge-${host}-start-failure.json`)).filter(exists).map(
      (path) => {
        const { product } = HOSTS[host];
        return (listening.includes(host) ? warning : fault)(
          "plugin",
          `The plugin could not start in ${product}${reasonIn(path)}`,
          `Put that right and restart ${product}. The whole error is in ${path}.`,
        );
      },
    )
  );
}

function reasonIn(path: string): string {
  let record: unknown;
  try {
    record = tryParse(Deno.readTextFileSync(path));
  } catch {
    // That the file is there is the finding. Its text only adds to it.
  }
  return isObject(record) && record.schemaVersion === 1
    ? ` (version ${record.version}, at ${record.failedAtUtc}): ${record.reason}`
    : ", and its record cannot be read";
}
