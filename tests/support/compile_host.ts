import { builtProgram } from "../../scripts/tasks/build/dotnet.ts";
import { type HeadlessHost, startHost } from "./programs.ts";

export const COMPILE_HOST_PROJECT = "Civil3D.CompileHost";

/** A Civil 3D host with no drawing, which compiles scripts against the assemblies in `apiFolder`. Build it first. */
export function startCompileHost(home: string, apiFolder: string): Promise<HeadlessHost> {
  return startHost(home, [builtProgram(COMPILE_HOST_PROJECT), apiFolder]);
}
