import { Buffer } from "node:buffer";
import type { Tree, TreeFile } from "../../../src/base/files.ts";
import type { Host } from "../../../src/hosts/hosts.ts";

/** The assemblies that call a vendor's API. */
const ADAPTERS: Record<Host, string[]> = {
  rhino: ["CadBridge.Rhino.rhp"],
  civil3d: ["Contents/net8/CadBridge.Civil3D.dll", "Contents/net10/CadBridge.Civil3D.dll"],
};

const VENDOR_ASSEMBLY = /(^|\/)(RhinoCommon|Grasshopper|GH_IO|Eto|Ac(Core|Db)?Mgd|Aec\w*Mgd)\.dll$/i;

// [AssemblyMetadata("HostApi", ...)] as it is stored: each string follows its length.
const AGAINST_PACKAGES = "\x07HostApi\x05nuget";
const AGAINST_FOLDER = "\x07HostApi\x06folder";

/** Why a plugin may not be shipped, judged by its files and not by how they are said to have been built. */
export function pluginFault(cad: Host, plugin: Tree): string | undefined {
  const stubbed = [...plugin].find(([, file]) => contains(file, AGAINST_FOLDER));
  if (stubbed) return `${stubbed[0]} was built against HostApiDir, not the vendor's packages`;
  const vendors = [...plugin.keys()].find((name) => VENDOR_ASSEMBLY.test(name));
  if (vendors) return `${vendors} is the vendor's own assembly`;
  const unproven = ADAPTERS[cad].find((name) => {
    const file = plugin.get(name);
    return !file || !contains(file, AGAINST_PACKAGES);
  });
  if (unproven) return `${unproven} has not been built against the vendor's packages`;
  const compilers = ADAPTERS[cad].map((name) =>
    name.replace(/[^/]+$/, "scripting/CadBridge.CodeAnalysis.dll")
  );
  const missing = compilers.find((name) => !plugin.has(name));
  return missing && `${missing} is missing`;
}

/** The fallback runtime is Deno 1, whose user agent stands in the file. */
export function hasFallbackRuntime(executable: TreeFile): boolean {
  return contains(executable, "Deno/1.41.");
}

function contains(file: TreeFile, text: string): boolean {
  const { buffer, byteOffset, byteLength } = file.read();
  return Buffer.from(buffer, byteOffset, byteLength).includes(text);
}
