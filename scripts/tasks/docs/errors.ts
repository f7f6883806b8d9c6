import codes from "../../../contracts/errors.json" with { type: "json" };
import { inProject, writeIfChanged } from "../../lib/project.ts";

export default function writeErrorReference(): void {
  const rows = Object.entries(codes).map(([code, { category, meaning }]) =>
    `| \`${code}\` | ${category} | ${meaning} |`
  );
  writeIfChanged(
    inProject("docs/reference/errors.md"),
    `# Error codes

Generated from \`contracts/errors.json\` by \`deno task docs\`. The Civil 3D tools put \`CIVIL3D.\` before a code, and
all others \`RHINO.\`. [Outcomes and recovery](../outcomes.md) gives the shape of an error and what each outcome means.

| Code | Category | Meaning |
|---|---|---|
${rows.join("\n")}
`,
  );
}
