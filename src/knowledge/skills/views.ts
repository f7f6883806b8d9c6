// How a skill is shown.
import type { JsonObject } from "../../base/json.ts";
import { HOSTS } from "../../hosts/hosts.ts";
import { defaultValue } from "./literals.ts";
import { type Parameter, type Skill, typeName } from "./skill.ts";

function summary(skill: Skill): JsonObject {
  return {
    name: skill.name,
    category: skill.category,
    description: skill.description,
    requires_write: skill.requiresWrite,
    ...(skill.requiresLive && { requires_live: true }),
    run_by_name: skill.obstacle === undefined,
    verified: skill.verified,
    ...(skill.origin === "user" && { origin: "user" }),
    ...(skill.workflowTags.length > 0 && { workflow_tags: skill.workflowTags }),
    tested_civil_version: skill.testedCivilVersion,
    validation_summary: skill.validationSummary,
  };
}

export function listRow(skill: Skill): JsonObject {
  return { ...summary(skill), parameters: skill.parameters.map(({ name }) => name) };
}

export function fullView(skill: Skill, { includeCode }: { includeCode: boolean }): JsonObject {
  const { before, after } = skill.notes;
  return {
    ...summary(skill),
    aliases: skill.aliases,
    parameters: skill.parameters.map((parameter) => describeParameter(skill, parameter)),
    ...csvNote(skill),
    content: paragraphs(before, includeCode ? fenced(skill.code) : "", after),
    ...(includeCode && skill.includes.length > 0 && {
      adapt: "Send only the top part as code, and for the helpers below it these lines:\n" +
        skill.includes.map((name) => `// include: ${name}`).join("\n"),
    }),
  };
}

/** All that is needed to run the skill by name. */
export function cardView(skill: Skill): JsonObject {
  const { name, description, requiresWrite, obstacle, notes } = skill;
  return {
    name,
    description,
    requires_write: requiresWrite,
    ...(skill.requiresLive && { requires_live: true }),
    run_by_name: obstacle === undefined,
    parameters: skill.parameters.map((parameter) => describeParameter(skill, parameter)),
    ...csvNote(skill),
    notes: paragraphs(notes.before, notes.after) || undefined,
    next: obstacle
      ? `It cannot run by name: ${obstacle}. Get the full view, adapt it and send it as code.`
      : `${toolFor(skill)} {skill: "${name}", params}`,
  };
}

/** What a card says, in about half its bytes: each parameter is one line of text. */
export function usageView(skill: Skill): JsonObject {
  const { name, description, obstacle, notes } = skill;
  return {
    name,
    description,
    ...(obstacle ? { cannot_run_by_name: obstacle } : { run_with: toolFor(skill) }),
    ...(skill.requiresLive && { requires_live: true }),
    params: Object.fromEntries(skill.parameters.map((each) => [each.name, parameterLine(skill, each)])),
    notes: paragraphs(notes.before, notes.after) || undefined,
  };
}

/** As in `double = 0. Thickness of the slab`. An empty default goes without saying. */
function parameterLine(skill: Skill, parameter: Parameter): string {
  const { type, required, default: value, fields, description } = describeParameter(skill, parameter);
  const shape = fields ? `[${fields.map((field) => `${field.name}: ${field.type}`).join(", ")}][]` : type;
  const shown = JSON.stringify(value ?? "");
  const need = required ? ", required" : ['""', "[]"].includes(shown) ? "" : ` = ${shown}`;
  return `${shape}${need}${description ? `. ${description}` : ""}`;
}

/** The tool that runs it by name. */
export function toolFor({ host, requiresWrite }: Skill): string {
  return `${host}_${requiresWrite ? "execute" : "query"}`;
}

export function markdownView(skill: Skill): string {
  const parameters = skill.parameters.map((parameter) => {
    const { name, type, required, description = "" } = describeParameter(skill, parameter);
    return `- \`${name}\` (${type}${required ? ", required" : ""}) ${description}`.trimEnd();
  });
  return paragraphs(
    `# ${skill.name}`,
    skill.description,
    skill.requiresLive ? `It needs live ${HOSTS[skill.host].product}.` : "",
    String(cardView(skill).next),
    parameters.join("\n"),
    skill.notes.before,
    fenced(skill.code),
    skill.notes.after,
  );
}

/** A skill that writes takes csvPath too, but seldom has a table worth the words. */
export function csvNote({ requiresWrite, parameters }: Skill): JsonObject {
  return requiresWrite || parameters.some(({ name }) => name === "csvPath") ? {} : {
    csv:
      "params.csvPath writes all rows to a file; with it go csvTable, csvDecimalComma and, in execute, overwrite",
  };
}

export function describeParameter(
  { code }: Skill,
  { name, type, required, description, declaration }: Parameter,
) {
  return {
    name,
    type: declaration ? typeName(declaration.type) : type,
    required,
    default: declaration && !required ? defaultValue(code, declaration) : undefined,
    fields: declaration?.type.kind === "rows" ? declaration.type.fields : undefined,
    description,
  };
}

function fenced(code: string): string {
  return code === "" ? "" : `\`\`\`csharp\n${code}\n\`\`\``;
}

function paragraphs(...parts: string[]): string {
  return parts.filter((part) => part !== "").join("\n\n");
}
