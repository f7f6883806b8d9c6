import type { Reply } from "../../src/selftest/scenario.ts";
import { builtProgram } from "../building/dotnet.ts";
import { findHostApi, hostApiEnvironment } from "../building/host_api.ts";
import { run } from "../lib/run.ts";

/** Builds and runs one of the benchmarks in tests/dotnet, and returns the JSON that it prints. */
export async function runDotnetBenchmark(project: string): Promise<Reply> {
  const env = hostApiEnvironment(await findHostApi());
  await run("dotnet", ["build", `tests/dotnet/${project}`, "--verbosity", "quiet"], { env });
  return JSON.parse(
    await run(builtProgram(project), [], { env }),
  );
}
