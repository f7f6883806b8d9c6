// Runs tests/windows on a development package for win-x64: on Windows as it is, on Linux under Wine.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../../src/base/errors.ts";
import { textFile, writeTree } from "../../../src/base/files.ts";
import { printLine } from "../../../src/base/output.ts";
import { HEADLESS_FOLDER, VISUAL_CPP_LIBRARIES } from "../../../src/cli/install/package.ts";
import { inProject, projectVersion } from "../../lib/project.ts";
import { attempt, type Finished, run } from "../../lib/run.ts";
import { BUNDLE, writeBundle } from "../build/bundle.ts";
import { buildHeadless } from "../build/dotnet.ts";
import { thisPlatform } from "../build/platform.ts";
import { buildServer, CURRENT_FLAGS } from "../build/server.ts";
import { releaseContents } from "../release/contents.ts";
import { addVisualCppRuntime } from "../release/visual_cpp.ts";
import { runUnderWine, setUpWine, SHARE, windowsPath } from "./wine.ts";

const TIME_LIMIT_MINUTES = 20;

const BUILT = inProject("artifacts/windows/built");
const UNPACKED = inProject("artifacts/windows/package");
const BUILD = { platform: "win-x64", output: BUILT } as const;
const DENO_TEST = ["test", "--allow-all", "--no-check", "--no-config", "--no-lock"];

/** `chosen` goes to "deno test", as in a file's name or --filter. */
export function testWindowsBuilds(chosen: string[] = ["tests/windows"]): Promise<Finished> {
  return buildAndTest([...DENO_TEST, ...chosen])
    .catch((error) => ({ success: false, stdout: "", output: messageOf(error) }));
}

async function buildAndTest(args: string[]): Promise<Finished> {
  rmSync(BUILT, { recursive: true, force: true });
  if (thisPlatform() === "linux-x64") return await testUnderWine(args);
  if (thisPlatform() !== "win-x64") throw new Error("The Windows tests need Windows, or Debian on x64");

  await Promise.all([buildServer(BUILD), buildHeadless(BUILD)]);
  await addVisualCppRuntime(join(BUILT, HEADLESS_FOLDER));
  await unpack();
  const env = { CADBRIDGE_TEST_PACKAGE: UNPACKED, NO_COLOR: "1" };
  return await withinLimit((signal) => attempt(Deno.execPath(), args, { env, signal }));
}

async function testUnderWine(args: string[]): Promise<Finished> {
  const [deno, redist] = await Promise.all([
    fetchWindowsDeno(),
    fetchVisualCppRuntime(),
    setUpWine(),
    writeBundle(),
    buildHeadless(BUILD),
  ]);
  // No registry has Deno's compile runtime, so Deno itself runs the bundle, with the product's flags.
  Deno.copyFileSync(deno, join(BUILT, "cadbridge.exe"));
  await addVisualCppRuntime(join(BUILT, HEADLESS_FOLDER), redist);
  await unpack();
  const env = {
    CADBRIDGE_TEST_PACKAGE: windowsPath(UNPACKED),
    CADBRIDGE_TEST_PREFIX: JSON.stringify(["run", ...CURRENT_FLAGS, windowsPath(BUNDLE)]),
    CADBRIDGE_TEST_FOLDER: "C:\\tests",
    CADBRIDGE_TEST_SHARE: SHARE,
    CADBRIDGE_TEST_POLICY: "1",
    DENO_NO_UPDATE_CHECK: "1",
    NO_COLOR: "1",
  };
  return await withinLimit((signal) => runUnderWine([deno, ...args], env, signal));
}

async function withinLimit(test: (signal: AbortSignal) => Promise<Finished>): Promise<Finished> {
  const signal = AbortSignal.timeout(TIME_LIMIT_MINUTES * 60_000);
  const finished = await test(signal);
  const output = `${finished.output}\nStopped after ${TIME_LIMIT_MINUTES} minutes.`;
  return signal.aborted ? { ...finished, success: false, output } : finished;
}

/** What the zip holds. No CAD program loads the plugins here, so placeholders stand for them. */
async function unpack(): Promise<void> {
  const version = projectVersion();
  const { archives } = await releaseContents(BUILT, { platform: "win-x64", version, dev: true });
  rmSync(UNPACKED, { recursive: true, force: true });
  writeTree(
    UNPACKED,
    new Map([
      ...archives.get(`cadbridge-${version}-dev-win-x64.zip`) ?? [],
      ["plugins/rhino/CadBridge.Rhino.rhp", textFile("placeholder")],
      ["plugins/civil3d/PackageContents.xml", textFile(`<ApplicationPackage AppVersion="${version}" />`)],
    ]),
  );
}

async function fetchWindowsDeno(): Promise<string> {
  const prefix = inProject(".tools", `deno-windows-${Deno.version.deno}`);
  const deno = join(prefix, "node_modules/@deno/win32-x64/deno.exe");
  // --force, since the package is for another system.
  const install = [
    "install",
    "--prefix",
    prefix,
    "--no-save",
    "--force",
    `@deno/win32-x64@${Deno.version.deno}`,
  ];
  if (!existsSync(deno)) await run("npm", install);
  return deno;
}

/** Microsoft's own files, laid out as Visual Studio has them. */
async function fetchVisualCppRuntime(): Promise<string> {
  const redist = inProject(".tools/visual-cpp");
  const prefix = join(redist, "x64/Microsoft.VC143.CRT");
  if (VISUAL_CPP_LIBRARIES.every((name) => existsSync(join(prefix, name)))) return redist;
  rmSync(redist, { recursive: true, force: true });
  const options = ["--yes", "--platform", "win-64", "--no-deps", "--prefix", prefix, "-c", "conda-forge"];
  await run("micromamba", ["create", ...options, "vc14_runtime"]);
  return redist;
}

if (import.meta.main) {
  const { success, output } = await testWindowsBuilds(Deno.args.length > 0 ? Deno.args : undefined);
  printLine(output);
  Deno.exit(success ? 0 : 1);
}
