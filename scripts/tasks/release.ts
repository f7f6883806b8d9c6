// Usage: deno task release [--dev] [--platform NAME]... [--only build|pack] [--from FOLDER] [--output FOLDER]
import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { messageOf } from "../../src/base/errors.ts";
import { diskFile, namesIn } from "../../src/base/files.ts";
import { printError, printLine } from "../../src/base/output.ts";
import { CHECKSUMS, HEADLESS_FOLDER } from "../../src/cli/install/package.ts";
import { inProject, projectVersion } from "../lib/project.ts";
import { buildHeadless, buildPlugins } from "./build/dotnet.ts";
import { findHostApi, PACKAGED_API } from "./build/host_api.ts";
import { thisPlatform } from "./build/platform.ts";
import { buildServer } from "./build/server.ts";
import { generate } from "./generate.ts";
import { checksums, zip } from "./release/archive.ts";
import { type Edition, FALLBACK_REFUSAL, releaseContents } from "./release/contents.ts";
import { platformNamed, RELEASE_PLATFORMS } from "./release/platforms.ts";
import { addVisualCppRuntime } from "./release/visual_cpp.ts";

async function build(output: string, { platform, dev }: Edition): Promise<void> {
  rmSync(output, { recursive: true, force: true });
  await generate();
  const options = { platform, output };
  if (await buildServer(options) === "fallback" && !dev) throw new Error(FALLBACK_REFUSAL);
  await buildHeadless(options);
  if (platform === "win-x64") await addVisualCppRuntime(join(output, HEADLESS_FOLDER));
  if (RELEASE_PLATFORMS[platform].plugins.length === 0) return;
  if (!dev || (await findHostApi())?.source === "nuget") await buildPlugins(options, PACKAGED_API);
}

async function pack(built: string, output: string, edition: Edition): Promise<void> {
  const { archives, leftOut } = await releaseContents(built, edition);
  for (const reason of leftOut) printError(`Left out ${reason}`);
  Deno.mkdirSync(output, { recursive: true });
  for (const [name, tree] of archives) {
    Deno.writeFileSync(join(output, name), zip(tree, { quick: edition.dev }));
    printLine(join(output, name));
  }
  const all = namesIn(output).filter((name) => name.startsWith(`cadbridge-${edition.version}-`));
  const sums = checksums(new Map(all.map((name) => [name, diskFile(join(output, name))])));
  Deno.writeFileSync(join(output, CHECKSUMS), sums.read());
}

async function release(): Promise<void> {
  const { values: { dev = false, platform: named, only, from, output = inProject("dist/release") } } =
    parseArgs({
      args: Deno.args,
      options: {
        dev: { type: "boolean" },
        platform: { type: "string", multiple: true },
        only: { type: "string" },
        from: { type: "string" },
        output: { type: "string" },
      },
    });
  if (only !== undefined && only !== "build" && only !== "pack") {
    throw new Error("--only takes build or pack");
  }
  const platforms = (named ?? (dev || from ? [thisPlatform()] : Object.keys(RELEASE_PLATFORMS))).map(
    platformNamed,
  );
  if (from && platforms.length > 1) {
    throw new Error("--from holds the files of one platform: name only that one");
  }

  for (const platform of platforms) {
    const edition = { platform, version: projectVersion(), dev };
    const built = from ? resolve(from) : inProject("artifacts/release", platform);
    if (!from && only !== "pack") await build(built, edition);
    if (only !== "build") await pack(built, resolve(output), edition);
  }
}

await release().catch((error) => {
  printError(messageOf(error));
  Deno.exit(1);
});
