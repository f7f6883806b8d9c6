// Wine in .tools/wine. Debian 12's own is too old to start Deno, so Debian 13's runs here on its own C library.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { printError } from "../../../src/base/output.ts";
import { VISUAL_CPP_LIBRARIES } from "../../../src/cli/install/package.ts";
import { inProject } from "../../lib/project.ts";
import { attempt, type Finished, run } from "../../lib/run.ts";
import { unpackDebianPackages } from "./debian_packages.ts";

const SUITE = "trixie";
const PACKAGES = ["libwine", "wine64", "libc6", "libgcc-s1", "liblzma5", "libunwind8", "libz-mingw-w64"];
const PATCHELF = ["patchelf", "libstdc++6"];

const BUILTIN_MARK_OFFSET = 64;

const SETUP_LIMIT_MS = 15 * 60_000;
const STOP_LIMIT_MS = 30_000;
const INTERRUPTS = ["SIGINT", "SIGTERM"] as const;
/** How long the server outlives its last program, should nobody be left to stop it. */
const LINGER_SECONDS = 60;

const FOLDER = inProject(".tools/wine");
const SYSTEM = join(FOLDER, "system");
const LIBRARIES = join(SYSTEM, "usr/lib/x86_64-linux-gnu");
const LOADER = join(SYSTEM, "usr/lib/wine/wine64");
const SERVER = join(SYSTEM, "usr/lib/wine/wineserver64");

/** Wine maps this onto a local folder, so no network is involved. */
export const SHARE = "\\\\files\\cad";

// Like a fresh Windows, this one has no Visual C++ runtime: Wine's own stand-ins are turned off.
const OVERRIDES = `mshtml=;winemenubuilder.exe=;${VISUAL_CPP_LIBRARIES.join()}=native`;

type Environment = Record<string, string>;

export function windowsPath(path: string): string {
  return `Z:${path.replaceAll("/", "\\")}`;
}

export async function setUpWine(): Promise<void> {
  // The programs hold their own full paths, so a project that has moved starts again.
  const recipe = JSON.stringify({ FOLDER, SUITE, PACKAGES });
  const stamp = join(FOLDER, "recipe.json");
  if (existsSync(stamp) && Deno.readTextFileSync(stamp) === recipe) return;

  printError("Fetching Wine into .tools");
  const signal = AbortSignal.timeout(SETUP_LIMIT_MS);
  rmSync(FOLDER, { recursive: true, force: true });
  await unpackDebianPackages(SUITE, [...PACKAGES, ...PATCHELF], SYSTEM, signal);
  await relocate();
  Deno.writeTextFileSync(stamp, recipe);
}

/** Runs a Windows program on a new machine. Whatever it starts ends with it, or when the signal says. */
export async function runUnderWine(
  args: string[],
  more: Environment,
  signal: AbortSignal,
): Promise<Finished> {
  // A prefix links to the root of the disk, which would lead astray any tool that walks the project.
  const home = Deno.makeTempDirSync({ prefix: "cadbridge-wine-" });
  const prefix = join(home, "prefix");
  const env = {
    HOME: home,
    LANG: "C.UTF-8",
    WINEPREFIX: prefix,
    WINEDEBUG: "-all",
    WINEDLLOVERRIDES: OVERRIDES,
  };
  const stop = () => stopServer(env);
  const discard = () => stop().finally(() => Deno.removeSync(home, { recursive: true }));
  const interrupted = () => discard().finally(() => Deno.exit(130));
  signal.addEventListener("abort", stop);
  for (const name of INTERRUPTS) Deno.addSignalListener(name, interrupted);
  try {
    await boot(prefix, env, signal);
    return await attempt(LOADER, args, { clearEnv: true, env: { ...env, ...more }, signal });
  } finally {
    for (const name of INTERRUPTS) Deno.removeSignalListener(name, interrupted);
    signal.removeEventListener("abort", stop);
    await discard();
  }
}

/** Does for this folder what installing the packages would do for the system. */
async function relocate(): Promise<void> {
  const linker = join(LIBRARIES, "ld-linux-x86-64.so.2");
  const patchelf = ["--library-path", LIBRARIES, join(SYSTEM, "usr/bin/patchelf")];
  for (const program of [LOADER, SERVER]) {
    await run(linker, [
      ...patchelf,
      "--set-interpreter",
      linker,
      "--force-rpath",
      "--set-rpath",
      LIBRARIES,
      program,
    ]);
  }
  // Where the server looks for its code pages, and the loader for the server.
  Deno.mkdirSync(join(SYSTEM, "usr/share/wine/wine"));
  Deno.symlinkSync("../nls", join(SYSTEM, "usr/share/wine/wine/nls"));
  Deno.removeSync(join(SYSTEM, "usr/lib/wine/wineserver"));
  Deno.symlinkSync(SERVER, join(SYSTEM, "usr/lib/wine/wineserver"));

  // Wine takes zlib for one of its own libraries only with this mark.
  const zlib = Deno.readFileSync(join(SYSTEM, "usr/x86_64-w64-mingw32/lib/zlib1.dll"));
  zlib.set(new TextEncoder().encode("Wine builtin DLL".padEnd(32, "\0")), BUILTIN_MARK_OFFSET);
  Deno.writeFileSync(join(LIBRARIES, "wine/x86_64-windows/zlib1.dll"), zlib);
}

async function boot(prefix: string, env: Environment, signal: AbortSignal): Promise<void> {
  Deno.mkdirSync(prefix);
  // Without "mscoree=", the first start would ask to download Mono.
  const started = await quietly(SERVER, [`-p${LINGER_SECONDS}`], env, signal) &&
    await quietly(
      LOADER,
      ["wineboot", "--init"],
      { ...env, WINEDLLOVERRIDES: `mscoree=;${OVERRIDES}` },
      signal,
    );
  if (!started) throw new Error(`Cannot start Wine. Delete ${FOLDER} to have it fetched again`);

  const driveC = join(prefix, "drive_c");
  for (const name of VISUAL_CPP_LIBRARIES) Deno.removeSync(join(driveC, "windows/system32", name));
  for (const name of ["share", "tests"]) Deno.mkdirSync(join(driveC, name));
  Deno.mkdirSync(join(prefix, "dosdevices/unc/files"), { recursive: true });
  Deno.symlinkSync(join(driveC, "share"), join(prefix, "dosdevices/unc/files/cad"));
}

/** Ends the programs of this prefix, and of no other. */
async function stopServer(env: Environment): Promise<void> {
  for (const flag of ["--kill", "--wait"]) {
    await quietly(SERVER, [flag], env, AbortSignal.timeout(STOP_LIMIT_MS));
  }
}

/** Wine's services would inherit a pipe and keep it open, so these commands get none. */
async function quietly(
  program: string,
  args: string[],
  env: Environment,
  signal: AbortSignal,
): Promise<boolean> {
  const streams = { stdin: "null", stdout: "null", stderr: "null" } as const;
  return (await new Deno.Command(program, { args, clearEnv: true, env, signal, ...streams }).spawn().status)
    .success;
}
