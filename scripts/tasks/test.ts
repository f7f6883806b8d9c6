// Usage: deno task test [words...]. Builds, then runs every check, or those whose names hold one of the words.
import { printLine } from "../../src/base/output.ts";
import { filesIn, inProject, writeIfChanged } from "../lib/project.ts";
import { attempt, type Finished } from "../lib/run.ts";
import { build } from "./build.ts";
import { builtProgram } from "./build/dotnet.ts";
import { findHostApi, hostApiEnvironment } from "./build/host_api.ts";
import { projectFiles } from "./build/solution.ts";
import { readTestCounts, type TestCounts } from "./test/counts.ts";

type Check = [name: string, run: () => Promise<Finished>];

const CULTURES = ["en-US", "de-DE", "tr-TR"];
const SOLUTION = inProject("artifacts/cadbridge.slnx");

const hostApi = await findHostApi();
if (!hostApi && Deno.env.get("CADBRIDGE_REQUIRE_ADAPTERS")) {
  throw new Error(
    "Cannot check the adapters: the vendors' packages do not restore, and HostApiDir is not set",
  );
}
const env = { ...hostApiEnvironment(hostApi), NO_COLOR: "1" };
const totals: TestCounts = { passed: 0, failed: 0, skipped: 0 };

function deno(args: string[], extra: Record<string, string> = {}): () => Promise<Finished> {
  return () => attempt(Deno.execPath(), args, { env: { ...env, ...extra } });
}

function dotnet(...args: string[]): () => Promise<Finished> {
  return () => attempt("dotnet", [...args, "--verbosity", "quiet"], { env });
}

function inEachCulture(project: string): Check[] {
  return CULTURES.map((culture) => [
    `C# ${project} in ${culture}`,
    () => attempt(builtProgram(project), ["-culture", culture, "-noColor"], { env }),
  ]);
}

function writeSolution(): void {
  const projects = projectFiles({ withAdapters: hostApi !== undefined });
  writeIfChanged(
    SOLUTION,
    `<Solution>${projects.map((path) => `<Project Path="${path}" />`).join("")}</Solution>`,
  );
}

async function derivedFilesAreCurrent(): Promise<Finished> {
  const read = () =>
    ["contracts", "docs/reference"].flatMap((folder) =>
      [...filesIn(folder, ".json"), ...filesIn(folder, ".md")].map((name) =>
        Deno.readTextFileSync(inProject(folder, name))
      )
    ).join();
  const before = read();
  const rewritten = await deno(["task", "docs"])();
  return read() === before
    ? rewritten
    : { success: false, stdout: "", output: "They were stale and are now rewritten. Commit them." };
}

/** Adds a runner's own figures to the totals. A check that is no test runner counts only if it fails. */
function count({ success, output }: Finished): string {
  const counts = readTestCounts(output);
  const { passed = 0, failed = 0, skipped = 0 } = counts ?? {};
  totals.passed += passed;
  totals.failed += success ? 0 : Math.max(failed, 1);
  totals.skipped += skipped;
  return counts ? `, ${passed} tests${skipped > 0 ? ` and ${skipped} skipped` : ""}` : "";
}

const denoTest = ["test", "--allow-all", "--no-check"];
const sources = ["main.ts", "src", "scripts", "tests/support"];
const checks: Check[] = [
  ["TypeScript format", deno(["fmt", "--check"])],
  ["TypeScript lint", deno(["lint"])],
  ["TypeScript types", deno(["check", ...sources])],
  ["derived files", derivedFilesAreCurrent],
  ["C# build", dotnet("build", SOLUTION, "--configuration", "Release")],
  ["C# format", dotnet("format", SOLUTION, "--verify-no-changes", "--no-restore")],
  ...filesIn("tests/dotnet", ".Tests").flatMap(inEachCulture),
  ["unit", deno([...denoTest, "tests/unit"])],
  ["e2e on the compiled file", deno([...denoTest, "tests/e2e"], { CADBRIDGE_TEST_RUNTIME: "compiled" })],
  ["e2e on the bundle", deno([...denoTest, "tests/e2e"], { CADBRIDGE_TEST_RUNTIME: "bundle" })],
];

await build();
writeSolution();
for (const [name, run] of checks) {
  if (Deno.args.length > 0 && !Deno.args.some((word) => name.includes(word))) continue;
  const startedAt = performance.now();
  const result = await run();
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  printLine(`${result.success ? "ok    " : "FAILED"} ${name} (${seconds} s${count(result)})`);
  if (!result.success) printLine(result.output.replace(/^.* \.\.\. ok \(.*\n/gm, ""));
}
if (!hostApi) {
  printLine(
    "The Rhino and Civil 3D adapters were skipped: neither the vendors' packages nor HostApiDir are at hand.",
  );
}
printLine(`${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
Deno.exit(totals.failed > 0 ? 1 : 0);
