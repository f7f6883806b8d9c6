// The Markdown of the rhinoscript:// resources.
import type { ScriptLibrary } from "./reference.ts";

export function modulesPage({ modules }: ScriptLibrary): string {
  const lines = [...modules].map(([name, functions]) => `- ${name}: ${functions.length} functions`);
  return ["# rhinoscriptsyntax modules", "", ...lines].join("\n");
}

export function modulePage(library: ScriptLibrary, name: string): string {
  const lines = library.module(name).map((entry) =>
    `- \`${entry.signature}\` ${firstSentence(entry.description)}`
  );
  return [`# ${name.toLowerCase()}`, "", ...lines].join("\n");
}

export function functionPage(library: ScriptLibrary, name: string): string {
  const entry = library.function(name);
  const block = (text: string, language = "") => text && `\`\`\`${language}\n${text}\n\`\`\``;
  const sections = Object.entries({
    Parameters: block(entry.parameters),
    Returns: block(entry.returns),
    Example: block(entry.example.join("\n"), "python"),
    "See also": entry.seeAlso.join(", "),
  });
  return [
    `# ${entry.name}`,
    `\`rs.${entry.signature}\`, in the module ${entry.module}`,
    entry.description,
    ...sections.filter(([, text]) => text !== "").map(([heading, text]) => `## ${heading}\n\n${text}`),
  ].join("\n\n");
}

export function firstSentence(description: string): string {
  return description.split(/(?<=\.) (?=[A-Z])/, 1).join("");
}
