import { join } from "node:path";
import { messageOf } from "../../base/errors.ts";
import type { Host } from "../../hosts/hosts.ts";
import { fileStem, parseSkill, SKILL_SUFFIX } from "./parse.ts";
import { shippedHelper } from "./shipped.ts";
import { type Skill, SkillFileError } from "./skill.ts";
import type { SharedCode } from "./template.ts";
import { listUserFiles, type UserFile } from "./user_files.ts";

export interface UserSkills {
  /** By lower-case name. */
  skills: Map<string, Skill>;
  /** By lower-case name, why a file of that name did not load. */
  broken: Map<string, string>;
  /** Each starts with a file and, where there is one, a line. */
  warnings: string[];
  /** The user's helper of a name, else the shipped one. */
  helper: SharedCode;
}

const loaded = new Map<Host, { stamp: string; result: UserSkills }>();

export function skillsFolder(home: string): string {
  return join(home, "skills");
}

/** Looks at the folder each time, and gives the same object for as long as no file has changed. */
export function userSkills(home: string, host: Host): UserSkills {
  const folder = skillsFolder(home);
  const files = listUserFiles(folder).filter(({ path }) => path === "" || hostOf(path) === host);
  const stamp = JSON.stringify([folder, files.map(({ path, stamp }) => [path, stamp])]);
  const known = loaded.get(host);
  if (known?.stamp === stamp) return known.result;
  const result = load(folder, files, host);
  loaded.set(host, { stamp, result });
  return result;
}

// Civil 3D skills need no folder named after their host.
function hostOf(path: string): Host {
  return /(^|\/)rhino(\/|$)/i.test(path) ? "rhino" : "civil3d";
}

function load(folder: string, files: UserFile[], host: Host): UserSkills {
  const pathByName = new Map<string, string>();
  const helper = (name: string) =>
    files.find(({ path }) => path.toLowerCase().endsWith(`_shared/${name.toLowerCase()}.csx`))?.read() ??
      shippedHelper(host, name);
  const result: UserSkills = { skills: new Map(), broken: new Map(), warnings: [], helper };

  for (const { path, read } of files.filter(({ path }) => !/\.csx$/i.test(path))) {
    const place = join(folder, path);
    let name = SKILL_SUFFIX.test(path) ? fileStem(path).toLowerCase() : "";
    try {
      const skill = parseSkill({ host, path, text: read(), origin: "user" }, helper);
      name = skill.name.toLowerCase();
      const twin = pathByName.get(name);
      if (twin) throw new Error(`${twin} is also named ${skill.name}: rename or remove one of them`);
      pathByName.set(name, place);
      result.skills.set(name, skill);
      result.warnings.push(...skill.remarks.map(({ line, message }) => `${place}:${line}: ${message}`));
    } catch (error) {
      const warning = `${place}${error instanceof SkillFileError ? `:${error.line}` : ""}: ${
        messageOf(error)
      }`;
      result.warnings.push(warning);
      result.broken.set(name, warning);
    }
  }
  return result;
}
