import { SkillFileError } from "./skill.ts";

/** The text of `_shared/<name>.csx`, if there is one. */
export type SharedCode = (name: string) => string | undefined;

export interface Template {
  code: string;
  notes: { before: string; after: string };
}

const OPENING_FENCE = /^\s*(`{3,})\s*(?:csharp|cs|c#)\s*$/i;
const INCLUDE = /^\s*\/\/ include: ([\w-]+)\s*$/;

/** Splits a skill's Markdown, which starts at `lines[bodyStart]`, around its first C# fence. */
export function readTemplate(lines: string[], bodyStart: number, shared: SharedCode): Template {
  const text = (from: number, to?: number) => lines.slice(from, to).join("\n").trim();
  const open = lines.findIndex((line, index) => index >= bodyStart && OPENING_FENCE.test(line));
  const fence = OPENING_FENCE.exec(lines[open] ?? "")?.[1];
  if (!fence) return { code: "", notes: { before: text(bodyStart), after: "" } };

  const close = lines.findIndex((line, index) => index > open && line.trim() === fence);
  if (close < 0) throw new SkillFileError(open + 1, `The template has no closing ${fence} line`);
  return {
    code: expandIncludes(lines.slice(open + 1, close), open + 2, shared),
    notes: { before: text(bodyStart, open), after: text(close + 1) },
  };
}

/** Drops each include line, so that a served skill saved as a new file does not include its helpers twice. */
function expandIncludes(template: string[], firstLine: number, shared: SharedCode): string {
  const wantedAt = new Map<string, number>();
  const withoutIncludes = (lines: string[], lineOf: (index: number) => number) =>
    lines.filter((line, index) => {
      const name = INCLUDE.exec(line)?.[1];
      if (name !== undefined && !wantedAt.has(name)) wantedAt.set(name, lineOf(index));
      return name === undefined;
    }).join("\n").trim();

  const parts = [withoutIncludes(template, (index) => firstLine + index)];
  // A map's iterator also visits the entries that nested includes add along the way.
  for (const [name, line] of wantedAt) {
    const code = shared(name);
    if (code === undefined) throw new SkillFileError(line, `There is no "_shared/${name}.csx" to include`);
    parts.push(withoutIncludes(splitLines(code), () => line));
  }
  return parts.join("\n\n");
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}
