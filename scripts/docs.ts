// Rewrites the committed files that derive from contracts and skills.
import { generate } from "./generate.ts";
import { filesIn } from "./lib/project.ts";
import { runModules } from "./lib/run.ts";

await generate();
await runModules(filesIn("scripts/docs", ".ts"), new URL("docs/", import.meta.url));
