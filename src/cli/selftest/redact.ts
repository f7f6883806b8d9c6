import type { Environment } from "../../config/environment.ts";

// A folder's name may hold spaces, so these take all up to the last separator. Taking too much is harmless.
const WINDOWS_FOLDERS = /(?:\b[a-z]:[\\/]|\\\\)[\\/]*(?:\?\\+(?:[a-z]:\\+)?)?(?:[^\\/:*?"<>|\r\n]+[\\/]+)*/gi;
const POSIX_FOLDERS = /(?<![\w.>)\]/])\/+(?:[^/:"\r\n]+\/)+/g;

/** An error that offers other names takes them from the document. The compiler's hints have no quotes, and stay. */
const CHOICES = /\b(Closest[^:\n]*(?=: ")|Choose from \d+[^:\n]*|There are): .*/g;

const PERSONAL_VARIABLES = [
  "USER",
  "USERNAME",
  "LOGNAME",
  "USERDOMAIN",
  "COMPUTERNAME",
  "HOME",
  "USERPROFILE",
];

/** The names by which the user and their machine are known. */
export function personalNames(env: Environment): string[] {
  return PERSONAL_VARIABLES.map((name) => lastName(env[name] ?? ""));
}

/** Of a path in either system's spelling. */
export function lastName(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? "";
}

/** Takes every folder, every list of names and each of the secrets out of a message. */
export function redact(text: string, secrets: Iterable<string>): string {
  const general = text.replace(WINDOWS_FOLDERS, "…\\").replace(POSIX_FOLDERS, "…/").replace(CHOICES, "$1: …");
  const longestFirst = [...secrets].filter(Boolean).sort((one, other) => other.length - one.length);
  return longestFirst.reduce((rest, secret) => rest.replace(asWord(secret), "…"), general);
}

function asWord(text: string): RegExp {
  const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, "giu");
}
