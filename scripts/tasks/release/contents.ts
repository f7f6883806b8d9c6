import { join } from "node:path";
import { diskFile, readTree, textFile, type Tree, type TreeFile } from "../../../src/base/files.ts";
import {
  CHECKSUMS,
  NOTICES,
  PLUGIN_FOLDERS,
  RELEASE_NOTE,
  VISUAL_CPP_LIBRARIES,
} from "../../../src/cli/install/package.ts";
import { executableName } from "../../../src/cli/install/places.ts";
import { rhinoPackage } from "../../../src/cli/install/plugins.ts";
import type { Host } from "../../../src/hosts/hosts.ts";
import { inProject } from "../../lib/project.ts";
import { checksums, under } from "./archive.ts";
import { hasFallbackRuntime, pluginFault } from "./fitness.ts";
import { mcpbManifest } from "./mcpb.ts";
import { thirdPartyNotices } from "./notices.ts";
import { type PlatformName, RELEASE_PLATFORMS } from "./platforms.ts";

export interface Edition {
  platform: PlatformName;
  version: string;
  dev: boolean;
}

export interface Contents {
  /** Each archive's files, by the archive's name. */
  archives: Map<string, Tree>;
  /** What the package lacks, and why. */
  leftOut: string[];
}

export const FALLBACK_REFUSAL: string = refusal("the executable runs on the fallback runtime, Deno 1.41");

/** What to ship of a folder that is laid out as dist/ is. */
export async function releaseContents(built: string, edition: Edition): Promise<Contents> {
  const { platform, version, dev } = edition;
  const { os } = RELEASE_PLATFORMS[platform];
  const name = executableName(os);
  const executable = program(join(built, name));
  if (!dev && hasFallbackRuntime(executable)) throw new Error(FALLBACK_REFUSAL);

  const { plugins, leftOut } = shippablePlugins(built, edition);
  const host = name.replace("cadbridge", "headless/cadbridge-headless");
  const programs: Tree = new Map([
    [name, executable],
    ...under("headless", withoutSymbols(join(built, "headless"))),
    [host, program(join(built, host))],
    ...[...plugins].flatMap(([cad, plugin]) => [...under(PLUGIN_FOLDERS[cad], plugin)]),
  ]);
  if (os === "windows" && !VISUAL_CPP_LIBRARIES.every((library) => programs.has(`headless/${library}`))) {
    leftOut.push("the Visual C++ runtime: the build found none, so .3dm files need it installed");
  }
  const legal: Tree = new Map([["LICENSE", diskFile(inProject("LICENSE"))], [
    NOTICES,
    textFile(await thirdPartyNotices(programs)),
  ]]);
  const files: Tree = new Map([
    ...programs,
    ...legal,
    ["config.schema.json", diskFile(inProject("contracts/config.schema.json"))],
    ["policy.schema.json", diskFile(inProject("contracts/policy.schema.json"))],
    [RELEASE_NOTE, jsonFile({ schemaVersion: 1, ...edition, leftOut })],
  ]);

  const stem = `cadbridge-${version}${dev ? "-dev" : ""}`;
  const manifest = jsonFile(mcpbManifest(RELEASE_PLATFORMS[platform], edition));
  const archives = new Map<string, Tree>([
    [`${stem}-${platform}.zip`, new Map([...files, [CHECKSUMS, checksums(files)]])],
    [
      `${stem}-${platform}.mcpb`,
      new Map([["manifest.json", manifest], [`server/${name}`, executable], ...legal]),
    ],
  ]);
  for (const [cad, plugin] of plugins) {
    const licensed = new Map([...plugin, ...legal]);
    if (cad === "civil3d") archives.set(`${stem}-civil3d.bundle.zip`, under("cadbridge.bundle", licensed));
    // One .yak serves every system, so only one platform makes it.
    else if (os === "windows") archives.set(`${stem}-rh8_20-any.yak`, rhinoPackage(licensed, version));
  }
  return { archives, leftOut };
}

function shippablePlugins(
  built: string,
  { platform, dev }: Edition,
): { plugins: Map<Host, Tree>; leftOut: string[] } {
  const plugins = new Map<Host, Tree>();
  const leftOut: string[] = [];
  for (const cad of RELEASE_PLATFORMS[platform].plugins) {
    const plugin = withoutSymbols(join(built, PLUGIN_FOLDERS[cad]));
    const fault = pluginFault(cad, plugin);
    if (!fault) plugins.set(cad, plugin);
    else if (dev) leftOut.push(`${PLUGIN_FOLDERS[cad]}: ${fault}`);
    else throw new Error(refusal(fault));
  }
  return { plugins, leftOut };
}

/** A native package brings its debug symbols along, which are larger than all the rest of the host. */
function withoutSymbols(folder: string): Tree {
  return new Map([...readTree(folder)].filter(([name]) => !/\.pdb$/i.test(name)));
}

/** Executable whatever the disk says, since Windows and artifact stores drop the bit. */
function program(path: string): TreeFile {
  return { ...diskFile(path), executable: true };
}

function jsonFile(value: unknown): TreeFile {
  return textFile(`${JSON.stringify(value, null, 2)}\n`);
}

function refusal(reason: string): string {
  return `Cannot release: ${reason}. For a development package, add --dev`;
}
