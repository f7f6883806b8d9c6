import { createHash } from "node:crypto";
import { shippedTemplates } from "./skills.ts";

/** The list by which the plugins tell a shipped skill from free-form code. */
export default function generateSkillHashes(): void {
  const entries = shippedTemplates().map((skill) => [
    createHash("sha256").update(skill.code).digest("hex"),
    { writes: skill.requires_write, files: skill.uses_files },
  ]);
  const folder = new URL("../../generated/", import.meta.url);
  Deno.mkdirSync(folder, { recursive: true });
  Deno.writeTextFileSync(new URL("skill_hashes.json", folder), JSON.stringify(Object.fromEntries(entries)));
}
