import type { Reply } from "../../src/selftest/scenario.ts";
import { findHostApi, hostApiEnvironment } from "../building/host_api.ts";
import { executableName } from "../building/platform.ts";
import { inProject } from "../lib/project.ts";
import { run } from "../lib/run.ts";

/** Builds and runs one of the benchmarks in tests/dotnet, and returns the JSON that it prints. */
export async function runDotnetBenchmark(project: string): Promise<Reply> {
  const env = hostApiEnvironment(await findHostApi());
  await run("dotnet", ["build", `tests/dotnet/${project}`, "--verbosity", "quiet"], { env });
  return JSON.parse(
    await run(inProject("artifacts/bin", project, "release", executableName(`CadBridge.${project}`)), [], {
      env,
    }),
  );
}
