import type { Host } from "../../../src/hosts/hosts.ts";
import { shippedSkills } from "../../../src/knowledge/skills/shipped.ts";
import type { Skill } from "../../../src/knowledge/skills/skill.ts";
import { inProject, writeIfChanged } from "../../lib/project.ts";
import { LEVELS } from "../../lib/verification.ts";

export default function writeSkillCatalogue(): void {
  writeIfChanged(
    inProject("docs/reference/skills.md"),
    `# Skill catalogue

Generated from \`skills/\` by \`deno task docs\`. [Skills](../skills.md) says how to run one and what each level of
verification means. Required parameters are in bold.

${section("civil3d", "Civil 3D")}

${section("rhino", "Rhino")}
`,
  );
}

function section(host: Host, title: string): string {
  const skills = shippedSkills(host);
  const tables = [...new Set(skills.map(({ category }) => category))].map((category) =>
    [
      `### ${category}\n`,
      "| Skill | Purpose | Parameters | Effect | Verified |",
      "|---|---|---|---|---|",
      ...skills.filter((skill) => skill.category === category).map(row),
    ].join("\n")
  );
  return [`## ${title}: ${skills.length} skills`, ...tables].join("\n\n");
}

function row(
  { host, category, name, description, parameters, requiresWrite, requiresLive, verified }: Skill,
): string {
  const cells = [
    `[${name}](../../skills/${host}/${category}/${name}.skill.md)`,
    description.replaceAll("|", "\\|"),
    parameters.map((parameter) => parameter.required ? `**${parameter.name}**` : parameter.name).join(", "),
    (requiresWrite ? "write" : "read") + (requiresLive ? ", live only" : ""),
    verified && LEVELS[verified],
  ];
  return `| ${cells.join(" | ")} |`;
}
