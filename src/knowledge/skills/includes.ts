import { CallError } from "../../base/errors.ts";
import type { Host } from "../../hosts/hosts.ts";
import { SkillFileError } from "./skill.ts";
import { helpersOf, splitLines } from "./template.ts";
import { userSkills } from "./user_skills.ts";

/** A client's script with the skill helpers that it includes. They go last, so that its line numbers hold. */
export function withHelpers(code: string, host: Host, home: string): string {
  try {
    return [code, ...helpersOf(splitLines(code), 1, userSkills(home, host).helper)].join("\n\n");
  } catch (error) {
    if (!(error instanceof SkillFileError)) throw error;
    throw new CallError(
      "INVALID_INPUT",
      `Line ${error.line}: ${error.message}. Use the lines that ${host}_skills gives under "adapt" for a skill.`,
    );
  }
}
