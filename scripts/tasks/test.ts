// Usage: deno task test [--all | words...]. Runs the usual checks, all of them, or those whose names hold one of
// the words, and builds only what those need.
import { printLine } from "../../src/base/output.ts";
import { filesIn, inProject } from "../lib/project.ts";
import { attempt, type Finished } from "../lib/run.ts";
import { build } from "./build.ts";
import { builtProgram } from "./build/dotnet.ts";
import { findHostApi, hostApiEnvironment } from "./build/host_api.ts";
import { solutionFile } from "./build/solution.ts";
import { generate } from "./generate.ts";
import { readTestCounts, Tally } from "./test/counts.ts";
import { testWindowsBuilds } from "./test/windows.ts";

interface Check {
  name: string;
  run(): Promise<Finished>;
  /** What must exist first. */
  needs?: "generated" | "built";
  /** Checks that run the same tests under other conditions share a suite, whose tests count once. */
  suite?: string;
  /** Left out of the usual checks, for what it must download. */
  onRequest?: true;
}

const CULTURES = ["en-US", "de-DE", "tr-TR"];

const hostApi = await findHostApi();
if (!hostApi && Deno.env.get("CADBRIDGE_REQUIRE_ADAPTERS")) {
  throw new Error(
    "Cannot check the adapters: the vendors' packages do not restore, and HostApiDir is not set",
  );
}
const env = { ...hostApiEnvironment(hostApi), NO_COLOR: "1" };
const solution = solutionFile({ withAdapters: hostApi !== undefined });

function deno(args: string[], extra: Record<string, string> = {}): () => Promise<Finished> {
  return () => attempt(Deno.execPath(), args, { env: { ...env, ...extra } });
}

function dotnet(...args: string[]): () => Promise<Finished> {
  return () => attempt("dotnet", [...args, "--verbosity", "quiet"], { env });
}

function inEachCulture(project: string): Check[] {
  return CULTURES.map((culture) => ({
    name: `C# ${project} in ${culture}`,
    run: () => attempt(builtProgram(project), ["-culture", culture, "-noColor"], { env }),
    needs: "built",
    suite: project,
  }));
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

function endToEnd(name: string, runtime: string): Check {
  const run = deno([...denoTest, "tests/e2e"], { CADBRIDGE_TEST_RUNTIME: runtime });
  return { name, run, needs: "built", suite: "e2e" };
}

const denoTest = ["test", "--allow-all", "--no-check"];
const sources = ["main.ts", "src", "scripts", "tests/support", "tests/windows/support"];
const checks: Check[] = [
  { name: "TypeScript format", run: deno(["fmt", "--check"]) },
  { name: "TypeScript lint", run: deno(["lint"]) },
  { name: "TypeScript types", run: deno(["check", ...sources]), needs: "generated" },
  { name: "derived files", run: derivedFilesAreCurrent },
  { name: "C# build", run: dotnet("build", solution, "--configuration", "Release"), needs: "generated" },
  { name: "C# format", run: dotnet("format", solution, "--verify-no-changes"), needs: "generated" },
  ...filesIn("tests/dotnet", ".Tests").flatMap(inEachCulture),
  { name: "unit", run: deno([...denoTest, "tests/unit"]), needs: "generated" },
  endToEnd("e2e on the compiled file", "compiled"),
  endToEnd("e2e on the bundle", "bundle"),
  { name: "windows", run: testWindowsBuilds, needs: "generated", onRequest: true },
];

const named = checks.filter(({ name, onRequest }) =>
  Deno.args.length === 0 ? !onRequest : Deno.args.some((word) => word === "--all" || name.includes(word))
);
if (named.length === 0) throw new Error(`No check has "${Deno.args.join('" or "')}" in its name`);
const needsBuild = named.some(({ needs }) => needs === "built");
if (needsBuild) await build();
else if (named.some(({ needs }) => needs === "generated")) await generate();

const tally = new Tally();
// The test programs come from the C# build, so they would be stale or missing without it.
const chosen = checks.filter((check) => named.includes(check) || (needsBuild && check.name === "C# build"));
for (const { name, run, suite = name } of chosen) {
  const startedAt = performance.now();
  const { success, output } = await run();
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  const counts = readTestCounts(output);
  tally.add(suite, success, counts);
  const skipped = counts?.skipped ? ` and ${counts.skipped} skipped` : "";
  const figures = counts ? `, ${counts.passed} tests${skipped}` : "";
  printLine(`${success ? "ok    " : "FAILED"} ${name} (${seconds} s${figures})`);
  if (!success) printLine(output.replace(/^.* \.\.\. ok \(.*\n/gm, ""));
}
const totals = tally.totals();
if (!hostApi) {
  printLine(
    "The Rhino and Civil 3D adapters were skipped: neither the vendors' packages nor HostApiDir are at hand.",
  );
}
printLine(`${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
Deno.exit(totals.failed > 0 ? 1 : 0);
