import { dirname, join } from "node:path";
import { isOutOfReach } from "../../base/disk.ts";
import { HEADLESS_FOLDER } from "./package.ts";
import type { CadPlace, Places } from "./places.ts";

/** The places that can be looked at, and the paths of the others. */
export function withinReach(places: Places): { reached: Places; missed: string[] } {
  const { clients, rhino, civil3d, packagedApps } = places;
  const missed: string[] = [];
  function reaches(path: string): boolean {
    if (!isOutOfReach(path)) return true;
    missed.push(path);
    return false;
  }
  const reachesPlugins = (place: CadPlace | undefined): place is CadPlace =>
    place !== undefined && reaches(place.plugins);
  const reached: Places = {
    ...reachesPlugins(rhino) && { rhino },
    ...reachesPlugins(civil3d) && { civil3d },
    ...packagedApps && reaches(packagedApps) && { packagedApps },
    clients: clients.filter(({ file }) => reaches(file)),
  };
  return { reached, missed };
}

export function describeShare(path: string): string {
  return `${path} is on a network share, which cadbridge by itself may not reach`;
}

/** How to run this same command so that it does reach shares. */
export function adviceForShares(executable: string = Deno.execPath(), args: string[] = Deno.args): string {
  const host = join(dirname(executable), HEADLESS_FOLDER, "cadbridge-headless.exe");
  const words = [host, "--with-shares", ...args].map((word) =>
    /^[\w.:\\=-]+$/.test(word) ? word : `"${word}"`
  );
  const shell = words[0] === host ? "" : " (in PowerShell, put & before it)";
  return `Run this instead${shell}: ${words.join(" ")}`;
}
