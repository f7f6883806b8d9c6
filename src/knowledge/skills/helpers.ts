import type { Host } from "../../hosts/hosts.ts";

const HELPER_PATH = /^skills\/(?:(\w+)\/)?_shared\/(?:\w+\/)?([\w-]+)\.csx$/;

/**
 * A host's shipped helpers by name: its own and those of every host. Topic folders are no part of the name,
 * so a helper can move without breaking a skill that a user has stored.
 */
export function helpersAmong(files: Iterable<[string, string]>, host: Host): Map<string, string> {
  const helpers = new Map<string, string>();
  for (const [path, code] of files) {
    const [, owner = host, name] = HELPER_PATH.exec(path) ?? [];
    if (name === undefined || owner !== host) continue;
    if (helpers.has(name)) throw new Error(`${path} is the second helper called ${name}`);
    helpers.set(name, code);
  }
  return helpers;
}
