import type { Contract, Schema } from "../../../src/contracts/contract.ts";
import { isWhereArgument } from "../../../src/contracts/where.ts";
import type { Toolset } from "../../../src/hosts/hosts.ts";
import { readContracts } from "../../lib/contracts.ts";
import { inProject, writeIfChanged } from "../../lib/project.ts";
import { LEVELS } from "../../lib/verification.ts";

const TITLES: Record<Toolset, string> = { rhino: "Rhino", grasshopper: "Grasshopper", civil3d: "Civil 3D" };

export default function writeCommandReference(): void {
  const contracts = readContracts();
  const groups = Object.entries(TITLES)
    .map(([toolset, title]) => ({
      title,
      members: contracts.filter(({ toolsets }) => toolsets[0] === toolset),
    }));
  const counts = groups.map(({ title, members }) => {
    const cells = Object.keys(LEVELS).map((level) =>
      members.filter(({ verified }) => verified === level).length
    );
    return `| ${title} | ${cells.join(" | ")} |`;
  });
  writeIfChanged(
    inProject("docs/reference/commands.md"),
    `# Commands

Generated from \`contracts/commands\` by \`deno task docs\`. A *tool* appears in a client's tool list. Any other command
runs as a step of \`rhino_batch\`, or through \`cadbridge call\`. Lengths are in document units.

None has been run in Rhino or Civil 3D. [Verification](../verification.md) explains the levels.

| Commands | ${Object.values(LEVELS).join(" | ")} |
|---|---|---|---|---|
${counts.join("\n")}

${groups.map(({ title, members }) => `## ${title}\n\n${members.map(section).join("\n")}`).join("\n")}`,
  );
}

function section(contract: Contract): string {
  const traits = [
    contract.listed ? "Tool" : "Command",
    contract.effect,
    contract.standalone && "only step of a batch",
    contract.live && "needs live Rhino",
    `*${LEVELS[contract.verified]}*`,
  ];
  const rows = argumentRows(contract.arguments, "");
  const fields = Object.keys(contract.response.properties ?? {}).map((name) => `\`${name}\``);
  return [
    `### ${contract.name}`,
    `${traits.filter(Boolean).join(", ")}.`,
    [contract.description, contract.details].filter(Boolean).join(" "),
    rows.length > 0 && ["| Argument | Type | Meaning |", "|---|---|---|", ...rows].join("\n"),
    fields.length > 0 && `Returns ${fields.join(", ")}.`,
  ].filter(Boolean).join("\n\n") + "\n";
}

function argumentRows({ properties = {}, required = [] }: Schema, prefix: string): string[] {
  return Object.entries(properties).flatMap(([name, schema]) => {
    const notes = [
      required.includes(name) && "Required",
      schema.description?.replace(/\.$/, ""),
      schema.enum && `One of ${schema.enum.map((choice) => `\`${choice}\``).join(", ")}`,
      schema.default !== undefined && `Default \`${JSON.stringify(schema.default)}\``,
    ].filter(Boolean).join(". ").replaceAll("|", "\\|");
    if (isWhereArgument(name)) return [`| \`${name}\` | [where](../choosing.md) | In place of ids |`];
    const nested = argumentRows(schema.items ?? schema, `${prefix}${name}${schema.items ? "[]" : ""}.`);
    return [`| \`${prefix}${name}\` | ${typeName(schema)} | ${notes} |`, ...nested];
  });
}

function typeName(schema: Schema): string {
  if (schema.format === "id") return "id";
  if (!schema.items) return [schema.type ?? "any"].flat().join(" or ");
  return `${typeName(schema.items)}[${schema.minItems === schema.maxItems ? schema.minItems ?? "" : ""}]`;
}
