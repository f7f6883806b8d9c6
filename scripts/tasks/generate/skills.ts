import { readTree } from "../../../src/base/files.ts";
import { HOST_NAMES } from "../../../src/hosts/hosts.ts";
import { helpersAmong } from "../../../src/knowledge/skills/helpers.ts";
import { parseSkill, SKILL_SUFFIX } from "../../../src/knowledge/skills/parse.ts";
import { type Skill, SkillFileError, typeName } from "../../../src/knowledge/skills/skill.ts";
import { inProject, writeIfChanged } from "../../lib/project.ts";

/** An entry of generated/skills.json. */
export interface Template extends Pick<Skill, "host" | "name" | "verified" | "code"> {
  parameterNames: string[];
  requires_write: boolean;
  requires_live: boolean;
  uses_files: boolean;
}

/** Writes the texts that the executable embeds, and the list of templates that the compile tests read. */
export default function generateSkills(): void {
  const files = readLibrary();
  writeIfChanged(inProject("generated/skills.json"), JSON.stringify(shippedTemplates(files), null, 1));
  writeIfChanged(
    inProject("generated/texts.ts"),
    `export const TEXTS_JSON: string = ${JSON.stringify(JSON.stringify(files))};\n`,
  );
}

/** Every shipped skill, with `code` exactly as a plugin of ours receives it. */
export function shippedTemplates(files: Record<string, string> = readLibrary()): Template[] {
  const skills = Object.keys(files).filter((path) => SKILL_SUFFIX.test(path)).map((path) =>
    check(path, files)
  );
  const names = skills.map(({ host, name }) => `${host}/${name}`);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new Error(`Two skills are named ${repeated}`);
  return skills.map((skill) => ({
    host: skill.host,
    name: skill.name,
    parameterNames: skill.parameters.map(({ name }) => name),
    requires_write: skill.requiresWrite,
    requires_live: skill.requiresLive,
    uses_files: skill.usesFiles,
    verified: skill.verified,
    code: skill.code,
  }));
}

function readLibrary(): Record<string, string> {
  const paths = ["skills", "guides"].flatMap((
    folder,
  ) => [...readTree(inProject(folder), `${folder}/`).keys()]);
  const texts = paths.filter((path) => /\.(md|csx)$/.test(path));
  return Object.fromEntries(texts.map((path) => [path, Deno.readTextFileSync(inProject(path))]));
}

/** Holds a shipped skill to more than a user's: it runs by name, and its front matter is complete and true. */
function check(path: string, files: Record<string, string>): Skill {
  const host = HOST_NAMES.find((name) => path.startsWith(`skills/${name}/`));
  if (!host) throw new Error(`${path}: a skill belongs in the folder of its host`);
  try {
    const helpers = helpersAmong(Object.entries(files), host);
    const shared = (name: string) => helpers.get(name);
    const skill = parseSkill({ host, origin: "shipped", path, text: files[path] ?? "" }, shared);
    const [remark] = skill.remarks;
    if (remark) throw new SkillFileError(remark.line, remark.message);
    const fault = findFault(skill, path);
    if (fault) throw new SkillFileError(1, fault);
    return skill;
  } catch (error) {
    throw error instanceof SkillFileError ? new Error(`${path}:${error.line}: ${error.message}`) : error;
  }
}

function findFault(skill: Skill, path: string): string | undefined {
  const expectedPath = `skills/${skill.host}/${skill.category}/${skill.name}.skill.md`;
  if (path !== expectedPath) return `Its name and category belong to ${expectedPath}`;
  if (skill.obstacle) return `It cannot run by name: ${skill.obstacle}`;
  if (!skill.verified) return '"verified" must be opennurbs, landxml, logic or typechecked';
  const ranHeadless = skill.verified === "opennurbs" || skill.verified === "landxml";
  if (ranHeadless && skill.requiresLive) {
    return "It has run on a headless host, so it cannot require a live one";
  }
  if (skill.description === "") return "It has no description";
  const mistyped = skill.parameters.find(({ type, declaration }) =>
    declaration && type !== typeName(declaration.type)
  );
  return mistyped && `The template does not declare ${mistyped.name} as ${mistyped.type}`;
}

if (import.meta.main) generateSkills();
