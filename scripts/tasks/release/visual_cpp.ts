import { join } from "node:path";
import { exists, namesIn } from "../../../src/base/files.ts";
import { VISUAL_CPP_LIBRARIES } from "../../../src/cli/install/package.ts";
import { attempt } from "../../lib/run.ts";

/**
 * Copies the runtime that openNURBS needs beside the headless host. It comes from Visual Studio, whose licence is
 * what allows passing it on, so a build without one ships none.
 */
export async function addVisualCppRuntime(
  headless: string,
  redist: string | undefined = Deno.env.get("VCToolsRedistDir"),
): Promise<void> {
  const source = redist ? runtimeIn(redist) : (await installedRedists()).map(runtimeIn).findLast(Boolean);
  if (redist && !source) throw new Error(`VCToolsRedistDir is ${redist}, which has no x64 runtime`);
  if (!source) return;
  for (const name of VISUAL_CPP_LIBRARIES) Deno.copyFileSync(join(source, name), join(headless, name));
}

function runtimeIn(redist: string): string | undefined {
  return namesIn(join(redist, "x64")).filter((name) => /^Microsoft\.VC\d+\.CRT$/.test(name))
    .map((name) => join(redist, "x64", name))
    .find((folder) => VISUAL_CPP_LIBRARIES.every((name) => exists(join(folder, name))));
}

/** Those of the newest Visual Studio, oldest first. */
async function installedRedists(): Promise<string[]> {
  const programs = Deno.env.get("ProgramFiles(x86)");
  if (!programs) return [];
  const vswhere = join(programs, "Microsoft Visual Studio/Installer/vswhere.exe");
  const { stdout } = await attempt(vswhere, [
    "-latest",
    "-products",
    "*",
    "-property",
    "installationPath",
    "-utf8",
  ]);
  if (stdout.trim() === "") return [];
  const folder = join(stdout.trim(), "VC/Redist/MSVC");
  return namesIn(folder).map((version) => join(folder, version));
}
