import { existsSync } from "node:fs";
import { inProject } from "../../lib/project.ts";
import { attempt, run } from "../../lib/run.ts";

/** Where the adapters' compile-only references come from. */
export type HostApi = { source: "folder"; folder: string } | { source: "nuget" };

const STUB_GENERATOR = inProject("../shared/host-api/stubs");

/** HostApiDir, else stubs made from signature tables beside the project, else the vendors' packages if they restore. */
export async function findHostApi(): Promise<HostApi | undefined> {
  const named = Deno.env.get("HostApiDir");
  if (named) return { source: "folder", folder: named };
  if (existsSync(STUB_GENERATOR)) {
    return { source: "folder", folder: (await run("bash", [STUB_GENERATOR])).trim() };
  }
  return (await attempt("dotnet", ["restore", "plugin/Rhino"])).success ? { source: "nuget" } : undefined;
}

/** The environment in which MSBuild and the tests find it. */
export function hostApiEnvironment(hostApi: HostApi | undefined): Record<string, string> {
  return { HostApiDir: hostApi?.source === "folder" ? hostApi.folder : "" };
}
