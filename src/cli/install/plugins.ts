import { join } from "node:path";
import {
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

const FOLDER_NAMES: Record<Host, string> = { rhino: "cadbridge", civil3d: "cadbridge.bundle" };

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
      ? [{ ...place, cad, found: place.signs.some(exists), folder: join(place.plugins, FOLDER_NAMES[cad]) }]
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
  if (cad === "civil3d") return planTree(folder, readTree(source));

  // Rhino loads the version that manifest.txt names, so that file goes last. It clears old versions itself.
  const files = planTree(join(folder, version), rhinoPackage(readTree(source), version));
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
  const manifest = join(folder, cad === "rhino" ? "manifest.txt" : "PackageContents.xml");
  if (!exists(manifest)) return undefined;
  const text = Deno.readTextFileSync(manifest).trim();
  if (cad === "civil3d") return /\bAppVersion="([^"]+)"/.exec(text)?.[1];
  return exists(join(folder, text, "CadBridge.Rhino.rhp")) ? text : undefined;
}
