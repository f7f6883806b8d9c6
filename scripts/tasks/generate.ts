// Writes generated/, the data that the executable embeds.
import { filesIn } from "../lib/project.ts";
import { runModules } from "../lib/run.ts";

export function generate(): Promise<void> {
  return runModules(filesIn("scripts/tasks/generate", ".ts"), new URL("generate/", import.meta.url));
}

if (import.meta.main) await generate();
