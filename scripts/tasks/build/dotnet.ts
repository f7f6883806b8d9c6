import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { inProject } from "../../lib/project.ts";
import { run } from "../../lib/run.ts";
import { type HostApi, hostApiEnvironment } from "./host_api.ts";
import { type BuildOptions, executableName } from "./platform.ts";

/** The executable of a test or benchmark project, once that is built. */
export function builtProgram(project: string): string {
  return inProject("artifacts/bin", project, "release", executableName(`CadBridge.${project}`));
}

export async function buildHeadless(options: BuildOptions): Promise<void> {
  const standalone = [
    "--runtime",
    options.platform,
    "--self-contained",
    `-p:PublishReadyToRun=${!options.quick}`,
  ];
  await dotnet(
    ["publish", "plugin/Headless", "--output", join(options.output, "headless"), ...standalone],
    options,
  );
}

export async function buildPlugins(options: BuildOptions, hostApi: HostApi): Promise<void> {
  const plugins = [
    { project: "plugin/Rhino", built: "artifacts/bin/Rhino/release", folder: "plugins/rhino" },
    { project: "plugin/Civil3D", built: "artifacts/bin/Civil3D/cadbridge.bundle", folder: "plugins/civil3d" },
  ];
  for (const { project, built, folder } of plugins) {
    await dotnet(["build", project], options, hostApiEnvironment(hostApi));
    rmSync(join(options.output, folder), { recursive: true, force: true });
    cpSync(inProject(built), join(options.output, folder), { recursive: true });
  }
}

function dotnet(args: string[], { quick }: BuildOptions, env: Record<string, string> = {}): Promise<string> {
  return run("dotnet", [...args, "--verbosity", "quiet", ...quick ? ["-p:RunAnalyzers=false"] : []], { env });
}
