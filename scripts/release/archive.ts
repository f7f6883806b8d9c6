import { createHash } from "node:crypto";
import { type Zippable, zipSync } from "fflate";
import { textFile, type Tree, type TreeFile } from "../../src/install/files.ts";

const UNIX = 3;

/** One tree always gives the same bytes, with the execute bits that macOS and Linux need. */
export function zip(tree: Tree, { quick }: { quick: boolean }): Uint8Array {
  const entries: Zippable = {};
  for (const [name, file] of tree) {
    entries[name] = [file.read(), { os: UNIX, attrs: (file.executable ? 0o100755 : 0o100644) << 16 }];
  }
  return zipSync(entries, { level: quick ? 1 : 9, mtime: new Date(2020, 0, 1) });
}

/** In the form that `sha256sum --check` reads. */
export function checksums(tree: Tree): TreeFile {
  const lines = [...tree].map(([name, file]) =>
    `${createHash("sha256").update(file.read()).digest("hex")}  ${name}\n`
  );
  return textFile(lines.join(""));
}

export function under(folder: string, tree: Tree): Tree {
  return new Map([...tree].map(([name, file]) => [`${folder}/${name}`, file]));
}
