import { CallError } from "../../base/errors.ts";
import { quote } from "../../base/json.ts";
import { didYouMean } from "../../base/names.ts";
import { allowsOwnSkills, enforceSkillPolicy } from "../../config/enforce.ts";
import type { Settings } from "../../config/settings.ts";
import type { Host } from "../../hosts/hosts.ts";
import { shippedSkill, shippedSkills } from "./shipped.ts";
import type { Skill } from "./skill.ts";
import { type UserSkills, userSkills } from "./user_skills.ts";

export interface Catalogue {
  /** In name order. */
  skills: readonly Skill[];
  warnings: string[];
}

const merged = new WeakMap<UserSkills, Catalogue>();

/** The shipped skills, overridden and added to by the user's own where those are allowed. */
export function loadCatalogue(settings: Settings, host: Host): Catalogue {
  const own = userSkills(settings.home, host);
  const catalogue = merged.get(own) ?? merge(shippedSkills(host), own, allowsOwnSkills(settings));
  merged.set(own, catalogue);
  return catalogue;
}

export function skillsNeedingLive(settings: Settings, host: Host): string[] {
  return loadCatalogue(settings, host).skills.filter(({ requiresLive }) => requiresLive).map(({ name }) =>
    name
  );
}

/** The skill of this name, in any letter case. */
export function findSkill(settings: Settings, host: Host, name: string): Skill {
  const { skills, broken } = userSkills(settings.home, host);
  const allowed = allowsOwnSkills(settings);
  const own = skills.get(name.toLowerCase());
  // Falling back on the shipped skill would quietly undo what the firm meant to override.
  const fault = allowed && broken.get(name.toLowerCase());
  if (fault) throw new CallError("INVALID_INPUT", `The skill ${quote(name)} did not load. ${fault}.`);

  const skill = (allowed ? own : undefined) ?? shippedSkill(host, name);
  if (skill) return skill;
  if (own) enforceSkillPolicy(own, settings);
  const advice = didYouMean(name, loadCatalogue(settings, host).skills.map((known) => known.name), 3);
  throw new CallError(
    "INVALID_INPUT",
    `No skill is called ${quote(name)}.${advice} ${host}_skills searches them all.`,
  );
}

function merge(shipped: Skill[], own: UserSkills, allowed: boolean): Catalogue {
  const skills = new Map([
    ...shipped.map((skill) => [skill.name, skill] as const),
    ...allowed ? own.skills : [],
  ]);
  const withheld = own.skills.size > 0
    ? ["Your own skills are left out: only shipped skills may run here"]
    : [];
  return {
    skills: [...skills].sort(([a], [b]) => a < b ? -1 : 1).map(([, skill]) => skill),
    warnings: allowed ? own.warnings : withheld,
  };
}
