import { tryParse } from "../../base/json.ts";
import { SkillFileError } from "./skill.ts";

export interface Entry {
  line: number;
  value: string;
}

/** Entries by lower-case key. */
export type Entries = Map<string, Entry>;

export interface FrontMatter {
  entries: Entries;
  parameters: { line: number; entries: Entries }[];
  /** Index of the first line after the closing `---`. */
  bodyStart: number;
}

const ENTRY = /^(\s*)(-\s+)?([A-Za-z_][\w-]*)\s*:(.*)$/s;
const BLOCK_TEXT_MARK = /^[>|][+-]?$/;

/**
 * Reads line by line instead of as YAML, since existing skill files hold unquoted text with colons,
 * braces and hashes that YAML would refuse or cut short.
 */
export function readFrontMatter(lines: string[]): FrontMatter {
  const open = lines.findIndex((line) => line.trim() !== "");
  if (lines[open]?.trim() !== "---") {
    throw new SkillFileError(Math.max(open, 0) + 1, 'The file must start with a "---" line');
  }
  const close = lines.findIndex((line, index) => index > open && line.trimEnd() === "---");
  if (close < 0) throw new SkillFileError(open + 1, 'The front matter has no closing "---" line');

  const matter: FrontMatter = { entries: new Map(), parameters: [], bodyStart: close + 1 };
  let section: string | undefined;
  let last: { entry: Entry; column: number } | undefined;
  for (const [offset, text] of lines.slice(open + 1, close).entries()) {
    const line = open + offset + 2;
    const trimmed = text.trim();
    if (trimmed === "" || trimmed.startsWith("#")) continue;
    const [, indent = "", dash = "", rawKey, value = ""] = ENTRY.exec(text) ?? [];
    const key = rawKey?.toLowerCase();
    const entry = { line, value: BLOCK_TEXT_MARK.test(value.trim()) ? "" : value.trim() };
    const column = indent.length + dash.length;
    const underList = section === "parameters" && last?.column === 0;
    const continues = last && !underList &&
      (text.search(/\S/) > last.column || (section !== "parameters" && trimmed.startsWith("- ")));

    if (last && continues) {
      last.entry.value += `\n${trimmed}`;
    } else if (key === undefined) {
      throw new SkillFileError(line, 'Expected "key: value"');
    } else {
      if (column === 0) section = key;
      else if (dash !== "") matter.parameters.push({ line, entries: new Map() });
      add(column === 0 ? matter.entries : matter.parameters.at(-1)?.entries, key, entry);
      last = { entry, column };
    }
  }
  return matter;
}

function add(entries: Entries | undefined, key: string, entry: Entry): void {
  if (!entries) throw new SkillFileError(entry.line, 'Expected a parameter to start with "- name:"');
  const earlier = entries.get(key);
  if (earlier) throw new SkillFileError(entry.line, `"${key}" is already given on line ${earlier.line}`);
  entries.set(key, entry);
}

export function textOf(entry: Entry | undefined): string | undefined {
  const text = entry?.value.replaceAll("\n", " ").trim();
  if (!text || text === "null") return undefined;
  if (/^'[^']*'$/.test(text)) return text.slice(1, -1);
  const quoted = text.startsWith('"') ? tryParse(text) : undefined;
  return typeof quoted === "string" ? quoted : text;
}

export function flagOf(entry: Entry | undefined): boolean {
  const word = textOf(entry)?.toLowerCase();
  if (!entry || word === undefined || word === "false" || word === "no") return false;
  if (word === "true" || word === "yes") return true;
  throw new SkillFileError(entry.line, "Expected true or false");
}

/** An inline JSON array or a dashed list of strings; undefined when it is neither. */
export function listOf({ value }: Entry): string[] | undefined {
  const items = value.split("\n").filter((item) => item !== "");
  if (items.every((item) => item.startsWith("- "))) {
    return items.flatMap((item) => textOf({ line: 0, value: item.slice(2) }) ?? []);
  }
  const parsed = tryParse(value);
  return Array.isArray(parsed) && parsed.every((item) => typeof item === "string") ? parsed : undefined;
}
