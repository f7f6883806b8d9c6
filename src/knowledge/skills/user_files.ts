import { SKILL_SUFFIX } from "./parse.ts";

const MAX_FILE_BYTES = 256 * 1024;
const MAX_FOLDER_DEPTH = 8;
const MAX_ENTRIES = 10_000;
/** The coarsest clock of a file system in use (FAT): a second edit within it may keep the same time. */
const FILE_CLOCK_MS = 2000;

export interface UserFile {
  /** From the skills folder, with forward slashes. */
  path: string;
  /** Changes whenever the content may have. */
  stamp: string;
  /** @throws when the file, or the folder at this path, cannot be read. */
  read(): string;
}

/** Every skill and shared file under a folder, in path order; none if the folder does not exist. */
export function listUserFiles(root: string): UserFile[] {
  const files: UserFile[] = [];
  const visited = new Set<string>();
  let entries = 0;

  function visit(path: string, depth: number): void {
    const fullPath = `${root}/${path}`;
    const wanted = SKILL_SUFFIX.test(path) || /(^|\/)_shared\/[^/]+\.csx$/i.test(path);
    try {
      const info = Deno.statSync(fullPath);
      if (info.isDirectory) visitFolder(path, depth);
      else if (info.isFile && wanted) files.push(describeFile(path, fullPath, info));
      else if (/\.(skill\.md|csx)\.txt$/i.test(path)) {
        throw new Error('It is not read: remove ".txt" from its name');
      }
    } catch (error) {
      if (path === "" && error instanceof Deno.errors.NotFound) return;
      const read = () => {
        throw error;
      };
      files.push({ path, stamp: String(error), read });
    }
  }

  function visitFolder(path: string, depth: number): void {
    if (depth > MAX_FOLDER_DEPTH) throw new Error(`Folders are read ${MAX_FOLDER_DEPTH} levels deep`);
    // A link may lead back to a folder that was read already.
    const target = Deno.realPathSync(`${root}/${path}`);
    if (visited.has(target)) return;
    visited.add(target);
    const names: string[] = [];
    for (const { name } of Deno.readDirSync(target)) {
      if (++entries > MAX_ENTRIES) throw new Error(`The skills folder holds over ${MAX_ENTRIES} files`);
      if (!name.startsWith(".") && name !== "node_modules") names.push(name);
    }
    for (const name of names.sort()) visit(path === "" ? name : `${path}/${name}`, depth + 1);
  }

  visit("", 0);
  return files;
}

function describeFile(path: string, fullPath: string, { size, mtime }: Deno.FileInfo): UserFile {
  const modified = mtime?.getTime() ?? Date.now();
  const settled = Math.abs(Date.now() - modified) > FILE_CLOCK_MS;
  return {
    path,
    stamp: settled ? `${size}@${modified}` : crypto.randomUUID(),
    read() {
      if (size > MAX_FILE_BYTES) throw new Error(`The file is over ${MAX_FILE_BYTES / 1024} KB`);
      return new TextDecoder().decode(Deno.readFileSync(fullPath));
    },
  };
}
