import { basename, dirname, join } from "node:path";
import { exists } from "../../base/files.ts";
import { UsageError } from "../../config/values.ts";
import type { Host } from "../../hosts/hosts.ts";

/** An unpacked release, or the copy of one that `install` keeps. */
export interface Package {
  executable: string;
  version: string;
}

export const PLUGIN_FOLDERS: Record<Host, string> = { rhino: "plugins/rhino", civil3d: "plugins/civil3d" };

export const HEADLESS_FOLDER = "headless";

/** What openNURBS imports on Windows. plugin/Headless/VisualCppRuntime.cs has the same list. */
export const VISUAL_CPP_LIBRARIES = ["msvcp140.dll", "vcruntime140.dll", "vcruntime140_1.dll"];

export const RELEASE_NOTE = "release.json";

export const NOTICES = "THIRD-PARTY-NOTICES.txt";

export const CHECKSUMS = "SHA256SUMS";

/** All that stands beside the executable. Nothing else is copied, since the folder may be someone's Downloads. */
export const COMPANIONS = [
  HEADLESS_FOLDER,
  "plugins",
  "config.schema.json",
  "policy.schema.json",
  "LICENSE",
  NOTICES,
  CHECKSUMS,
  RELEASE_NOTE,
];

export function installFolder(home: string): string {
  return join(home, "app");
}

/** The headless host of the package in this folder. */
export function headlessIn(folder: string): string {
  return join(folder, HEADLESS_FOLDER, `cadbridge-headless${Deno.build.os === "windows" ? ".exe" : ""}`);
}

export function runningPackage(version: string): Package {
  const executable = Deno.execPath();
  if (/^deno(\.exe)?$/i.test(basename(executable))) {
    throw new UsageError(
      "Cannot install from source: run the built executable, as in dist/cadbridge install",
    );
  }
  return { executable, version };
}

export function companionsOf({ executable }: Package): string[] {
  const has = (name: string) => exists(join(dirname(executable), name));
  const unpacked = [RELEASE_NOTE, ...Object.values(PLUGIN_FOLDERS), "headless/CadBridge.Core.dll"].some(has);
  return unpacked ? COMPANIONS.filter(has) : [];
}
