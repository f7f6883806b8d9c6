// Deno opens a network share only for a program that has every permission, which this one has not.
import { dirname } from "node:path";

export type FileFacts = Pick<Deno.FileInfo, "isDirectory" | "mode">;

/** The file operations of install, uninstall and doctor. They throw Deno's errors. */
export interface Disk {
  stat(path: string): FileFacts;
  isLink(path: string): boolean;
  realPath(path: string): string;
  list(folder: string): string[];
  read(path: string): Uint8Array;
  /** A `durable` file must be new, and has then reached the disk with exactly this mode. */
  write(path: string, data: Uint8Array, options: { mode: number; durable?: boolean }): void;
  /** Opens a file for writing and closes it again, which Windows refuses while it is loaded or locked. */
  tryWriting(path: string): void;
  makeFolder(path: string): void;
  rename(from: string, to: string): void;
  /** With all that is in it. */
  remove(path: string): void;
}

const LOCAL: Disk = {
  stat: (path) => Deno.statSync(path),
  isLink: (path) => Deno.lstatSync(path).isSymlink,
  realPath: (path) => Deno.realPathSync(path),
  list: (folder) => [...Deno.readDirSync(folder)].map(({ name }) => name),
  read: (path) => Deno.readFileSync(path),
  write(path, data, { mode, durable = false }) {
    Deno.writeFileSync(path, data, { createNew: durable, mode });
    if (!durable) return;
    flush(path);
    if (Deno.build.os !== "windows") Deno.chmodSync(path, mode);
  },
  tryWriting: (path) => Deno.openSync(path, { write: true }).close(),
  makeFolder: (path) => Deno.mkdirSync(path, { recursive: true }),
  rename: (from, to) => Deno.renameSync(from, to),
  remove: (path) => Deno.removeSync(path, { recursive: true }),
};

/** As in \\files\cad, but not \\?\C:\. */
const UNC_PATH = /^[\\/]{2}(?![?.][\\/][a-z]:)/i;

let shares: Disk | undefined;

export function reachSharesThrough(disk: Disk): void {
  shares = disk;
}

export function diskAt(path: string): Disk {
  return shares && isOnShare(path) ? shares : LOCAL;
}

export function isOutOfReach(path: string): boolean {
  return !shares && isOnShare(path);
}

/** By its own spelling, or through a mapped drive or a link. The path need not exist. */
export function isOnShare(path: string): boolean {
  if (Deno.build.os !== "windows") return false;
  if (UNC_PATH.test(path)) return true;
  try {
    return UNC_PATH.test(Deno.realPathSync(path));
  } catch (error) {
    if (error instanceof Deno.errors.NotCapable) return true;
    return dirname(path) !== path && isOnShare(dirname(path));
  }
}

/** Whether Windows refused because another program has the file open. */
export function isInUse(error: unknown): boolean {
  return error instanceof Error && (("code" in error && error.code === "EBUSY") || isInUse(error.cause));
}

function flush(path: string): void {
  // The fallback runtime, which no release uses, ends the process at this call.
  if (Deno.version.deno.startsWith("1.")) return;
  const file = Deno.openSync(path, { write: true });
  try {
    file.syncSync();
  } finally {
    file.close();
  }
}
