export type KeyPath = readonly string[];

export type Value = string | readonly string[];

/** Edits a configuration file as text, so that all else in it stays byte for byte. */
export interface Format {
  /** Throws an error that names the line. */
  parse(text: string): unknown;
  set(text: string, path: KeyPath, value: Value): string;
  remove(text: string, path: KeyPath): string;
}

export function lineEnding(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

export function splice(text: string, start: number, end: number, insert = ""): string {
  return text.slice(0, start) + insert + text.slice(end);
}

/** Removes a range, and its line too if nothing else is on it. */
export function cut(text: string, start: number, end: number): string {
  const lineStart = text.lastIndexOf("\n", start) + 1;
  const rest = /^[ \t]*(\r?\n|$)/.exec(text.slice(end));
  const alone = rest && text.slice(lineStart, start).trim() === "";
  return alone ? splice(text, lineStart, end + rest[0].length) : splice(text, start, end);
}

/** JSON's strings and lists of strings are valid TOML as well. */
export function literal(value: Value): string {
  return typeof value === "string" ? JSON.stringify(value) : `[${value.map(literal).join(", ")}]`;
}
