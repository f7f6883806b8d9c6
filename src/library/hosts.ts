import { summaries } from "../contracts/summaries.ts";
import type { Settings } from "../settings/settings.ts";
import { SKILL_HOSTS, type SkillHost } from "../skills/skill.ts";
import { isEnabled } from "../tools/catalog.ts";

/** Resources and prompts follow the toolsets: a host is served when its skills tool is. */
export function servedHosts(settings: Settings): SkillHost[] {
  return SKILL_HOSTS.filter((host) =>
    summaries.some((summary) => summary.name === `${host}_skills` && isEnabled(summary, settings))
  );
}
