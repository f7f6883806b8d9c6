import { Buffer } from "node:buffer";
import { dirname, join } from "node:path";

const RETRY_PAUSE_MS = 100;
const WINDOWS_RENAME_TRIES = 50;

export interface TreeFile {
  read(): Uint8Array;
  executable: boolean;
}

/** Files by their relative names, with forward slashes. */
export type Tree = Map<string, TreeFile>;

export function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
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
  return exists(folder) ? [...Deno.readDirSync(folder)].map((entry) => entry.name).sort() : [];
}

export function textFile(text: string): TreeFile {
  return { read: () => new TextEncoder().encode(text), executable: false };
}

export function diskFile(path: string): TreeFile {
  return { read: () => Deno.readFileSync(path), executable: ((Deno.statSync(path).mode ?? 0) & 0o100) !== 0 };
}

export function readTree(folder: string, prefix = ""): Tree {
  return new Map(
    namesIn(folder).flatMap((name) => {
      const path = join(folder, name);
      return Deno.statSync(path).isDirectory
        ? [...readTree(path, `${prefix}${name}/`)]
        : [[prefix + name, diskFile(path)]];
    }),
  );
}

export function holdsFile(path: string, file: TreeFile): boolean {
  return exists(path) && Buffer.compare(Deno.readFileSync(path), file.read()) === 0;
}

export function holdsTree(folder: string, tree: Tree): boolean {
  return readTree(folder).size === tree.size &&
    [...tree].every(([name, file]) => holdsFile(join(folder, name), file));
}

export function writeTree(folder: string, tree: Tree): void {
  for (const [name, file] of tree) {
    const path = join(folder, name);
    Deno.mkdirSync(dirname(path), { recursive: true });
    Deno.writeFileSync(path, file.read(), { mode: file.executable ? 0o755 : 0o644 });
  }
}

/** A reader sees the old content or the new, never a part. */
export function replaceFile(path: string, data: Uint8Array, mode: number): void {
  stage(path, (staged) => {
    Deno.writeFileSync(staged, data, { createNew: true, mode });
    flush(staged);
    if (Deno.build.os !== "windows") Deno.chmodSync(staged, mode);
    rename(staged, path);
  });
}

/** Windows lets a running program be renamed but not overwritten, so the old one steps aside. */
export function replaceProgram(path: string, file: TreeFile): void {
  stage(path, (staged) => {
    Deno.writeFileSync(staged, file.read(), { mode: 0o755 });
    swapIn(staged, path);
  });
}

/** Windows refuses to rename a folder whose files are loaded, so a running host keeps its plugin whole. */
export function replaceTree(folder: string, tree: Tree): void {
  stage(folder, (staged) => {
    writeTree(staged, tree);
    swapIn(staged, folder);
  });
}

/** Removes all of a folder or, while its files are in use, none of it. */
export function removeWhole(path: string): void {
  rename(path, besides(path, "old"));
  sweep(path);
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
  retrying(() => Deno.renameSync(from, to), Deno.build.os === "windows" ? WINDOWS_RENAME_TRIES : 1);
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

function stage(path: string, build: (staged: string) => void): void {
  Deno.mkdirSync(dirname(path), { recursive: true });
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

/** Clears what this run and earlier ones set aside. A program that is still running stays until the next. */
function sweep(path: string): void {
  for (const name of namesIn(dirname(path))) {
    if (!/\.cadbridge-(old|new)-[0-9a-f]{8}$/.test(name)) continue;
    try {
      Deno.removeSync(join(dirname(path), name), { recursive: true });
    } catch {
      continue;
    }
  }
}
