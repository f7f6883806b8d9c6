import { existsSync } from "node:fs";
import { join } from "node:path";
import { printError } from "../../../src/base/output.ts";
import { inProject } from "../../lib/project.ts";
import { attempt, run } from "../../lib/run.ts";
import { BUNDLE, writeBundle } from "./bundle.ts";
import { type BuildOptions, DENO_TARGETS, executableName, type Platform, thisPlatform } from "./platform.ts";
import { vouchFor } from "./vouch.ts";

/** No subprocess, no FFI, and no address but loopback. */
const PERMISSIONS = ["--no-prompt", "--allow-net=127.0.0.1", "--allow-read", "--allow-env", "--allow-write"];

/** A small young generation keeps a busy server near its idle size, at no cost in speed. */
const FLAGS = ["--no-config", "--no-check", "--v8-flags=--max-semi-space-size=2", ...PERMISSIONS];

/** Current Deno would otherwise allow imports from a built-in list of hosts. */
export const CURRENT_FLAGS: string[] = [...FLAGS, "--deny-import"];

/** The newest Deno that can be its own compile runtime, and so needs no download. */
const FALLBACK_VERSION = "1.41.0";

export type Runtime = "current" | "fallback";

export async function buildServer({ platform, output }: BuildOptions): Promise<Runtime> {
  await writeBundle();
  Deno.mkdirSync(output, { recursive: true });
  const executable = join(output, executableName("cadbridge", platform));
  const runtime = await compile(BUNDLE, executable, platform);
  await vouchFor(executable, platform);
  return runtime;
}

/** Compiles a bundle with the product's permissions. */
export async function compile(
  bundle: string,
  executable: string,
  platform: Platform = thisPlatform(),
): Promise<Runtime> {
  const files = ["--output", executable, bundle];
  const current = await attempt(Deno.execPath(), [
    "compile",
    ...CURRENT_FLAGS,
    "--target",
    DENO_TARGETS[platform],
    ...files,
  ]);
  if (current.success) return "current";
  if (!current.output.includes("Setting up base binary") || platform !== thisPlatform()) {
    throw new Error(`Cannot compile for ${platform}:\n${current.output}`);
  }

  printError(
    `Deno could not download its compile runtime, so this build runs on Deno ${FALLBACK_VERSION}. A release refuses that.`,
  );
  const deno = await fallbackDeno();
  // Current Deno always has a precise clock. Without this flag, traced stages would be rounded to 2 ms.
  await run(deno, ["compile", ...FLAGS, "--allow-hrtime", ...files], {
    env: { DENORT_BIN: deno },
  });
  return "fallback";
}

async function fallbackDeno(): Promise<string> {
  const prefix = inProject(".tools/deno-fallback");
  const deno = join(prefix, "bin", executableName("deno"));
  if (!existsSync(deno)) {
    await run("micromamba", [
      "create",
      "--yes",
      "--prefix",
      prefix,
      "-c",
      "conda-forge",
      `deno=${FALLBACK_VERSION}`,
    ])
      .catch((cause) => {
        throw new Error("Cannot fetch the fallback runtime: it needs micromamba and conda-forge", { cause });
      });
  }
  return deno;
}
