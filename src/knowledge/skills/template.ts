import { SkillFileError } from "./skill.ts";

/** The text of `_shared/<name>.csx`, if there is one. */
export type SharedCode = (name: string) => string | undefined;

export interface Template {
  code: string;
  includes: string[];
  notes: { before: string; after: string };
}

const OPENING_FENCE = /^\s*(`{3,})\s*(?:csharp|cs|c#)\s*$/i;
const INCLUDE = /^\s*\/\/ include: ([\w-]+)\s*$/;

/** Splits a skill's Markdown, which starts at `lines[bodyStart]`, around its first C# fence. */
export function readTemplate(lines: string[], bodyStart: number, shared: SharedCode): Template {
  const text = (from: number, to?: number) => lines.slice(from, to).join("\n").trim();
  const open = lines.findIndex((line, index) => index >= bodyStart && OPENING_FENCE.test(line));
  const fence = OPENING_FENCE.exec(lines[open] ?? "")?.[1];
  if (!fence) return { code: "", includes: [], notes: { before: text(bodyStart), after: "" } };

  const close = lines.findIndex((line, index) => index > open && line.trim() === fence);
  if (close < 0) throw new SkillFileError(open + 1, `The template has no closing ${fence} line`);
  const template = lines.slice(open + 1, close);
  return {
    code: [withoutIncludes(template), ...helpersOf(template, open + 2, shared)].join("\n\n"),
    includes: [...new Set(includesIn(template))],
    notes: { before: text(bodyStart, open), after: text(close + 1) },
  };
}

/**
 * The code of each helper that the lines include, directly or through another, once.
 * @throws {SkillFileError} at the line that leads to a missing one.
 */
export function helpersOf(lines: string[], firstLine: number, shared: SharedCode): string[] {
  const wantedAt = new Map<string, number>();
  const want = (names: string[], line: number) => {
    for (const name of names) wantedAt.set(name, wantedAt.get(name) ?? line);
  };
  lines.forEach((line, index) => want(includesIn([line]), firstLine + index));

  const helpers: string[] = [];
  // A map's iterator also visits the entries that nested includes add along the way.
  for (const [name, line] of wantedAt) {
    const code = shared(name);
    if (code === undefined) throw new SkillFileError(line, `There is no "_shared/${name}.csx" to include`);
    want(includesIn(splitLines(code)), line);
    helpers.push(withoutIncludes(splitLines(code)));
  }
  return helpers;
}

function includesIn(lines: string[]): string[] {
  return lines.flatMap((line) => INCLUDE.exec(line)?.[1] ?? []);
}

/** So that a served skill saved as a new file does not include its helpers twice. */
function withoutIncludes(lines: string[]): string {
  return lines.filter((line) => !INCLUDE.test(line)).join("\n").trim();
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}
