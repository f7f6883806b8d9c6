import { join } from "node:path";
import {
  diskFile,
  exists,
  holdsFile,
  holdsTree,
  readTree,
  replaceFile,
  replaceTree,
  textFile,
  type Tree,
} from "../../base/files.ts";
import { type Host, HOST_NAMES } from "../../hosts/hosts.ts";
import type { CadPlace, Places } from "./places.ts";
import type { Change } from "./step.ts";

/** How one CAD program wants a plugin laid out on disk. */
interface PluginFormat {
  folderName: string;
  plan(folder: string, plugin: Tree, version: string): Change | undefined;
  /** The file that says which version is installed. */
  manifest: string;
  versionIn(manifest: string, folder: string): string | undefined;
}

const FORMATS: Record<Host, PluginFormat> = {
  rhino: {
    folderName: "cadbridge",
    plan: planRhinoPackage,
    manifest: "manifest.txt",
    versionIn: (version, folder) =>
      exists(join(folder, version, "CadBridge.Rhino.rhp")) ? version : undefined,
  },
  civil3d: {
    folderName: "cadbridge.bundle",
    plan: planTree,
    manifest: "PackageContents.xml",
    versionIn: (xml) => /\bAppVersion="([^"]+)"/.exec(xml)?.[1],
  },
};

export interface CadProgram extends CadPlace {
  cad: Host;
  found: boolean;
  /** Where our plugin is, or would be. */
  folder: string;
}

export function cadPrograms(places: Places): CadProgram[] {
  return HOST_NAMES.flatMap((cad) => {
    const place = places[cad];
    return place
      ? [{
        ...place,
        cad,
        found: place.signs.some(exists),
        folder: join(place.plugins, FORMATS[cad].folderName),
      }]
      : [];
  });
}

/** The content of a .yak, which is also what Rhino expects in a package's version folder. */
export function rhinoPackage(plugin: Tree, version: string): Tree {
  const manifest = [
    "name: cadbridge",
    `version: ${version}`,
    "authors:",
    "- The cadbridge authors",
    "description: Lets AI clients work in Rhino and Grasshopper through the cadbridge MCP server.",
  ];
  return new Map([...plugin, ["manifest.yml", textFile(`${manifest.join("\n")}\n`)]]);
}

export function planPlugin({ cad, folder }: CadProgram, source: string, version: string): Change | undefined {
  return FORMATS[cad].plan(folder, readTree(source), version);
}

function planRhinoPackage(folder: string, plugin: Tree, version: string): Change | undefined {
  // Rhino loads the version that manifest.txt names, so that file goes last. It clears old versions itself.
  const files = planTree(join(folder, version), rhinoPackage(plugin, version));
  const pointer = join(folder, "manifest.txt");
  if (!files && holdsFile(pointer, textFile(version))) return undefined;
  return {
    kind: "write",
    apply() {
      files?.apply();
      replaceFile(pointer, textFile(version).read(), 0o644);
    },
  };
}

export function planTree(folder: string, tree: Tree): Change | undefined {
  return holdsTree(folder, tree) ? undefined : { kind: "write", apply: () => replaceTree(folder, tree) };
}

/** The version that the program will load at its next start. */
export function installedVersion({ cad, folder }: CadProgram): string | undefined {
  const { manifest, versionIn } = FORMATS[cad];
  const path = join(folder, manifest);
  return exists(path) ? versionIn(new TextDecoder().decode(diskFile(path).read()).trim(), folder) : undefined;
}
