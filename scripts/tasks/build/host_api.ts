import { existsSync } from "node:fs";
import { inProject } from "../../lib/project.ts";
import { attempt, run } from "../../lib/run.ts";

/** The reference assemblies of the CAD programs, against which adapters and skills are compiled. */
export interface HostApi {
  source: "folder" | "nuget";
  folder: string;
}

/** plugin/HostApi fills this folder from the vendors' packages whenever an adapter is built against it. */
export const PACKAGED_API: HostApi = { source: "nuget", folder: inProject("artifacts", "host-api") };

const STUB_GENERATOR = inProject("../shared/host-api/stubs");

/** HostApiDir, else stubs made from signature tables beside the project, else the vendors' packages if they restore. */
export async function findHostApi(): Promise<HostApi | undefined> {
  const named = Deno.env.get("HostApiDir");
  if (named && named !== PACKAGED_API.folder) return { source: "folder", folder: named };
  if (!named && existsSync(STUB_GENERATOR)) {
    return { source: "folder", folder: (await run("bash", [STUB_GENERATOR])).trim() };
  }
  const env = hostApiEnvironment(PACKAGED_API);
  return (await attempt("dotnet", ["build", "plugin/HostApi"], { env })).success ? PACKAGED_API : undefined;
}

/** The environment in which MSBuild and the tests find it. */
export function hostApiEnvironment(hostApi: HostApi | undefined): Record<string, string> {
  return { HostApiDir: hostApi?.folder ?? "" };
}
