import { filesIn, inProject, writeIfChanged } from "../../lib/project.ts";

export default function generateScenarios(): void {
  const files = filesIn("src/cli/selftest/scenarios", ".ts");
  writeIfChanged(
    inProject("generated/scenarios.ts"),
    `import type { Scenario } from "../src/cli/selftest/scenario.ts";
${
      files.map((file, index) =>
        `import { scenarios as set${index} } from "../src/cli/selftest/scenarios/${file}";`
      ).join("\n")
    }
export const scenarios: Scenario[] = [${files.map((_, index) => `...set${index}`).join(", ")}];
`,
  );
}
