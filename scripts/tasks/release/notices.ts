import { basename, join } from "node:path";
import { diskFile, namesIn, type Tree } from "../../../src/base/files.ts";
import { inProject } from "../../lib/project.ts";
import { run } from "../../lib/run.ts";
import { bundledFiles } from "../build/bundle.ts";

const LICENCE_FILE = /^(licen[cs]e|third-?party-?notices)(\.(txt|md))?$/i;

const DENO = `Deno runtime

Copyright the Deno authors. MIT licence, as below. It contains V8 (BSD 3-Clause, copyright the V8 project
authors) and Rust libraries; their sources and licences are listed at https://github.com/denoland/deno.`;

/** For packages that name their licence and carry no text of it. */
const STANDARD_TERMS = new Map([
  ["MIT", "MIT licence, as below."],
  ["BSD-3-Clause", Deno.readTextFileSync(inProject("scripts/tasks/release/BSD-3-Clause.txt"))],
]);

const VISUAL_CPP = `Microsoft Visual C++ runtime

Copyright Microsoft Corporation. Distributable code under the Microsoft Visual Studio licence terms.`;

/** The licences of the npm packages inside the executable and of the NuGet packages among these files. */
export async function thirdPartyNotices(files: Tree): Promise<string> {
  const mit = Deno.readTextFileSync(inProject("LICENSE")).replace(
    /^[^]*?(?=Permission is)/,
    "The MIT licence\n\n",
  );
  const native = files.has("headless/vcruntime140.dll") ? [DENO, VISUAL_CPP] : [DENO];
  const sections = [...native, ...await npmNotices(), ...await nugetNotices(files), mit];
  return `cadbridge includes the following software.\n\n${
    sections.map((text) => `${"=".repeat(72)}\n${text.trim()}\n`).join("\n")
  }`;
}

async function npmNotices(): Promise<string[]> {
  const folders = (await bundledFiles())
    .flatMap((file) => /^node_modules\/\.deno\/[^/]+\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  if (folders.length === 0) throw new Error("Cannot list the bundled packages: the bundle names none");
  return [...new Set(folders.map((folder) => inProject(folder)))].sort().map((folder) => {
    const { name, version } = JSON.parse(Deno.readTextFileSync(join(folder, "package.json")));
    return notice(`${name} ${version}`, licenceTexts(folder));
  });
}

async function nugetNotices(files: Tree): Promise<string[]> {
  const cache = (await run("dotnet", ["nuget", "locals", "global-packages", "--list"])).replace(/^[^:]+:/, "")
    .trim();
  // Roslyn and, in Rhino, NetTopologySuite are shipped under assembly names of our own.
  const asPackaged = (name: string) =>
    name.replace("CadBridge.CodeAnalysis", "Microsoft.CodeAnalysis").replace("CadBridge.NetTop", "NetTop");
  const shipped = new Set([...files.keys()].map((name) => asPackaged(basename(name))));
  const lists = [...files].filter(([name]) => name.endsWith(".deps.json")).map(([, file]) => file);
  // The compiler is copied beside its hosts, so their lists do not name its packages.
  if (shipped.has("CadBridge.Scripting.dll")) {
    lists.push(diskFile(inProject("artifacts/obj/Scripting/project.assets.json")));
  }
  if (shipped.has("CadBridge.CivilGeometry.dll")) {
    lists.push(diskFile(inProject("artifacts/obj/CivilGeometry/project.assets.json")));
  }
  const packages = lists.flatMap((file) => {
    const { targets, libraries }: Dependencies = JSON.parse(new TextDecoder().decode(file.read()));
    return Object.values(targets).flatMap((target) => Object.entries(target))
      .filter(([id]) => /^(package|runtimepack)$/.test(libraries[id]?.type ?? ""))
      .filter(([, { runtime, native }]) =>
        Object.keys({ ...runtime, ...native }).some((path) => shipped.has(basename(path)))
      )
      .map(([id]) => id.replace(/^runtimepack\./, ""));
  });
  return [...new Set(packages)].sort().map((id) => {
    const folder = join(cache, id.toLowerCase());
    const nuspec = Deno.readTextFileSync(join(folder, `${id.toLowerCase().split("/")[0]}.nuspec`));
    const field = (tag: string) =>
      new RegExp(`<${tag}(?: [^>]*)?>([^<]+)`).exec(nuspec)?.[1]?.replaceAll("&amp;", "&");
    const terms = STANDARD_TERMS.get(field("license") ?? "");
    const stated = terms ? [`${field("copyright")}\n${terms}`] : [];
    return notice(id.replace("/", " "), [...stated, ...licenceTexts(folder)]);
  });
}

interface Dependencies {
  targets: Record<string, Record<string, { runtime?: object; native?: object }>>;
  libraries: Record<string, { type: string }>;
}

function licenceTexts(folder: string): string[] {
  return namesIn(folder).filter((name) => LICENCE_FILE.test(name)).map((name) =>
    Deno.readTextFileSync(join(folder, name))
  );
}

function notice(title: string, texts: string[]): string {
  if (texts.length === 0) throw new Error(`Cannot ship ${title}: its package has no licence text`);
  return [title, ...texts].join("\n\n");
}
