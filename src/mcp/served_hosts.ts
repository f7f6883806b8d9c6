import type { Settings } from "../config/settings.ts";
import { isEnabled } from "../config/toolsets.ts";
import { summaries } from "../contracts/summaries.ts";
import { SKILL_HOSTS, type SkillHost } from "../knowledge/skills/skill.ts";

/** Resources and prompts follow the toolsets: a host is served when its skills tool is. */
export function servedHosts(settings: Settings): SkillHost[] {
  return SKILL_HOSTS.filter((host) =>
    summaries.some((summary) => summary.name === `${host}_skills` && isEnabled(summary, settings))
  );
}
