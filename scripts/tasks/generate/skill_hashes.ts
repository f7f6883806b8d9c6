import { createHash } from "node:crypto";
import { inProject, writeIfChanged } from "../../lib/project.ts";
import { shippedTemplates } from "./skills.ts";

/** The list by which the plugins tell a shipped skill from free-form code. */
export default function generateSkillHashes(): void {
  const entries = shippedTemplates().map((skill) => [
    createHash("sha256").update(skill.code).digest("hex"),
    { writes: skill.requires_write, files: skill.uses_files },
  ]);
  writeIfChanged(inProject("generated/skill_hashes.json"), JSON.stringify(Object.fromEntries(entries)));
}
