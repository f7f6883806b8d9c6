import { VERIFICATION_LEVELS } from "../../contracts/contract.ts";
import type { Host } from "../../hosts/hosts.ts";
import { findDeclarations } from "./declarations.ts";
import { flagOf, type FrontMatter, listOf, readFrontMatter, textOf } from "./front_matter.ts";
import { type Parameter, type Skill, SkillFileError } from "./skill.ts";
import { readTemplate, type SharedCode, splitLines } from "./template.ts";

export const SKILL_SUFFIX = /\.skill\.md$/i;

const SKILL_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_. -]{0,99}$/u;
const PARAMETER_NAME = /^[^\s"]{1,100}$/;
const MAX_DESCRIPTION_LENGTH = 1000;
const MAX_PARAMETERS = 64;

export interface SkillSource {
  host: Host;
  origin: Skill["origin"];
  /** With forward slashes. */
  path: string;
  text: string;
}

/** @throws {SkillFileError} naming the line that makes the file unusable. */
export function parseSkill({ host, origin, path, text }: SkillSource, shared: SharedCode): Skill {
  const lines = splitLines(text);
  const undecodable = lines.findIndex((line) => line.includes("\uFFFD") || line.includes("\0"));
  if (undecodable >= 0) {
    throw new SkillFileError(undecodable + 1, "The text is not UTF-8: save the file as UTF-8");
  }

  const matter = readFrontMatter(lines);
  const { entries } = matter;
  const template = readTemplate(lines, matter.bodyStart, shared);
  const parameters = readParameters(matter, template.code);
  const remarks: Skill["remarks"] = [];
  const list = (key: string) => {
    const entry = entries.get(key);
    const items = entry && listOf(entry);
    if (entry && !items) remarks.push({ line: entry.line, message: `"${key}" is not a list of strings` });
    return items ?? [];
  };
  const short = (key: string) => textOf(entries.get(key))?.slice(0, MAX_DESCRIPTION_LENGTH);

  return {
    host,
    origin,
    name: readName(matter, path),
    category: short("category") ?? "general",
    description: short("description") ?? "",
    requiresWrite: flagOf(entries.get("requires_write")),
    requiresLive: flagOf(entries.get("requires_live")),
    usesFiles: flagOf(entries.get("uses_files")),
    verified: VERIFICATION_LEVELS.find((level) => level === short("verified")?.toLowerCase()),
    aliases: list("aliases"),
    workflowTags: list("workflow_tags"),
    testedCivilVersion: short("tested_civil_version"),
    validationSummary: short("validation_summary"),
    parameters,
    ...template,
    obstacle: findObstacle(template.code, parameters),
    remarks,
  };
}

export function fileStem(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(SKILL_SUFFIX, "");
}

function readName({ entries }: FrontMatter, path: string): string {
  const entry = entries.get("name");
  const name = textOf(entry) ?? fileStem(path);
  if (SKILL_NAME.test(name)) return name;
  throw new SkillFileError(
    entry?.line ?? 1,
    "A name is up to 100 letters, digits, spaces and the marks _ . -",
  );
}

function readParameters(matter: FrontMatter, code: string): Parameter[] {
  const header = matter.entries.get("parameters");
  if (header && !/^(\[\s*\])?$/.test(header.value)) {
    throw new SkillFileError(
      header.line,
      'Expected [] or, on the following lines, a list of "- name:" entries',
    );
  }
  const declarations = findDeclarations(code);
  const names = new Set<string>();
  return matter.parameters.map(({ line, entries }) => {
    const name = textOf(entries.get("name")) ?? "";
    if (!PARAMETER_NAME.test(name)) throw new SkillFileError(line, "The parameter needs a one-word name");
    if (names.has(name)) throw new SkillFileError(line, `The parameter "${name}" is listed twice`);
    if (names.add(name).size > MAX_PARAMETERS) {
      throw new SkillFileError(line, `A skill takes at most ${MAX_PARAMETERS} parameters`);
    }
    return {
      name,
      type: textOf(entries.get("type")) ?? "string",
      required: flagOf(entries.get("required")),
      targets: flagOf(entries.get("targets")) || declarations.get(name)?.type.kind === "where",
      description: textOf(entries.get("description")),
      declaration: declarations.get(name),
    };
  });
}

function findObstacle(code: string, parameters: Parameter[]): string | undefined {
  if (code === "") return "it has no csharp template";
  const undeclared = parameters.filter(({ declaration }) => !declaration).map(({ name }) => name);
  if (undeclared.length === 0) return undefined;
  return `its template does not declare ${undeclared.join(", ")} once, at the start of a line, ` +
    "as a string, int, long, double, bool or object, an array of one of those, or an array of named tuples";
}
