import { dirname, join } from "node:path";

/** A skill that returns the values of its parameters, which `declarations` declare one to a line. */
export function echoSkill(name: string, declarations: Record<string, string>, frontMatter = ""): string {
  const names = Object.keys(declarations);
  return `---
name: ${name}
description: Echo: returns its values${frontMatter && `\n${frontMatter}`}
parameters:
${names.map((parameter) => `  - name: ${parameter}\n`).join("")}---

\`\`\`csharp
${Object.values(declarations).join("\n")}
return new { ${names.join(", ")} };
\`\`\`
`;
}

export const EVERY_TYPE = {
  text: 'string text = "default; \\"quoted\\"";',
  count: "int count = 3;",
  big: "long big = 0;",
  size: "double size = 0.5; // metres",
  flag: "bool flag = true;",
  names: "string[] names = { };",
  sizes: "var sizes = new[] { 1, 2.5 };",
  rows: 'var rows = new (double x, string note)[]\n{\n    (1, "a;b"),\n};',
};

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>): void {
  for (const [path, content] of Object.entries(files)) {
    Deno.mkdirSync(dirname(join(folder, path)), { recursive: true });
    Deno.writeFileSync(
      join(folder, path),
      typeof content === "string" ? new TextEncoder().encode(content) : content,
    );
  }
}
