import { isAbsolute, relative } from "node:path";
import { diskAt } from "../../base/disk.ts";
import { exists, replaceFile, statOf } from "../../base/files.ts";
import { isLink, readIfPresent } from "../../config/jsonc_file.ts";
import { CLIENTS } from "./clients.ts";
import { type Launch, launchIn, SERVER_NAME, startsServerItself, withEntry, withoutEntry } from "./entry.ts";
import type { ClientPlace } from "./places.ts";
import { type Change, Obstacle, type Step } from "./step.ts";

/** The text without its BOM, which is never written back: Claude Desktop resets a file that has one. */
export function readClientFile(file: string): string {
  return readIfPresent(file) ?? "";
}

export function registerStep(place: ClientPlace, launchFor: (present: Launch | undefined) => Launch): Step {
  const client = CLIENTS[place.client];
  return clientStep(place, () => {
    const text = readClientFile(place.file);
    const present = launchIn(client, text);
    if (present && !startsServerItself(present)) {
      throw new Obstacle(
        `its "${SERVER_NAME}" entry starts ${JSON.stringify(present.command)}, not cadbridge itself`,
        "Keep it if it is meant. Otherwise remove that entry and run this again.",
      );
    }
    const edited = withEntry(client, text, launchFor(present));
    return edited === text ? undefined : rewrite(place.file, "write", edited);
  });
}

/** Given the installed programs, it keeps an entry that starts another, such as one that IT deployed. */
export function unregisterStep(place: ClientPlace, installed: string[] | undefined): Step {
  const client = CLIENTS[place.client];
  const { file } = place;
  return clientStep(place, () => {
    // A broken file that never had our entry must not hold up the rest.
    if (!mentionsUs(file)) return undefined;
    const text = readClientFile(file);
    const launch = launchIn(client, text);
    if (!launch) return undefined;
    if (installed !== undefined && startsAnother(launch, installed)) {
      return { kept: `it starts ${JSON.stringify(launch.command)}; --client ${place.client} removes it` };
    }

    // While our entry is the only difference, the file goes back to exactly what it was.
    const backup = backupsOf(file).at(-1);
    const before = backup ? readClientFile(backup) : "";
    if (launchIn(client, before) || withEntry(client, before, launch) !== text) {
      return rewrite(file, "remove", withoutEntry(client, text));
    }
    return backup
      ? rewrite(file, "remove", before)
      : { kind: "remove", apply: () => diskAt(file).remove(file) };
  });
}

/** In any encoding: UTF-16 only puts zeros between the name's letters. */
function mentionsUs(file: string): boolean {
  return exists(file) &&
    new TextDecoder().decode(diskAt(file).read(file)).replaceAll("\0", "").includes(SERVER_NAME);
}

function startsAnother({ command }: Launch, installed: string[]): boolean {
  return !isAbsolute(command) ||
    (installed.every((path) => relative(command, path) !== "") && exists(command));
}

function clientStep({ client, file }: ClientPlace, plan: Step["plan"]): Step {
  return {
    subject: `${CLIENTS[client].title} entry`,
    path: file,
    remedy: "Correct the file, then run this again.",
    ifLocked: `Close ${CLIENTS[client].title} and any editor that has the file open, then run this again.`,
    plan,
  };
}

function rewrite(file: string, kind: Change["kind"], text: string): Change {
  const data = new TextEncoder().encode(text);
  const present = statOf(file);
  if (!present && isLink(file)) throw new Error("it is a link that leads nowhere");
  if (!present) return { kind, apply: () => replaceFile(file, data, 0o600) };

  // These files hold other servers' keys, so the copy and the new file are as private as the old one.
  const mode = (present.mode || 0o600) & 0o777;
  if ((mode & 0o200) === 0) throw new Obstacle("it is read-only", "Make it writable, then run this again.");
  const backup = backupName(file, backupsOf(file).length + 1);
  return {
    kind,
    backup,
    apply() {
      const disk = diskAt(file);
      replaceFile(backup, disk.read(file), mode);
      try {
        replaceFile(isLink(file) ? disk.realPath(file) : file, data, mode);
      } catch (error) {
        diskAt(backup).remove(backup);
        throw error;
      }
    },
  };
}

function backupName(file: string, number: number): string {
  return `${file}.cadbridge-${number}.bak`;
}

function backupsOf(file: string): string[] {
  const backups: string[] = [];
  while (exists(backupName(file, backups.length + 1))) backups.push(backupName(file, backups.length + 1));
  return backups;
}
