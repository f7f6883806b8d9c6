// Under "cadbridge-headless --with-shares", that program works the files on shares for this one. Requests are marked
// lines on stderr, and each gets a line on stdin. plugin/Offline/Setup/ShareRelay.cs is the other end.
import { Buffer } from "node:buffer";
import { type Disk, type FileFacts, reachSharesThrough } from "../../base/disk.ts";
import { printError } from "../../base/output.ts";

const REQUEST_MARK = "\x1e";
const NEWLINE = 0x0a;
const CHUNK_BYTES = 1 << 16;

interface Reply<Result> {
  result: Result;
  error?: { kind: "missing" | "inUse" | "denied" | "other"; message: string };
}

const RELAY: Disk = {
  stat: (path) => ask<FileFacts>("stat", path),
  isLink: (path) => ask("isLink", path),
  realPath: (path) => ask("realPath", path),
  list: (folder) => ask("list", folder),
  read: (path) => Buffer.from(ask<string>("read", path), "base64"),
  write: (path, data) => ask("write", path, { data: Buffer.from(data).toString("base64") }),
  tryWriting: (path) => ask("tryWriting", path),
  makeFolder: (path) => ask("makeFolder", path),
  rename: (from, to) => ask("rename", from, { to }),
  remove: (path) => ask("remove", path),
};

export function isRelayed(): boolean {
  return Deno.env.get("CADBRIDGE_SHARE_RELAY") === "1";
}

/** For install, uninstall and doctor. The server never calls it. */
export function useShareRelay(): void {
  if (isRelayed()) reachSharesThrough(RELAY);
}

function ask<Result>(operation: keyof Disk, path: string, more: { to?: string; data?: string } = {}): Result {
  printError(REQUEST_MARK + JSON.stringify({ operation, path, ...more }));
  const { result, error }: Reply<Result> = JSON.parse(readLine());
  if (!error) return result;
  if (error.kind === "missing") throw new Deno.errors.NotFound(error.message);
  if (error.kind === "denied") throw new Deno.errors.PermissionDenied(error.message);
  throw Object.assign(new Error(error.message), error.kind === "inUse" && { code: "EBUSY" });
}

function readLine(): string {
  const chunks: Uint8Array[] = [];
  while (chunks.at(-1)?.at(-1) !== NEWLINE) {
    const chunk = new Uint8Array(CHUNK_BYTES);
    const length = Deno.stdin.readSync(chunk);
    if (length === null) {
      // Going on would take every file on the share for absent.
      printError("cadbridge-headless has stopped. Run the command again.");
      Deno.exit(1);
    }
    chunks.push(chunk.subarray(0, length));
  }
  return Buffer.concat(chunks).toString();
}
