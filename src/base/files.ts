import { Buffer } from "node:buffer";
import { dirname, join } from "node:path";
import { diskAt, type FileFacts, isInUse } from "./disk.ts";

const RETRY_PAUSE_MS = 100;
const WINDOWS_TRIES = 50;

export interface TreeFile {
  read(): Uint8Array;
  executable: boolean;
}

/** Files by their relative names, with forward slashes. */
export type Tree = Map<string, TreeFile>;

export function statOf(path: string): FileFacts | undefined {
  try {
    return diskAt(path).stat(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}

/** A place that cannot be looked at counts as absent. */
export function exists(path: string): boolean {
  try {
    return statOf(path) !== undefined;
  } catch {
    return false;
  }
}

export function namesIn(folder: string): string[] {
  return exists(folder) ? diskAt(folder).list(folder).sort() : [];
}

export function textFile(text: string): TreeFile {
  return { read: () => new TextEncoder().encode(text), executable: false };
}

export function diskFile(path: string): TreeFile {
  const disk = diskAt(path);
  return { read: () => disk.read(path), executable: ((disk.stat(path).mode ?? 0) & 0o100) !== 0 };
}

export function readTree(folder: string, prefix = ""): Tree {
  return new Map(
    namesIn(folder).flatMap((name) => {
      const path = join(folder, name);
      return statOf(path)?.isDirectory
        ? [...readTree(path, `${prefix}${name}/`)]
        : [[prefix + name, diskFile(path)]];
    }),
  );
}

export function holdsFile(path: string, file: TreeFile): boolean {
  return exists(path) && Buffer.compare(diskAt(path).read(path), file.read()) === 0;
}

export function holdsTree(folder: string, tree: Tree): boolean {
  return readTree(folder).size === tree.size &&
    [...tree].every(([name, file]) => holdsFile(join(folder, name), file));
}

export function writeTree(folder: string, tree: Tree): void {
  for (const [name, file] of tree) {
    const path = join(folder, name);
    const disk = diskAt(path);
    disk.makeFolder(dirname(path));
    disk.write(path, file.read(), { mode: file.executable ? 0o755 : 0o644 });
  }
}

/** A reader sees the old content or the new, never a part. */
export function replaceFile(path: string, data: Uint8Array, mode: number): void {
  stage(path, (staged) => {
    diskAt(path).write(staged, data, { mode, durable: true });
    rename(staged, path);
  });
}

/** Windows lets a running program be renamed but not overwritten, so the old one steps aside. */
export function replaceProgram(path: string, file: TreeFile): void {
  stage(path, (staged) => {
    diskAt(path).write(staged, file.read(), { mode: 0o755 });
    swapIn(staged, path);
  });
}

/** Refused while its files are in use, so a running host keeps its plugin whole. */
export function replaceTree(folder: string, tree: Tree): void {
  requireUnused(folder);
  stage(folder, (staged) => {
    writeTree(staged, tree);
    swapIn(staged, folder);
  });
}

/** Removes all of these or, while a folder among them is in use, none. A running program is only set aside. */
export function removeWhole(...paths: string[]): void {
  paths.forEach(requireUnused);
  const moved: [path: string, retired: string][] = [];
  try {
    for (const path of paths) {
      const retired = besides(path, "old");
      rename(path, retired);
      moved.push([path, retired]);
    }
  } catch (error) {
    for (const [path, retired] of moved) rename(retired, path);
    throw error;
  }
  paths.forEach(sweep);
}

/** Runs the action until it succeeds or the tries are used up. A missing file is not tried again. */
export function retrying(action: () => void, tries: number): void {
  for (let left = tries - 1;; left--) {
    try {
      return action();
    } catch (error) {
      if (left <= 0 || error instanceof Deno.errors.NotFound) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_PAUSE_MS);
    }
  }
}

// While a virus scanner reads a new file, Windows renames neither it nor its folder.
function rename(from: string, to: string): void {
  retrying(() => diskAt(from).rename(from, to), Deno.build.os === "windows" ? WINDOWS_TRIES : 1);
}

// Not every file system refuses to rename a folder whose files are loaded, and they could then not be deleted.
function requireUnused(folder: string): void {
  if (Deno.build.os !== "windows" || !statOf(folder)?.isDirectory) return;
  for (const name of readTree(folder).keys()) retrying(() => requireFree(join(folder, name)), WINDOWS_TRIES);
}

function requireFree(file: string): void {
  try {
    diskAt(file).tryWriting(file);
  } catch (cause) {
    if (isInUse(cause)) throw new Error(`${file} is in use`, { cause });
  }
}

function stage(path: string, build: (staged: string) => void): void {
  diskAt(path).makeFolder(dirname(path));
  try {
    build(besides(path, "new"));
  } finally {
    sweep(path);
  }
}

function swapIn(staged: string, path: string): void {
  const retired = exists(path) ? besides(path, "old") : undefined;
  if (retired) rename(path, retired);
  try {
    rename(staged, path);
  } catch (error) {
    if (retired) rename(retired, path);
    throw error;
  }
}

function besides(path: string, role: "old" | "new"): string {
  return `${path}.cadbridge-${role}-${crypto.randomUUID().slice(0, 8)}`;
}

/** Whether a name is that of something which a replacement or a removal has left behind. */
export function isSetAside(name: string): boolean {
  return /\.cadbridge-(old|new)-[0-9a-f]{8}$/.test(name);
}

/** Clears what this run and earlier ones set aside. A program that is still running stays until the next. */
function sweep(path: string): void {
  for (const name of namesIn(dirname(path)).filter(isSetAside)) {
    try {
      diskAt(path).remove(join(dirname(path), name));
    } catch {
      continue;
    }
  }
}
