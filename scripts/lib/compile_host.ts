import { executableName } from "../building/platform.ts";
import { type HeadlessHost, startHost } from "./programs.ts";
import { inProject } from "./project.ts";

export const COMPILE_HOST_PROJECT = "Civil3D.CompileHost";

/** A Civil 3D host with no drawing, which compiles scripts against the assemblies in `apiFolder`. Build it first. */
export function startCompileHost(home: string, apiFolder: string): Promise<HeadlessHost> {
  const name = executableName(`CadBridge.${COMPILE_HOST_PROJECT}`);
  return startHost(home, [inProject("artifacts/bin", COMPILE_HOST_PROJECT, "release", name), apiFolder]);
}
