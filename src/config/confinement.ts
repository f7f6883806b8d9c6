import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { isOnShare } from "../base/disk.ts";

/** On Windows "\plans" is absolute, yet depends on the current drive. */
export function isFullPath(path: string, os: string = Deno.build.os): boolean {
  return os === "windows" ? /^([a-z]:[\\/]|[\\/]{2})/i.test(path) : path.startsWith("/");
}

/** Whether a path stays inside a folder once links and junctions are followed. */
export function folderHolds(folder: string, path: string): boolean {
  // The text is compared first, so that no share a caller merely names is ever contacted.
  if (!isFullPath(path) || !isUnder(folder, path)) return false;
  // This process cannot look at a share. Our plugin can, and follows the links there before it writes.
  if (isOnShare(folder)) return true;
  try {
    return isUnder(followLinks(resolve(folder)), followLinks(resolve(path)));
  } catch {
    return false;
  }
}

function isUnder(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== "..";
}

/** The last names need not exist yet. A link that leads nowhere throws. */
function followLinks(path: string): string {
  try {
    Deno.lstatSync(path);
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound) || dirname(path) === path) throw error;
    return join(followLinks(dirname(path)), basename(path));
  }
  return Deno.realPathSync(path);
}
