import type { Reply } from "../../../src/cli/selftest/scenario.ts";
import { run } from "../../lib/run.ts";
import { builtProgram } from "../build/dotnet.ts";
import { findHostApi, hostApiEnvironment } from "../build/host_api.ts";

/** Builds and runs one of the benchmarks in tests/dotnet, and returns the JSON that it prints. */
export async function runDotnetBenchmark(project: string, args: string[] = []): Promise<Reply> {
  const env = hostApiEnvironment(await findHostApi());
  await run("dotnet", ["build", `tests/dotnet/${project}`, "--verbosity", "quiet"], { env });
  return JSON.parse(
    await run(builtProgram(project), args, { env }),
  );
}
