import { splitLines } from "../skills/template.ts";

export interface ScriptFunction {
  name: string;
  module: string;
  signature: string;
  description: string;
  parameters: string;
  returns: string;
  example: string[];
  seeAlso: string[];
}

const DOCUMENTED_FUNCTION =
  /^def ([A-Za-z]\w*) *\(((?:[^()]|\([^()]*\))*)\)[^:\n]*:[ \t]*(?:#.*)?\s*[ru]?("""|'''|")([^]*?)\3/;
const HEADING = /^\s*(parameters?|returns?|examples?|see also)\s*:\s*$/i;

/** The public functions of one Python module that have a docstring. The source is never run. */
export function parseModule(module: string, source: string): ScriptFunction[] {
  return splitLines(source).join("\n").split(/^(?=def )/m).flatMap((definition) => {
    const [, name, parameters = "", , docstring = ""] = DOCUMENTED_FUNCTION.exec(definition) ?? [];
    if (name === undefined) return [];
    const sections = splitSections(docstring);
    const lines = (heading: string) => dedent(sections.get(heading) ?? []);
    return {
      name,
      module,
      signature: `${name}(${oneLine(parameters)})`,
      description: oneLine(lines("").join(" ")),
      parameters: lines("parameter").join("\n"),
      returns: lines("return").join("\n"),
      example: lines("example"),
      seeAlso: lines("see also").join(" ").match(/\w+/g) ?? [],
    };
  });
}

/** Lines by heading, in the singular; the summary is under "". */
function splitSections(docstring: string): Map<string, string[]> {
  let section: string[] = [];
  const sections = new Map([["", section]]);
  for (const line of docstring.split("\n")) {
    const heading = HEADING.exec(line)?.[1];
    if (heading) sections.set(heading.toLowerCase().replace(/s$/, ""), section = []);
    else if (line.trim() !== "") section.push(line.trimEnd());
  }
  return sections;
}

/** Removes only the common indent, which leaves an example valid Python. */
function dedent(lines: string[]): string[] {
  const indent = lines.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  return lines.map((line) => line.slice(indent));
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
