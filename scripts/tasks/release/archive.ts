import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { deflateRawSync } from "node:zlib";
import { Zip, ZipPassThrough } from "fflate";
import { textFile, type Tree, type TreeFile } from "../../../src/base/files.ts";

const UNIX = 3;
const DEFLATE = 8;

/** An entry compressed by the runtime's own zlib, which is several times faster than fflate's JavaScript. */
class DeflatedEntry extends ZipPassThrough {
  override compression = DEFLATE;
  level = 9;

  protected override process(content: Uint8Array): void {
    this.ondata(null, new Uint8Array(deflateRawSync(content, { level: this.level })), true);
  }
}

/** One tree always gives the same bytes, with the execute bits that macOS and Linux need. */
export function zip(tree: Tree, { quick }: { quick: boolean }): Uint8Array {
  const chunks: Uint8Array[] = [];
  const archive = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [name, file] of tree) {
    const entry = Object.assign(new DeflatedEntry(name), {
      level: quick ? 1 : 9,
      mtime: new Date(2020, 0, 1),
      os: UNIX,
      attrs: (file.executable ? 0o100755 : 0o100644) << 16,
    });
    archive.add(entry);
    entry.push(file.read(), true);
  }
  archive.end();
  return Buffer.concat(chunks);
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
