// Usage: deno task test [words...]. Builds, then runs every check, or those whose names hold one of the words.
import { existsSync } from "node:fs";
import { printLine } from "../src/output.ts";
import { build } from "./build.ts";
import { findHostApi, hostApiEnvironment } from "./building/host_api.ts";
import { executableName } from "./building/platform.ts";
import { filesIn, inProject, writeIfChanged } from "./lib/project.ts";
import { attempt, type Finished } from "./lib/run.ts";

const CULTURES = ["en-US", "de-DE", "tr-TR"];
const SOLUTION = inProject("artifacts/cadbridge.slnx");
const ADAPTERS = ["Rhino", "Grasshopper", "Civil3D"];

const hostApi = await findHostApi();
if (!hostApi && Deno.env.get("CADBRIDGE_REQUIRE_ADAPTERS")) {
  throw new Error(
    "Cannot check the adapters: the vendors' packages do not restore, and HostApiDir is not set",
  );
}
const env = { ...hostApiEnvironment(hostApi), NO_COLOR: "1" };
const totals = { passed: 0, failed: 0, skipped: 0 };

function deno(args: string[], extra: Record<string, string> = {}): () => Promise<Finished> {
  return () => attempt(Deno.execPath(), args, { env: { ...env, ...extra } });
}

function dotnet(...args: string[]): () => Promise<Finished> {
  return () => attempt("dotnet", [...args, "--verbosity", "quiet"], { env });
}

/** The solution is made from the folders, so that no project can be left out of the checks. */
function writeSolution(): void {
  const projects = ["plugin", "tests/dotnet"].flatMap((folder) =>
    filesIn(folder, "").filter((name) => hostApi || !ADAPTERS.includes(name))
      .map((name) => inProject(folder, name, `${name}.csproj`)).filter((path) => existsSync(path))
  );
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
  const denoRun = /(\d+) passed.*\| (\d+) failed.*?(?:\| (\d+) ignored.*)?$/m.exec(output)?.slice(1).map((
    n,
  ) => Number(n ?? 0));
  const xunitRun = /Total: (\d+), Errors: \d+, Failed: (\d+), Skipped: (\d+)/.exec(output)?.slice(1).map(
    Number,
  );
  const [first = 0, failed = 0, skipped = 0] = denoRun ?? xunitRun ?? [];
  const passed = xunitRun ? first - failed - skipped : first;
  totals.passed += passed;
  totals.failed += success ? 0 : Math.max(failed, 1);
  totals.skipped += skipped;
  return denoRun ?? xunitRun ? `, ${passed} tests${skipped > 0 ? ` and ${skipped} skipped` : ""}` : "";
}

const denoTest = ["test", "--allow-all", "--no-check"];
const sources = ["main.ts", "src", "scripts"];
const checks: [name: string, run: () => Promise<Finished>][] = [
  ["TypeScript format", deno(["fmt", "--check"])],
  ["TypeScript lint", deno(["lint"])],
  ["TypeScript types", deno(["check", ...sources])],
  ["derived files", derivedFilesAreCurrent],
  ["C# build", dotnet("build", SOLUTION, "--configuration", "Release")],
  ["C# format", dotnet("format", SOLUTION, "--verify-no-changes", "--no-restore")],
  ...filesIn("tests/dotnet", ".Tests").flatMap((project) =>
    CULTURES.map((culture): typeof checks[number] => {
      const program = inProject("artifacts/bin", project, "release", executableName(`CadBridge.${project}`));
      return [`C# ${project} in ${culture}`, () =>
        attempt(program, ["-culture", culture, "-noColor"], { env })];
    })
  ),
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
