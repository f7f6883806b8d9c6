// Rewrites the committed files that derive from contracts and skills.
import { filesIn } from "../lib/project.ts";
import { runModules } from "../lib/run.ts";
import { generate } from "./generate.ts";

await generate();
await runModules(filesIn("scripts/tasks/docs", ".ts"), new URL("docs/", import.meta.url));
